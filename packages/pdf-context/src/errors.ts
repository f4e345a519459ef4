export type PlanErrorCode = "no_readable_content" | "context_too_small" | "too_many_requests";

/** The pages cannot be put in front of this model, though another might take them. */
export class PlanError extends Error {
  override readonly name = "PlanError";
  readonly code: PlanErrorCode;
  readonly category = "unfit";

  constructor(code: PlanErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** The model's reply is no answer under the schema. */
export class AnswerError extends Error {
  override readonly name = "AnswerError";
  readonly code: "invalid_answer" | "answer_cut_off";
  readonly category = "model";

  constructor(code: AnswerError["code"], message: string) {
    super(message);
    this.code = code;
  }
}
