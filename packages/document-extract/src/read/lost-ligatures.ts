// A font may map a ligature to whatever character has its code, so that "financial" reads "Önancial". Only the words
// can tell, and these are English.
import type { FontStyle, TextRun } from "./page-content.ts";

/** For each ligature, parts of common words, with `_` in its place. `^` and `$` are the ends of the word. */
const CONTEXTS: Record<string, string> = {
  ffi: "^(?:in|co)?e_c[ia] su_c ^o_c[ei] ^di_cul ^tra_c ^a_(?:li|rm|da)",
  ffl: "^o_(?:ine|oad) ^shu_e ^a_(?:ue|ic) ^ba_e",
  fi: "^_(?:nanc|nal(?:ly|i|$)|nd(?:s|ing|$)|rst|rms?$|gur|eld|scal|xed|l(?:ed?s?|ing|ter|l(?:ed|ing))$|nish|nite|ve$) (?:de|con|re)_n[eia] (?:bene|pro)_(?:t|le|ci) con_(?:rm|den|gur) [a-z]{2}i_(?:ca|ed$|es$|er|cs?$|cia) satis_e",
  fl: "^in_(?:at|uen|ow) ^(?:re|de)_ec ^con_ic ^_(?:ow(?:s|ing|$)|exib|oor|ight|uid|uctu|oat) ^(?:out|over|work)_ow brie_y",
  ff: "^(?:in|un)?[ea]_ec ^di_(?:er|us) ^(?:su|bu)_er ^o_(?:er|set) ^[ea]_or[td] ^(?:sta|tari|payo|cuto|tradeo)_s?$ ^a_air",
  ti: "[a-z][acpnsu]_(?:ons?|onal(?:ly)?|ves?|vely)$ [a-z]{2}[acnrs]_ng$ ^(?:ac_vi|con_nu|iden_f|par_c|mul_p|es_ma|ins_tu|ini_a|poten_a|some_m|un_l$)",
  tt: "^(?:be|le|ma|pa|la)_er ^a_(?:en[dt]|emp|ach|ack|rib) ^(?:se|ge)_(?:ing|le) (?:commi|submi|permi|wri)_e ^li_le ^bo_om",
  ft: "^a_er(?:$|n|w) ^so_wa ^o_en$ ^(?:dra|shi)_(?:s|ed|ing)?$",
  tf: "^pla_orm ^por_oli",
};
let contexts: [ligature: string, context: RegExp][] | undefined;

/** A character that has no business inside a word, or before one. */
const ODD = "[^\\0-\\x7f’‘“”–—…•·\\xa0\\xad\\u0300-\\u036f\\ufb00-\\ufb06]";
/** Starts at the rare character and looks back, which is quicker than trying each letter. */
const MAY_HOLD_ONE = new RegExp(
  `${ODD}(?:(?<=[a-z].)[a-z]|[a-z]{2}|(?<=[a-z]{3}.))|[\\d!#$%&*+;<=>?@A-Z](?<=[a-z].)[a-z]{2}`,
  "s",
);
const SUSPECT_WORD = new RegExp(
  `(?<![a-zA-Z])([A-Z]?[a-z]{0,20})(${ODD}|(?<=[a-z])[\\d!#$%&*+;<=>?@A-Z](?=[a-z]{2}))([a-z]{0,20})(?![a-zA-Z])`,
  "g",
);
const ENGLISH = /(?:^| )(?:the|and|of|with|that|for|are)(?: |$)/i;
/** The small letters of other languages, which only several words can show to be something else. */
const FOREIGN_LETTER = /[\xdf-\xff\u0100-\u017f\u01a1\u01b0\u0370-\u052f\u1e00-\u1eff]/;
const MIN_WORDS_AGAINST_A_LETTER = 2;
/** A few words speak for all the others that have the character, if they are this share of them. */
const MIN_KNOWN_SHARE = 0.25;
const MAX_WORDS_WEIGHED = 100;

function ligatureBetween(before: string, after: string): string | undefined {
  contexts ??= Object.entries(CONTEXTS).map(([ligature, parts]) => [ligature, new RegExp(parts.replaceAll(" ", "|"))]);
  const word = `${before.toLowerCase()}_${after}`;
  return contexts.find(([, context]) => context.test(word))?.[0];
}

/** What the words of one font say of one character: for each distinct word, the ligature that it calls for. */
type Evidence = Map<string, string | undefined>;

function meaningOf(character: string, word: string, evidence: Evidence): string | undefined {
  const known = [...evidence.values()].filter((ligature) => ligature !== undefined);
  const isLetter = FOREIGN_LETTER.test(character) && character.toLowerCase() === character;
  const isTyped = character <= "~";
  if (known.length < (isLetter || isTyped ? MIN_WORDS_AGAINST_A_LETTER : 1)) return undefined;
  const agreed = known.every((ligature) => ligature === known[0]) && known.length >= MIN_KNOWN_SHARE * evidence.size;
  // The mark of an unknown glyph may stand for several.
  if (character === "\ufffd") return evidence.get(word);
  return agreed ? known[0] : isLetter ? undefined : evidence.get(word);
}

/** Spells out the ligatures that a page's fonts map to wrong characters. */
export function mendLostLigatures(runs: TextRun[]): void {
  const suspects = runs.filter(({ text, font }) => !font.math && !font.monospace && MAY_HOLD_ONE.test(text));
  if (suspects.length === 0 || !runs.some(({ text }) => ENGLISH.test(text))) return;
  const byFont = new Map<FontStyle, Map<string, Evidence>>();
  for (const { text, font } of suspects) {
    const byCharacter = byFont.get(font) ?? new Map<string, Evidence>();
    byFont.set(font, byCharacter);
    for (const [word, before = "", character = "", after = ""] of text.matchAll(SUSPECT_WORD)) {
      if (!before && !after) continue;
      const evidence: Evidence = byCharacter.get(character) ?? new Map();
      if (evidence.size < MAX_WORDS_WEIGHED) evidence.set(word, ligatureBetween(before, after));
      byCharacter.set(character, evidence);
    }
  }
  for (const run of suspects) {
    run.text = run.text.replace(SUSPECT_WORD, (word, before: string, character: string, after: string) => {
      const evidence = (before || after) && byFont.get(run.font)?.get(character);
      return before + ((evidence && meaningOf(character, word, evidence)) || character) + after;
    });
  }
}
