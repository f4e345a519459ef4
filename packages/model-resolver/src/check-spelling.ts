import { invalidConfig } from "./config-values.ts";

/** The known settings under an object. `*` stands for any name, and a list's items have the list's shape. */
interface Shape {
  readonly [name: string]: Shape;
}

const names = (list: string): Shape => Object.fromEntries(list.split(" ").map((name) => [name, {}]));

const MODEL_SETTING = names("primary fallbacks");
const MODEL_CHOICES = { imageModel: MODEL_SETTING, pdfModel: MODEL_SETTING };
const params = names("provider num_ctx thinking");
const tls = names("ca cert key passphrase serverName");
const PER_AGENT = { model: MODEL_SETTING, params, models: { "*": { alias: {}, params } } };
const PER_MODEL = { ...names("baseUrl api headers contextWindow contextTokens maxTokens"), params };

const CONFIG: Shape = {
  env: {},
  agents: {
    defaults: { ...MODEL_CHOICES, ...PER_AGENT, ...names("pdfMaxBytesMb pdfMaxMb pdfMaxPages pdfMaxPixels") },
    entries: { "*": PER_AGENT },
    list: PER_AGENT,
  },
  models: {
    providers: {
      "*": {
        ...PER_MODEL,
        ...names("apiKey authHeader"),
        models: { ...PER_MODEL, ...names("id input"), compat: names("maxTokensField openRouterRouting") },
        limits: names("imagesPerRequest imageBytes nativeBytes nativePages"),
        request: {
          ...names("headers allowPrivateNetwork"),
          auth: names("mode token headerName value prefix"),
          proxy: { ...names("mode url"), tls },
          tls,
        },
      },
    },
  },
  secrets: { providers: { "*": names("source path mode allowlist") } },
  tools: { web: { fetch: { ssrfPolicy: names("allowedHostnames blockedHostnames dangerouslyAllowPrivateNetwork") } } },
};

/** Where settings are put by mistake, as plain paths, and where they belong. */
const MISPLACED: readonly (readonly [path: RegExp, home: string])[] = [
  [/^(?:agents\.(?:(?:entries|list)\.[^.]+\.)?)?(?:pdf|image)?model$/, "agents.defaults"],
  [/^defaults$/, "agents"],
  [/^providers$/, "models"],
];
const SECTION = /^(?:agents(?:\.defaults)?|models(?:\.providers(?:\.[^.]+)?)?)$/;
/** A shorter name is one letter away from too many real words. */
const SHORTEST_MISTYPED = 5;

/**
 * Refuses a known setting that is mistyped, spelled another way or in the wrong place. Unknown keys are OpenClaw's and
 * are ignored, and an ignored `pdfModle` would send documents to whichever provider has a key.
 */
export function checkSpelling(config: unknown): void {
  checkLevel(config, CONFIG, "");
}

function checkLevel(value: unknown, shape: Shape, path: string): void {
  const isList = Array.isArray(value);
  if (value != null && (isList || typeof value !== "object") && SECTION.test(path)) {
    throw invalidConfig(path, "must be an object, such as { … }");
  }
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    const innerPath = path ? `${path}.${key}` : key;
    const innerShape = isList ? shape : Object.hasOwn(shape, key) ? shape[key] : shape["*"];
    if (innerShape) checkLevel(inner, innerShape, innerPath);
    else if (key !== "$include") {
      const mistake = mistakeIn(key, inner, innerPath, [...Object.keys(shape), "$include"]);
      if (mistake) throw invalidConfig(innerPath, mistake);
    }
  }
}

/** What is wrong with an unknown key, if it looks like an attempt at a known one. */
function mistakeIn(key: string, value: unknown, path: string, known: readonly string[]): string | undefined {
  const home = MISPLACED.find(([pattern]) => pattern.test(plain(path)))?.[1];
  if (home) return `belongs under ${home}`;
  const [first = "", ...rest] = key.split(".");
  const spellings = [plain(first), `${plain(first)}s`, plain(first).replace(/s$/, "")];
  const [meant] = [
    ...spellings.flatMap((spelling) => known.filter((name) => plain(name) === spelling)),
    ...known.filter((name) => spellings.some((spelling) => isSlipFor(spelling, plain(name)))),
  ];
  if (meant) return `is not a setting; write ${meant}${rest.length > 0 ? `: { ${rest[0]}: … }` : ""}`;
  const isAddress = typeof value === "string" ? /^\s*https?:\/\//i.test(value) : Object(value).baseUrl;
  return isAddress && path.startsWith("models.")
    ? "is not a setting; an address goes in models.providers.<name>.baseUrl"
    : undefined;
}

/** Whether `typed` is `name` with one letter added, dropped or changed, or with two neighbours swapped. */
function isSlipFor(typed: string, name: string): boolean {
  if (name.length < SHORTEST_MISTYPED) return false;
  const at = [...`${name} `].findIndex((letter, index) => letter !== typed[index]);
  const [was, meant] = [typed.slice(at), name.slice(at)];
  const swapped = `${meant[1]}${meant[0]}${meant.slice(2)}`;
  return [meant, meant.slice(1)].includes(was.slice(1)) || [meant.slice(1), swapped].includes(was);
}

const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
