import { formatPages } from "@openclaw/page-spec";
import type { Reading } from "./reading.ts";

/** The parameters that a further call should change. */
export interface SuggestedCall {
  pdfs?: string[];
  pages?: string;
  maxPages?: number;
  mode?: "extract";
}

/** What the call that is suggested has to go by. */
export interface CallLimits {
  maxPages: number;
  /** The most that `maxPages` can be raised to. */
  maxPagesCeiling: number;
  /** The model takes whole files, so `pages` needs `mode` beside it. */
  nativeModel?: boolean;
  /** The pages have to go in the references: the files need different ones, or a reference has its own already. */
  byReference?: boolean;
  /** Words a call as the reader would make it. Default: as the tool's parameters. */
  wordCall?: (call: SuggestedCall) => string;
}

/** The call that would add most to these readings. */
export function nextCall(readings: readonly Reading[], limits: CallLimits): string | undefined {
  const { maxPages, maxPagesCeiling, nativeModel, byReference, wordCall = asParameters } = limits;
  const open = readings.flatMap(({ coverage, further }) => (further ? { ...coverage, ...further } : []));
  if (open.length === 0) return undefined;

  const asked = Math.max(...open.map(({ reason, pages }) => (reason === "asked" ? pages.length : 0)));
  const count = Math.min(Math.max(asked, maxPages), maxPagesCeiling);
  const lists = open.map(({ pdf, pages }) => ({ pdf, list: shortList(pages.slice(0, count)) }));
  const some = wordCall({
    ...(byReference ? { pdfs: lists.map(({ pdf, list }) => `${pdf}#page=${list}`) } : { pages: lists[0]?.list }),
    ...(count > maxPages && { maxPages: count }),
    ...(nativeModel && !byReference && { mode: "extract" }),
  });

  const longest = Math.max(...open.map(({ reason, pageCount }) => (reason === "ranked" ? pageCount : 0)));
  if (longest === 0 || maxPages >= maxPagesCeiling) return `To read more, ask again with ${some}.`;
  const extent = longest <= maxPagesCeiling ? "every page" : "as many pages as are allowed";
  const most = wordCall({ maxPages: Math.min(longest, maxPagesCeiling) });
  return `To read ${extent}, ask again with ${most}; or, for the next likeliest, with ${some}.`;
}

const asParameters = (call: SuggestedCall): string =>
  Object.entries(call)
    .map(([name, value]) => `${name} ${JSON.stringify(value)}`)
    .join(" and ");

const MAX_SUGGESTED_RANGES = 20;

const shortList = (pages: readonly number[]): string => formatPages(pages).split(",", MAX_SUGGESTED_RANGES).join(",");
