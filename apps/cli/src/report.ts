import { warn } from "./terminal/print.ts";

export interface Report {
  warnings: string[];
  /** A fault kept something out of the output. A picture among pages of text is only a warning. */
  incomplete: boolean;
}

export function announce(display: string, warnings: readonly string[]): void {
  for (const warning of warnings) warn(`${display}: ${warning}`);
}
