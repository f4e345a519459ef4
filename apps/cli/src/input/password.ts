import { CliError, failureOf } from "../errors.ts";

export const PASSWORD_VARIABLE = "PDF_TOOL_PASSWORD";
const MAX_PROMPTS = 3;

/**
 * Runs `open` with no password, then with the one in the environment, then with those typed at a terminal.
 * Starting with none keeps a password that is set for one file from affecting another.
 */
export async function withPassword<Result>(
  open: (password: string | undefined) => Promise<Result>,
  { mayPrompt }: { mayPrompt: boolean },
): Promise<Result> {
  let fromEnvironment = process.env[PASSWORD_VARIABLE]?.replace(/\r?\n?$/, "");
  let promptsLeft = mayPrompt && process.stdin.isTTY && process.stderr.isTTY ? MAX_PROMPTS : 0;
  let password: string | undefined;
  for (;;) {
    try {
      return await open(password);
    } catch (error) {
      const failure = failureOf(error);
      const { code, category, message } = failure;
      if (category !== "password") throw error;
      password = fromEnvironment;
      fromEnvironment = undefined;
      if (!password && promptsLeft-- > 0) {
        const { askSecret } = await import("../terminal/ask-secret.ts");
        password = await askSecret(`${message}\nPassword: `);
      }
      if (password) continue;
      throw new CliError(failure, code === "password_required" ? `${message}; set ${PASSWORD_VARIABLE}` : message);
    }
  }
}
