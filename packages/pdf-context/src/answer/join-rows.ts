import { countOf, estimateTokens, joinLines, note, quoted, sum } from "@openclaw/pdf-reader";
import type { Question } from "../question.ts";
import type { Answer } from "../report/reading.ts";
import type { AnswerSchema } from "../schema/answer-schema.ts";
import { gatherLists } from "../schema/gather-lists.ts";
import { misfit } from "../schema/send-in-form.ts";
import { standalone } from "../schema/shape.ts";
import { type Finding, joinFindings } from "./join-findings.ts";
import { RequestRunner } from "./request-runner.ts";

const ROWS_SHARE_OF_ROOM = 0.8;

/** Joins parts that answered in JSON. A model is asked only for what is not a list, and sees the rows if they fit. */
export async function joinRows(
  runner: RequestRunner,
  findings: readonly Finding[],
  question: Question & { schema: AnswerSchema },
  overview: string,
): Promise<Omit<Answer, "readings">> {
  const { shape, validate } = question.schema;
  const parts = findings.map(({ data }) => data);
  const { schema, counts, complete, fill, strip } = gatherLists(shape, parts);
  if (complete) {
    const data = fill(undefined);
    const faults = validate(data);
    if (faults.length > 0) throw misfit(faults);
    return { text: JSON.stringify(data), data };
  }

  const rowsFit = sum(findings, ({ text }) => estimateTokens(text)) <= runner.room.tokens * ROWS_SHARE_OF_ROOM;
  const shown = rowsFit
    ? findings
    : findings.map((finding) => ({ ...finding, text: JSON.stringify(strip(finding.data)) }));
  const counted = note(
    ...counts.map(([path, rows]) => `The list ${quoted(path)} has ${countOf(rows, "row")} in all.`),
    !rowsFit && counts.length > 0 && "The rows are too many to show.",
  );
  const form = { schema: standalone(schema, question.schema.schema), validate, fill };
  return joinFindings(runner, shown, question, joinLines(overview, counted), { task: "rest", form });
}
