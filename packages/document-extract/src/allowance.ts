import { ExtractError } from "./errors.ts";

/** Counts what is spent of a limit, and throws `limit_exceeded` once it is passed. */
export class Allowance {
  private left: number;
  private readonly refusal: string;

  constructor(limit: number, refusal: string) {
    this.left = limit;
    this.refusal = refusal;
  }

  spend(amount: number): void {
    this.left -= amount;
    if (this.left < 0) throw new ExtractError("limit_exceeded", this.refusal);
  }
}
