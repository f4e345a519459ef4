import { type Span, sameStyle } from "../blocks.ts";
import { escapeHtml, escapeInline, escapeUrl } from "./escape.ts";
import { areOneFormula, dollarsMislead, escapeDollars } from "./formulas.ts";

/** Other schemes, such as `javascript:` and `file:`, do something other than lead to a document. */
const SAFE_URL = /^(?:https?|ftp|mailto|tel):/i;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
/** Shorter italics are the letters of formulas, which markup would only bury. */
const SHORTEST_ITALIC = 3;
const UNSTYLED: Span = { text: "" };

/** Drops the styles that are not worth their markup, and joins the spans that then look alike. */
function simplify(spans: Span[], emphasis: boolean): Span[] {
  const simple: Span[] = [];
  for (const { text, bold, italic, code, struck, script, url, latex } of spans) {
    const emphasised = emphasis && (bold || italic) && !script && !code && !latex && WORD_CHARACTER.test(text);
    const span: Span = {
      text,
      bold: (emphasised && bold) || undefined,
      italic: (emphasised && italic && text.trim().length >= SHORTEST_ITALIC) || undefined,
      // Nothing can be escaped inside a code span.
      code: (code && !/[`<|]/.test(text)) || undefined,
      struck,
      script,
      url: url && SAFE_URL.test(url) ? url : undefined,
      latex,
    };
    const last = simple.at(-1);
    if (last && sameStyle(last, span)) last.text += text;
    else if (last?.latex && latex && areOneFormula(last, span))
      Object.assign(last, { text: last.text + text, latex: `${last.latex} ${latex}` });
    else simple.push(span);
  }
  return simple;
}

/** Markup must touch the text that it marks, so the spaces at the ends stay outside it. */
function wrap(text: string, open: string, close: string = open): string {
  const inner = text.trim();
  if (!inner) return text;
  return `${text.startsWith(" ") ? " " : ""}${open}${inner}${close}${text.endsWith(" ") ? " " : ""}`;
}

/** Keeps the spaces at the ends of the span. */
const formula = ({ text }: Span, latex: string): string => text.replace(/\S(?:.*\S)?/s, () => `$${latex}$`);

function withScript(text: string, { script }: Span): string {
  if (!script) return text;
  return script === "super" ? wrap(text, "<sup>", "</sup>") : wrap(text, "<sub>", "</sub>");
}

const showsItsUrl = (text: string, url: string): boolean =>
  url.replace(/^(?:mailto|tel):|\/$/g, "") === text.trim().replace(/\/?[.,;]?$/, "");

function styled(span: Span, escape: (text: string) => string): string {
  if (span.latex) return formula(span, span.latex);
  let text = span.code ? wrap(span.text, "`") : escape(span.text);
  if (span.url && !span.code) text = text.replace(/[[\]]/g, "\\$&");
  text = withScript(text, span);
  if (span.bold || span.italic) text = wrap(text, (span.bold ? "**" : "") + (span.italic ? "*" : ""));
  return span.struck ? wrap(text, "~~") : text;
}

export function inlineMarkdown(spans: Span[], { emphasis }: { emphasis: boolean }): string {
  const escape = dollarsMislead(spans) ? (text: string): string => escapeDollars(escapeInline(text)) : escapeInline;
  if (spans.length === 1 && sameStyle(spans[0]!, UNSTYLED)) return escape(spans[0]!.text).trim();
  const simple = simplify(spans, emphasis);
  let markdown = "";
  for (let index = 0; index < simple.length; index++) {
    const span = simple[index]!;
    const struckBefore = simple[index - 1]?.struck;
    if (span.url && showsItsUrl(span.text, span.url)) span.url = undefined;
    let text = styled(span, escape);
    while (span.url && simple[index + 1]?.url === span.url) text += styled(simple[++index]!, escape);
    if (span.url) text = wrap(text, "[", `](${escapeUrl(span.url)})`);
    // Two spans must not make a link or an image between them.
    if (text[0] === "(" && markdown.endsWith("]")) markdown += "\\";
    if (text[0] === "[" && markdown.endsWith("!")) markdown = `${markdown.slice(0, -1)}\\!`;
    // A dollar sign before a digit is a price, and closes no formula.
    if (simple[index - 1]?.latex && markdown.endsWith("$") && /^\d/.test(text)) markdown += " ";
    // Four tildes in a row would strike nothing out.
    const goesOnStruck = struckBefore && span.struck && markdown.endsWith("~~") && text.startsWith("~~");
    markdown = goesOnStruck ? markdown.slice(0, -2) + text.slice(2) : markdown + text;
  }
  return markdown.trim();
}

/** For the cells of an HTML table, in which Markdown is not read. */
export function inlineHtml(spans: Span[]): string {
  let html = "";
  for (const span of simplify(spans, false)) {
    let text = span.latex ? formula(span, escapeHtml(span.latex)) : withScript(escapeHtml(span.text), span);
    if (span.struck) text = wrap(text, "<s>", "</s>");
    html +=
      span.url && !showsItsUrl(span.text, span.url) ? wrap(text, `<a href="${escapeUrl(span.url)}">`, "</a>") : text;
  }
  return html.trim();
}
