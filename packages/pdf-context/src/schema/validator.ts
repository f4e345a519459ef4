import { runInNewContext } from "node:vm";
import type { JsonSchema } from "@openclaw/pdf-providers";
import { shortLine } from "@openclaw/pdf-reader";
import { Ajv2019, type ErrorObject, type Options } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";

/** Gives what is wrong with a value, or nothing. */
export type Validator = (value: unknown) => string[];

type Draft = typeof Ajv2019 | typeof Ajv2020;

const MAX_FAULTS = 10;
const DEADLINE_MS = 2000;

/** A schema may come from a model, and one `pattern` can take for ever. Only `vm` can stop a regular expression. */
const withinDeadline = <Result>(work: () => Result): Result =>
  runInNewContext("work()", { work }, { timeout: DEADLINE_MS });

/** People write escapes such as `\-`, which the Unicode flag refuses. Only `\p{…}` and `\u{…}` need the flag. */
const regExp = Object.assign((pattern: string) => new RegExp(pattern, /\\[pPu]\{/.test(pattern) ? "u" : ""), {
  code: "new RegExp",
});

const OPTIONS: Options = {
  strict: false,
  logger: false,
  allErrors: true,
  ownProperties: true,
  // In binary, 19.99 is no multiple of 0.01.
  multipleOfPrecision: 6,
  code: { regExp, optimize: false },
};

const checkers = new Map<Draft, Ajv2019>();

/** Knows only the draft's own schema. Compiling that takes far longer than any usual one, so it is done once. */
function checkerFor(Ajv: Draft): Ajv2019 {
  if (!checkers.has(Ajv)) {
    const checker = new Ajv(OPTIONS);
    formats.default(checker);
    checker.validateSchema({});
    checkers.set(Ajv, checker);
  }
  return checkers.get(Ajv)!;
}

/** Throws, with the reason, if `schema` is not valid. It reads any draft from 6 on, and fetches nothing. */
export function compileValidator(given: JsonSchema): Validator {
  // With `$async`, the validator would give a promise, which passes for true.
  const { $schema, $async: _async, ...schema } = given;
  const is2020 = String($schema).includes("2020-12") || JSON.stringify(schema).includes('"prefixItems":');
  const Ajv = is2020 ? Ajv2020 : Ajv2019;
  const checker = checkerFor(Ajv);
  // One for each schema, since it keeps all that it compiles, under each `$id`.
  const ajv = new Ajv({ ...OPTIONS, validateSchema: false });
  formats.default(ajv);
  const validate = withinDeadline(() => {
    if (!checker.validateSchema(schema)) throw new Error(describe(checker.errors)[0]);
    return ajv.compile(schema);
  });
  return (value) => {
    try {
      return withinDeadline(() => validate(value)) ? [] : describe(validate.errors);
    } catch (error) {
      return [`it could not be checked against the schema: ${(error as Error).message}`];
    }
  };
}

function describe(errors: readonly ErrorObject[] | null | undefined): string[] {
  return (errors ?? []).slice(0, MAX_FAULTS).map(({ instancePath, message, params }) => {
    const detail = params.allowedValues ?? params.allowedValue ?? params.additionalProperty;
    return shortLine(
      `${instancePath || "the root"} ${message}${detail === undefined ? "" : `: ${JSON.stringify(detail)}`}`,
    );
  });
}
