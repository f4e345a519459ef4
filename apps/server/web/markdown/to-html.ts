import { Marked, type MarkedExtension, type TokenizerAndRendererExtension } from "marked";

/** The HTML that a document's Markdown uses, and that models put in table cells. Any other tag is shown as text. */
export const TAGS = "br sup sub s b i em strong ul ol li table caption thead tbody tfoot tr th td".split(" ");
const tagOf = (names: string[]): string => String.raw`<(/?(?:${names.join("|")}))(?=[\s/>])([^<>]*)>`;
const INLINE_TAG = new RegExp(`^${tagOf(TAGS)}`, "i");
const SPAN_ATTRIBUTE = / (?:row|col)span="?\d+"?/gi;

/** A dollar sign before a space opens no formula, and one after a space or before a number closes none. */
const DOLLARS = String.raw`\$(?![\s$])((?:\\.|[^\\$\n<>]|[<>](?!/?[a-z]+>))+?)(?<![\s(])\$(?!\.?\d)`;
const DOUBLE_DOLLARS = String.raw`\$\$([^$](?:\\.|[^\\$])*?)\$\$`;
const PIECE_OF_HTML = new RegExp(`${tagOf([...TAGS, "a"])}|<!--(.*?)-->|${DOLLARS}|<`, "gi");

const escaped = (text: string): string => text.replace(/[&<>"]/g, (markup) => `&#${markup.charCodeAt(0)};`);
/** For text that may already hold entities. */
const withoutTags = (html: string): string => html.replaceAll("<", "&lt;");

const formula = (html: string, kind = "inline"): string => `<code class="formula ${kind}">${html}</code>`;

/** A comment stands for something on the page, such as a figure, so it is shown. */
function cleanHtml(html: string): string {
  return html.replace(PIECE_OF_HTML, (_, tag?: string, attributes?: string, comment?: string, latex?: string) => {
    if (tag) return `<${tag}${attributes?.match(SPAN_ATTRIBUTE)?.join("") ?? ""}>`;
    if (comment !== undefined) return `<small>${withoutTags(comment.trim())}</small>`;
    return latex ? formula(withoutTags(latex)) : "&lt;";
  });
}

function formulaSyntax(kind: "inline" | "display", pattern: string): TokenizerAndRendererExtension[] {
  const atStart = new RegExp(`^${pattern}`, "s");
  const tokenizer = (source: string): { type: string; raw: string; latex: string } | undefined => {
    const [raw, latex] = atStart.exec(source) ?? [];
    return raw && latex ? { type: kind, raw, latex } : undefined;
  };
  const start = (source: string): number => source.search(/\$|\\[([]/);
  const renderer = ({ latex }: Record<string, string>): string => formula(escaped(`${latex}`), kind);
  // As a block too, or a line of a long formula could be taken for a list.
  const asBlock = kind === "display" ? [{ name: kind, level: "block" as const, tokenizer }] : [];
  return [{ name: kind, level: "inline", start, tokenizer, renderer }, ...asBlock];
}

/** In a tokenizer, `false` means that marked's own reads it, and `undefined` that it is text. */
const COMMON: MarkedExtension = {
  breaks: true,
  extensions: [...formulaSyntax("inline", DOLLARS), ...formulaSyntax("display", DOUBLE_DOLLARS)],
  tokenizer: {
    html: (source) => (/^(?:<table[\s>]|<!--.*-->)/i.test(source) ? false : undefined),
    tag: (source) => (INLINE_TAG.test(source) ? false : undefined),
    def: () => undefined,
  },
  renderer: {
    html: ({ text }) => cleanHtml(text),
    image: ({ raw }) => escaped(raw),
    checkbox: ({ checked }) => (checked ? "☑ " : "☐ "),
    // Below the page's own two levels.
    heading({ depth, tokens }) {
      const tag = `h${Math.min(depth + 2, 6)}`;
      return `<${tag}>${this.parser.parseInline(tokens)}</${tag}>`;
    },
  },
};

/** Neither makes a link that can be followed: a document can steer what a model writes. */
export const DIALECTS = {
  document: new Marked(COMMON, {
    renderer: {
      link({ href, tokens }) {
        return `<a title="${escaped(href)}">${this.parser.parseInline(tokens)}</a>`;
      },
    },
  }),
  answer: new Marked(COMMON, {
    extensions: [
      ...formulaSyntax("inline", String.raw`\\\((.+?)\\\)`),
      ...formulaSyntax("display", String.raw`\\\[(.+?)\\\]`),
    ],
    renderer: { link: ({ raw }) => escaped(raw) },
  }),
};
