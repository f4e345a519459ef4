import type { DocumentInfo } from "@openclaw/document-extract";
import type { Gap } from "./gaps.ts";

/** How much of one file a reading holds. */
export interface Coverage extends Pick<DocumentInfo, "pageCount" | "unreadContent"> {
  pdf: string;
  pagesRead: number[];
  gaps?: Gap[];
}

export function coverageOf(pdf: string, info: DocumentInfo, pagesRead: number[], gaps: Gap[] = []): Coverage {
  const { pageCount, unreadContent } = info;
  return { pdf, pageCount, pagesRead, ...(gaps.length > 0 && { gaps }), ...(unreadContent && { unreadContent }) };
}

/** Something of the file is not in the reading, whether by choice or by fault. */
export const isPartial = ({ pageCount, pagesRead, gaps, unreadContent }: Coverage): boolean =>
  pagesRead.length < pageCount || gaps !== undefined || unreadContent !== undefined;

/** The reading is partial by a fault: the file is damaged, its pages are not its content, or none could be read. */
export const isIncomplete = ({ pagesRead, gaps = [], unreadContent }: Coverage): boolean =>
  unreadContent !== undefined || pagesRead.length === 0 || gaps.some(({ cause }) => cause === "damaged");
