import { modelName } from "@openclaw/model-resolver";
import { type CallLimits, checkCitations, closingLines, findCitedRanges, findSources } from "@openclaw/pdf-context";
import type { Usage } from "@openclaw/pdf-providers";
import { isPartial, type PdfReader } from "@openclaw/pdf-reader";
import type { PdfDetails } from "../schemas.ts";
import { sourceDetails } from "../with-readers.ts";
import type { Success } from "./try-models.ts";

export interface PdfAnswer {
  /** The answer, and then `details.notice` if there is one. Under a schema it is only the JSON. */
  text: string;
  /** The model's answer alone. */
  answer: string;
  /** Where `answer` cites a page, or the first of a range, as offsets into it. */
  mentions: { start: number; end: number; pdf: string; page: number }[];
  details: PdfDetails;
}

/** Checks the answer against the pages, and words what was left out. */
export async function writeResult(
  { answer, model, native, attempts }: Success,
  readers: readonly PdfReader[],
  usage: Usage,
  limits: CallLimits,
): Promise<PdfAnswer> {
  const { text, data, readings, truncated } = answer;
  const isProse = data === undefined;
  const files = readers.map(sourceDetails);
  const notice = closingLines(answer, { ...limits, nativeModel: model.nativePdf });
  const cited = isProse ? findCitedRanges(text, readings) : [];
  const details: PdfDetails = {
    model: modelName(model),
    native,
    attempts,
    ...(files.length === 1 ? files[0] : { pdfs: files }),
    coverage: readings.map(({ coverage }) => coverage),
    partial: readings.some(({ coverage }) => isPartial(coverage)),
    ...(notice && { notice }),
    truncated: truncated !== undefined,
    citations: await checkCitations(text, cited, readings),
    ...(!isProse && { data, sources: await findSources(data, readings) }),
    usage,
  };
  const mentions = cited.flatMap(({ start, end, pages: [first] }) => (first ? { start, end, ...first } : []));
  return { text: isProse && notice ? `${text}\n\n${notice}` : text, answer: text, mentions, details };
}
