import type { CodeMap } from "#pdfjs/core.js";
import type { FontStyle } from "../page-content.ts";
import { textOfCode } from "./math-codes.ts";

/** Names in TeX's fonts that the Adobe Glyph List lacks or reads otherwise, each followed by its character. */
const TEX_NAMES = `
  epsilon1 ϵ phi ϕ phi1 φ pi1 ϖ rho1 ϱ mu μ Delta Δ Omega Ω lscript ℓ dotlessj ȷ vector \u20d7 star ⋆ flat ♭ natural ♮
  sharp ♯ triangleright ▹ triangleleft ◃ slurbelow ⌣ slurabove ⌢ diamondmath ⋄ circleminus ⊖ circledivide ⊘ circledot ⊙
  circlecopyrt ◯ equivasymptotic ≍ precedesequal ⪯ followsequal ⪰ lessmuch ≪ greatermuch ≫ follows ≻ similarequal ≃
  owner ∋ triangle △ triangleinv ▽ negationslash \u0338 mapsto ⊦ mapstochar ⊦ Rfractur ℜ Ifractur ℑ latticetop ⊤
  unionmulti ⊎ turnstileleft ⊢ turnstileright ⊣ floorleft ⌊ floorright ⌋ ceilingleft ⌈ ceilingright ⌉ arrowbothv ↕
  wreathproduct ≀ coproduct ⨿ unionsq ⊔ intersectionsq ⊓ subsetsqequal ⊑ supersetsqequal ⊒ bardbl ‖ nabla ∇
  parenlefttp ⎛ parenleftex ⎜ parenleftbt ⎝ parenrighttp ⎞ parenrightex ⎟ parenrightbt ⎠ bracketlefttp ⎡
  bracketleftex ⎢ bracketleftbt ⎣ bracketrighttp ⎤ bracketrightex ⎥ bracketrightbt ⎦ bracelefttp ⎧ braceleftmid ⎨
  braceleftbt ⎩ braceex ⎪ bracerighttp ⎫ bracerightmid ⎬ bracerightbt ⎭ vextendsingle | vextenddouble ‖ arrowvertex |
  radicalbt √ radicalvertex ⎷ radicaltp ⎷ bracehtipdownleft ⏞ bracehtipdownright ⏞ bracehtipupleft ⏟ bracehtipupright ⏟
  square □ squaresolid ■ squareplus ⊞ squaremultiply ⊠ squareminus ⊟ harpoonleftright ⇌ harpoonrightleft ⇋ forces ⊩
  satisfies ⊨ dblarrowheadright ↠ dblarrowheadleft ↞ dblarrowleft ⇇ dblarrowright ⇉ harpoonupright ↾ squiggleright ⇝
  greaterorsimilar ≳ lessorsimilar ≲ multimap ⊸ defines ≜ lessorequalslant ⩽ greaterorequalslant ⩾ lessdblequal ≦
  greaterdblequal ≧ precedesorcurly ≼ followsorcurly ≽ squareimage ⊏ squareoriginal ⊐ triangleleftequal ⊴
  trianglerightequal ⊵ trianglesolid ▲ triangledownsld ▼ trianglerightsld ▶ triangleleftsld ◀ check ✓ measuredangle ∡
  muchless ⋘ muchgreater ⋙ complement ∁ intercal ⊺ notlessequal ≰ notgreaterequal ≱ notsimilar ≁ subsetnoteql ⊊
  supersetnoteql ⊋ notsubseteql ⊈ notsuperseteql ⊉ notbar ∤ notexistential ∄ multicloseleft ⋉ multicloseright ⋊ beth ℶ
  gimel ℷ integerdivide ∖ hbar ℏ nequal ≠ nelement ∉ simequal ≅ barex | bardblex ‖ dotacc ˙ ddotacc ¨ vec \u20d7 lvec \u20d6
  lrvec \u20e1 hat ˆ colonequal ≔ equalcolon ≕ nequivalence ≢ nsimilar ≁ napproxequal ≉ nsimilarequal ≄ npropersubset ⊄
  npropersuperset ⊅ nowner ∌ nparallel ∦ nexists ∄ transpose ⊺ dblbracketleft ⟦ dblbracketright ⟧ iinteg ∬ iiinteg ∭
  dblcontinteg ∯ tilde ˜ bracehext ⎴ emptysetstress ∅ leqslant ⩽ geqslant ⩾ vDash ⊨ notexists ∄ smallsetminus ∖
  integraltextdouble ∬ integraldisplaydouble ∬ integraltexttriple ∭ integraldisplaytriple ∭
  uni20D6.x − leftrightline −`;

let texNames: Map<string, string> | undefined;
function textOfTexName(name: string): string | undefined {
  texNames ??= new Map(Array.from(TEX_NAMES.matchAll(/([\w.]+) (\S)/g), ([, key, text]) => [key!, text!]));
  // Other forms and sizes of a symbol are named after it, as `parenlefttpA`, `hat4` and `iintegdisplay`.
  return (
    texNames.get(name) ??
    texNames.get(name.replace(/(?<=tp|bt|ex)A$|(?<=^hat|^tilde)(?:\d|wide|more|ult).*|(?<=integ)(?:text|display)$/, ""))
  );
}

/** Symbol calls the straight phi `phi` too, but the Adobe list is right for its other names. */
const ADOBE_FONT = /^(?:Open|Standard)?Sym/i;
const DOUBLED_LETTER = /^([\u{1d400}-\u{1d7ff}])\1$/u;
const SELECTED_FORM = /^(.)[\ufe00-\ufe0f]$/u;
const PRIVATE_USE = /^\p{Co}?$/u;

/** What a glyph of a maths font means, where the font's own Unicode map is missing or cannot be trusted. */
export function mathText(font: FontStyle, code: number, name: string | undefined, map: CodeMap): string | undefined {
  const coded = textOfCode(font.name, code);
  if (coded) return coded;
  const named = name && (/(?:tp|bt|ex|mid)$/.test(name) || !ADOBE_FONT.test(font.name)) && textOfTexName(name);
  if (named) return named;
  const entry = map.get(code) ?? "";
  const mapped = typeof entry === "number" ? String.fromCodePoint(entry) : entry;
  // Word maps each letter of an equation to two of it.
  const single = DOUBLED_LETTER.exec(mapped)?.[1];
  if (single) return single;
  // pdfTeX tells the sizes of a symbol apart by a variation selector.
  const selected = SELECTED_FORM.exec(mapped)?.[1];
  if (selected) return selected;
  // The fonts of other alphabets keep their letters at the usual codes, under names of their own.
  const letter = String.fromCharCode(code);
  return font.math !== "upright" &&
    /[A-Z]/.test(letter) &&
    PRIVATE_USE.test(mapped) &&
    /^(?:uniE|[A-Z][a-z]{3}$)/.test(name ?? "")
    ? letter
    : undefined;
}
