import { expect, test } from "vitest";

/**
 * Makes tests of one question about a page. Each test draws its page with values on both sides of a rule: the answer
 * must be true with those of `yes`, and false with those of `no`.
 */
export const contrast =
  (question) =>
  (name, { yes = [], no = [] }, draw) =>
    test(name, async () => {
      const answers = [];
      for (const value of [yes, no].flat()) answers.push(Boolean(await question(draw(value))));
      expect(answers).toEqual([...[yes].flat().map(() => true), ...[no].flat().map(() => false)]);
    });
