import type { PageContent, Tag } from "../../read/page-content.ts";
import type { Run } from "../runs/run.ts";
import { ACCENTS } from "./accents.ts";
import { FUNCTION_NAME, isSymbolCommand } from "./symbols.ts";

const LONGEST_SOURCE = 2000;
/** LaTeX's own tagging announces a formula in these words. */
const ANNOUNCEMENT = /^LaTeX formula starts|LaTeX formula ends$/g;
const DELIMITED =
  /^(?:\$\$?|\\[([]|\\begin ?\{(?:math|displaymath|equation)\*?\})(.+?)(?:\$\$?|\\[)\]]|\\end ?\{(?:math|displaymath|equation)\*?\})$/;
const STRUCTURE =
  /^(?:[dt]?frac|binom|sqrt|left|right|[bB]igg?[lr]?|begin|end|text(?:rm|bf|it)?|math(?:rm|bf|it|sf|tt|cal|bb|frak|scr)|boldsymbol|operatorname|(?:over|under)(?:line|brace|set)|wide(?:hat|tilde)|substack|(?:no)?limits|(?:display|text)style|q?quad|dots|[lg]e|ne|mid|not|rightarrow|l(?:and|or|not)|implies|iff|[lr]?[vV]ert|parallel|colon|[bp]mod)$/;
const ENVIRONMENT = /^(?:[pbBvV]?matrix|cases|aligned|gathered|array)$/;

function isBalanced(latex: string): boolean {
  const open: string[] = [];
  for (const [token, environment] of latex.matchAll(/\\(?:begin|end) ?\{(\w*)\}|\\(?:left|right)\b|\\.|[{}&]/g)) {
    if (environment !== undefined && !ENVIRONMENT.test(environment)) return false;
    if (token === "&" && !ENVIRONMENT.test(open.at(-1) ?? "")) return false;
    if (token === "{" || token === "\\left" || token.startsWith("\\begin")) open.push(environment ?? token);
    else if (token === "}" || token === "\\right" || token.startsWith("\\end")) {
      if (open.pop() !== (environment ?? (token === "}" ? "{" : "\\left"))) return false;
    }
  }
  return open.length === 0;
}

const isKnown = (name: string): boolean =>
  STRUCTURE.test(name) || FUNCTION_NAME.test(name) || isSymbolCommand(name) || [...ACCENTS.values()].includes(name);

/**
 * The author's own text of a tagged formula, if it is LaTeX that stands on its own. Spoken forms such as "x squared"
 * say less than the page, and an author's macros mean nothing to a reader.
 */
function latexOfSource(source: string): string | undefined {
  const whole = source.replace(/\s+/g, " ").trim().replace(ANNOUNCEMENT, "").trim();
  const latex = (
    DELIMITED.exec(whole)?.[1] ??
    (/\\[a-z]|[_^]/i.test(whole) && !/(?:^| )[a-z]{3,} /.test(whole.replace(/\{.*\}/, "")) ? whole : "")
  ).trim();
  const isSafe = !/[$`]|(?<!\\)[%#]|[\\_^]$|\\[^a-zA-Z\\{}|,;:! %#&_]/.test(latex);
  const commands = Array.from(latex.matchAll(/\\(?:([a-zA-Z]+)|.)/g), ([, name]) => name ?? "quad");
  if (!latex || !isSafe || !commands.every(isKnown) || !isBalanced(latex)) return undefined;
  return latex.replace(/<(?! )|\](?=\()/g, "$& ");
}

/** What the tag of a formula says of it. */
export interface OwnText {
  source: string;
  latex: string | undefined;
}

/** Returns a function that gives the same object for all the runs of one tagged formula. */
export function ownTextReader({ tagsOf }: PageContent): (run: Run) => OwnText | undefined {
  const known = new Map<Tag, OwnText>();
  return ({ markedId }) => {
    const tag = markedId < 0 ? undefined : tagsOf(markedId).find(({ source }) => source);
    if (!tag?.source || tag.source.length > LONGEST_SOURCE) return undefined;
    if (!known.has(tag)) known.set(tag, { source: tag.source, latex: latexOfSource(tag.source) });
    return known.get(tag);
  };
}
