// Each escape applies only where a Markdown parser would otherwise see markup. The end of the text counts as such a
// place, since the next span may supply the rest.

const MAY_BE_MARKUP = /[\\<&*_`~\]]/;
const INLINE_MARKUP = new RegExp(
  [
    /\\(?=[!-/:-@[-`{-~]|$)/, // an escape
    /<(?=[A-Za-z/!?]|$|[^\s<>]{1,64}@)/, // a tag, a comment or an automatic link
    /&(?=#?\w{1,32};)/, // an entity
    /(?<! )\*|\*(?! )|`/,
    /(?<![\p{L}\p{N}_])_{1,3}(?=[^\s_]|$)/u, // emphasis can open here; a blank to fill in is longer
    /(?<=\])\(/, // the target of a link
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "gu",
);

const BLOCK_MARKUP = /^(?:(?=#{1,6}(?: |$)|[>|]|[-+*](?: |$)|-[- ]*$|_[_ ]*$|\[[^\]]*\]:)|\d{1,9}(?=[.)](?: |$)))/;

const ENTITIES: Record<string, string> = { "<": "&lt;", "&": "&amp;" };

/** A backslash would leave `<!-- page 1 -->` in the text for a program to find, so `<` becomes an entity. */
export function escapeInline(text: string): string {
  if (!MAY_BE_MARKUP.test(text)) return text;
  const escaped = text.replace(INLINE_MARKUP, (markup) => ENTITIES[markup] ?? markup.replace(/./g, "\\$&"));
  // One tilde means "about"; it takes two to strike text out, and the other may be in the next span.
  const tildes = text.indexOf("~") === text.lastIndexOf("~") ? /^ ?~|~ ?$/ : /~(?!\d)|(?<! )~|(?<=^ )~/g;
  return escaped.replace(tildes, (match) => match.replace("~", "\\~"));
}

/** Keeps the start of a line from being read as a heading, a quotation, a list, a rule, a table or a definition. */
export const escapeLineStart = (line: string): string =>
  BLOCK_MARKUP.test(line) ? line.replace(BLOCK_MARKUP, "$&\\") : line;

export const escapeHtml = (text: string): string => text.replace(/<|&(?=#?\w{1,32};)/g, (markup) => ENTITIES[markup]!);

/** An HTML comment that its text can neither end nor put a marker into. */
export const comment = (text: string): string =>
  `<!-- ${escapeHtml(text)
    .replace(/\s+/g, " ")
    .replace(/(?<=--!?)>/g, "&gt;")} -->`;

export const escapeUrl = (url: string): string =>
  url.replace(/[\s()<>|"`\\]/g, (character) =>
    character < "\x80"
      ? `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`
      : encodeURI(character),
  );
