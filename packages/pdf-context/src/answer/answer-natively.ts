import type { DocumentInfo } from "@openclaw/document-extract";
import type { Model } from "@openclaw/model-resolver";
import { ProviderError, type RequestPart } from "@openclaw/pdf-providers";
import { countOf, coverageOf, fileSentences, note, PdfReader, pageNumbers, quoted, sum } from "@openclaw/pdf-reader";
import type { Question } from "../question.ts";
import { type Answer, answerOf } from "../report/reading.ts";
import { systemText } from "../requests/instructions.ts";
import { sendInForm } from "../schema/send-in-form.ts";

interface InspectedFile {
  reader: PdfReader;
  source: PdfReader["source"];
  info: DocumentInfo;
}

/**
 * Sends the files as they are, unless one is cut short or they are over the provider's limits. A locked file
 * fails before that, as it is opened. One that only restricts printing or copying is not locked.
 */
export async function answerNatively(readers: readonly PdfReader[], question: Question): Promise<Answer> {
  const files = await Promise.all(
    readers.map(async (reader) => ({ reader, source: reader.source, info: await reader.inspect() })),
  );
  const obstacle = obstacleTo(files, question.model);
  if (obstacle) throw new ProviderError("pdf_refused", `not uploaded: ${obstacle}`);

  const labels = files.map(({ source, info }, index) => {
    const label = `Document ${index + 1} is ${quoted(source.name)}, ${countOf(info.pageCount, "page")}.`;
    return note(label, ...fileSentences(info));
  });
  const parts: RequestPart[] = [
    ...files.map(({ source }, index): RequestPart => {
      const endsCachedPrefix = index === files.length - 1;
      return { type: "pdf", data: source.bytes, mimeType: "application/pdf", endsCachedPrefix };
    }),
    { type: "text", text: labels.join("\n") },
    { type: "text", text: question.prompt },
  ];
  // The values will be looked for on the pages, which can be read while the model thinks.
  if (question.schema) for (const reader of readers) reader.allPages("sight").catch(() => {});
  question.onProgress?.({ stage: "ask", message: "Asking the model" });
  const request = { system: systemText(files.length, true, question.schema !== undefined), parts };
  const reply = await sendInForm((each) => question.send(each, { purpose: "answer" }), request, question.schema);
  const readings = files.map(({ reader, source, info }) => ({
    name: source.name,
    coverage: coverageOf(source.display, info, pageNumbers(info.pageCount)),
    reader,
  }));
  return { ...answerOf(reply), readings };
}

/** Whether a failure of native mode is about the files, so that the same model may still read them extracted. */
export const callsForExtraction = (error: unknown): boolean =>
  error instanceof ProviderError && ["pdf_refused", "request_too_large", "context_overflow"].includes(error.code);

function obstacleTo(files: readonly InspectedFile[], { limits }: Model): string | undefined {
  // A provider's reader may take the part that it can parse, such as a superseded version, for the whole.
  const cut = files.find(({ info }) => info.cutShort);
  if (cut) return `${cut.source.display} is cut short`;
  const pages = sum(files, ({ info }) => info.pageCount);
  if (pages > limits.nativePages) return `${pages} pages is over the provider's limit of ${limits.nativePages}`;
  const bytes = sum(files, ({ source }) => source.bytes.byteLength);
  if (bytes > limits.nativeBytes) return `${bytes} bytes is over the provider's limit of ${limits.nativeBytes}`;
  return undefined;
}
