import type { ModelAnswer, ModelRequest, RequestPart } from "@openclaw/pdf-providers";
import { asData, element, joinLines } from "@openclaw/pdf-reader";
import { AnswerError } from "../errors.ts";
import type { Form } from "./answer-schema.ts";

export interface FormedAnswer extends ModelAnswer {
  /** The value of `text`, where a form was asked for. */
  data?: unknown;
}

const MAX_QUOTED_REPLY = 3000;

export const cutOff = (): AnswerError =>
  new AnswerError(
    "answer_cut_off",
    "the reply was cut off at the model's output limit: ask for fewer fields or pages at a time",
  );

export const misfit = (faults: readonly string[]): AnswerError =>
  new AnswerError("invalid_answer", `the answer does not fit the schema: ${faults.join("; ")}`);

/** Gets a reply that fits the form. One that does not is shown its faults and asked for once more. */
export async function sendInForm(
  send: (request: ModelRequest) => Promise<ModelAnswer>,
  request: ModelRequest,
  form: Form | undefined,
): Promise<FormedAnswer> {
  if (!form) return send(request);
  const ask = async (...more: RequestPart[]): Promise<FormedAnswer & { faults: string[] }> => {
    const reply = await send({
      ...request,
      parts: [...request.parts, ...more],
      output: { name: "answer", schema: form.schema },
    });
    if (reply.truncated) throw cutOff();
    return { ...reply, ...check(reply.text, form) };
  };
  const first = await ask();
  const last =
    first.faults.length > 0 ? await ask({ type: "text", text: correction(first.text, first.faults) }) : first;
  if (last.faults.length > 0) throw misfit(last.faults);
  return form.fill ? { ...last, text: JSON.stringify(last.data) } : last;
}

function check(text: string, { validate, fill = (value) => value }: Form): { data?: unknown; faults: string[] } {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { faults: ["it is not JSON"] };
  }
  const data = fill(value);
  return { data, faults: validate(data) };
}

function correction(reply: string, faults: readonly string[]): string {
  const quote = reply.length > MAX_QUOTED_REPLY ? `${reply.slice(0, MAX_QUOTED_REPLY).toWellFormed()}…` : reply;
  return joinLines(
    "Your first reply, below, did not fit the schema. Give the whole answer again, without these faults:",
    ...faults.map((fault) => `- ${asData(fault)}`),
    element("reply", quote),
  );
}
