import type { Kind } from "./term.ts";

/** Each character is followed by the name of its command, if LaTeX needs one. */
const SYMBOLS: Partial<Record<Kind, string>> = {
  letter: `αalpha βbeta γgamma δdelta ϵepsilon εvarepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa ϰvarkappa λlambda μmu
    µmu νnu ξxi πpi ϖvarpi ρrho ϱvarrho σsigma ςvarsigma τtau υupsilon ϕphi φvarphi χchi ψpsi ωomega ΓGamma ΔDelta
    ∆Delta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega \u2126Omega ıimath ȷjmath`,
  variable: "ℓell ℏhbar ℘wp ℜRe ℑIm ℵaleph ℶbeth ℷgimel ∂partial ∇nabla",
  relation: `= < > ≤leq ≥geq ≠neq ≡equiv ≈approx ∼sim ≃simeq ≅cong ∝propto ≪ll ≫gg ⋘lll ⋙ggg ≺prec ≻succ ⪯preceq ⪰succeq
    ≼preccurlyeq ≽succcurlyeq ⩽leqslant ⩾geqslant ≦leqq ≧geqq ≲lesssim ≳gtrsim ≍asymp ≐doteq ≜triangleq ≔coloneqq ≕eqqcolon ∈in
    ∉notin ∋ni ⊂subset ⊃supset ⊆subseteq ⊇supseteq ⊊subsetneq ⊋supsetneq ⊈nsubseteq ⊉nsupseteq ⊏sqsubset ⊐sqsupset
    ⊑sqsubseteq ⊒sqsupseteq ⊴trianglelefteq ⊵trianglerighteq ⊢vdash ⊣dashv ⊨models ⊧models ⊩Vdash ∤nmid ∦nparallel ≮nless
    ≯ngtr ≰nleq ≱ngeq ≁nsim ⊀nprec ⊁nsucc ⌣smile ⌢frown ⋈bowtie →to ←leftarrow ↔leftrightarrow ⇒Rightarrow ⇐Leftarrow ⇔Leftrightarrow
    ⟶longrightarrow ⟵longleftarrow ⟷longleftrightarrow ⟹Longrightarrow ⟸Longleftarrow ⟺Longleftrightarrow ↦mapsto
    ⟼longmapsto ↪hookrightarrow ↩hookleftarrow ↠twoheadrightarrow ↞twoheadleftarrow ⇉rightrightarrows ⇇leftleftarrows
    ⇌rightleftharpoons ⇋leftrightharpoons ⇀rightharpoonup ↼leftharpoonup ⇝rightsquigarrow ⊸multimap ↾upharpoonright`,
  operator: `+ ±pm ∓mp ×times ÷div ·cdot ⋅cdot ∙cdot ∗ast ⋆star ∘circ ◦circ ⋄diamond ∪cup ∩cap ⊎uplus ⊔sqcup ⊓sqcap ∧wedge
    ∨vee ⊕oplus ⊖ominus ⊗otimes ⊘oslash ⊙odot ⊞boxplus ⊟boxminus ⊠boxtimes ∖setminus ≀wr ⨿amalg ⋉ltimes ⋊rtimes
    ▹triangleright ◃triangleleft ▷rhd ◁lhd`,
  large: `∑sum ∏prod ∐coprod ∫int ∬iint ∭iiint ∮oint ∯oiint ⋃bigcup ⋂bigcap ⋀bigwedge ⋁bigvee ⨁bigoplus ⨂bigotimes
    ⨀bigodot ⨄biguplus ⨆bigsqcup`,
  open: "( [ {{ ⟨langle \u2329langle \u3008langle ⌊lfloor ⌈lceil ⟦llbracket",
  close: ") ] }} ⟩rangle \u232arangle \u3009rangle ⌋rfloor ⌉rceil ⟧rrbracket",
  bar: "| ‖Vert ∥Vert",
  root: "√surd",
  punctuation: ", . ; :",
  symbol: `/ ! %% __ ∞infty ∅emptyset ⌀emptyset ∀forall ∃exists ∄nexists ¬neg ⊤top ⊺top ⊥perp ⟂perp ′prime †dagger ‡ddagger
    …ldots ⋯cdots ⋮vdots ⋱ddots ∠angle ∡measuredangle △triangle ▽bigtriangledown □square ◯bigcirc •bullet ♭flat ♮natural
    ♯sharp ∁complement ∴therefore ∵because ↑uparrow ↓downarrow ↕updownarrow ⇑Uparrow ⇓Downarrow ↗nearrow ↘searrow
    ↖nwarrow ↙swarrow \\backslash °degree ✓checkmark`,
};
/** Characters that LaTeX spells as another. */
const SPELLED_AS: Record<string, [Kind, string]> = {
  "−": ["operator", "-"],
  "*": ["operator", "\\ast"],
  "∣": ["bar", "|"],
  "∶": ["relation", ":"],
  "★": ["operator", "\\star"],
  "⧵": ["operator", "\\setminus"],
  "⊄": ["relation", "\\not\\subset"],
  "⊅": ["relation", "\\not\\supset"],
  "∌": ["relation", "\\not\\ni"],
  "≢": ["relation", "\\not\\equiv"],
  "≉": ["relation", "\\not\\approx"],
  "≄": ["relation", "\\not\\simeq"],
  "⁄": ["symbol", "/"],
  "∕": ["symbol", "/"],
  "″": ["symbol", "\\prime\\prime"],
  "‴": ["symbol", "\\prime\\prime\\prime"],
};

let known: Map<string, [Kind, string]> | undefined;

function knownSymbols(): Map<string, [Kind, string]> {
  known ??= new Map([
    ...Object.entries(SYMBOLS).flatMap(([kind, list]) =>
      list
        .split(/\s+/)
        .map((entry): [string, [Kind, string]] => [
          entry[0]!,
          [kind as Kind, entry.length > 1 ? `\\${entry.slice(1)}` : entry],
        ]),
    ),
    ...Object.entries(SPELLED_AS),
  ]);
  return known;
}

/** The kind of a character and its LaTeX, if formulas use it. */
export const symbolOf = (character: string): [Kind, string] | undefined => knownSymbols().get(character);

export const isSymbolCommand = (name: string): boolean =>
  knownSymbols()
    .values()
    .some(([, latex]) => latex === `\\${name}`);

export const FUNCTION_NAME: RegExp =
  /^(?:(?:arc)?(?:sin|cos|tan)|sinh|cosh|tanh|coth?|sec|csc|log|ln|lg|exp|lim(?:inf|sup)?|max|min|inf|sup|arg|det|dim|ker|deg|gcd|hom|Pr)$/;

const TEXT_ESCAPES: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  "|": "\\textbar{}",
  $: "\\textdollar{}",
  "`": "‘",
  "*": "∗",
};

/** Prose inside a formula. It can neither end the formula nor be taken for markup. */
export const latexText = (text: string, command = "text"): string =>
  `\\${command}{${text.replace(/[\\^~<|$`*{}%&#_]/g, (special) => TEXT_ESCAPES[special] ?? `\\${special}`)}}`;
