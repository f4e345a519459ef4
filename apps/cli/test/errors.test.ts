import { ExtractError } from "@openclaw/document-extract";
import { PdfReferenceError } from "@openclaw/pdf-reference";
import { expect, test } from "vitest";
import { exitCodeOf, failureOf } from "../src/errors.ts";

test.each([
  ["a slow page", new ExtractError("timeout", "slow"), 4],
  ["a slow download", new PdfReferenceError("timeout", "slow"), 3],
  ["a stranger's error whose code looks like ours", Object.assign(new Error("no"), { code: "not_ours" }), 1],
])("%s has its own exit code", (_name, error, exitCode) => {
  expect(exitCodeOf(failureOf(error))).toBe(exitCode);
});
