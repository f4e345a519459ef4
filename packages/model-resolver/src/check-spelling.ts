import { invalidConfig } from "./config-values.ts";

/** The known settings under an object. `*` stands for any name, and a list's items have the list's shape. */
interface Shape {
  readonly [name: string]: Shape;
}

const names = (list: string): Shape => Object.fromEntries(list.split(" ").map((name) => [name, {}]));

const MODEL_SETTING = names("primary fallbacks");
const MODEL_CHOICES = { model: MODEL_SETTING, imageModel: MODEL_SETTING, pdfModel: MODEL_SETTING };
const params = names("provider num_ctx thinking");
const tls = names("ca cert key passphrase serverName");
const PER_AGENT = { params, models: { "*": { alias: {}, params } } };
const PER_MODEL = { ...names("baseUrl api headers contextWindow contextTokens maxTokens"), params };

const CONFIG: Shape = {
  env: {},
  agents: {
    defaults: { ...MODEL_CHOICES, ...PER_AGENT, ...names("pdfMaxBytesMb pdfMaxMb pdfMaxPages pdfMaxPixels") },
    entries: { "*": { ...PER_AGENT, model: {} } },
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

/**
 * Refuses a known setting that is spelled another way or stands in the wrong place. Unknown keys are OpenClaw's and are
 * ignored, and an ignored `pdfmodel` would send documents to whichever provider has a key.
 */
export function checkSpelling(config: unknown): void {
  for (const [path, level] of [
    ["", config],
    ["agents.", Object(config).agents],
  ]) {
    const misplaced = Object.keys(level ?? {}).find((key) => /^(?:pdf|image)?model$/.test(plain(key)));
    if (misplaced) throw invalidConfig(path + misplaced, "belongs under agents.defaults");
  }
  checkLevel(config, CONFIG, "");
}

function checkLevel(value: unknown, shape: Shape, path: string): void {
  if (typeof value !== "object" || value === null) return;
  const known = [...Object.keys(shape), "$include"];
  for (const [key, inner] of Object.entries(value)) {
    const innerShape = Array.isArray(value) ? shape : Object.hasOwn(shape, key) ? shape[key] : shape["*"];
    if (innerShape) checkLevel(inner, innerShape, `${path}${key}.`);
    else if (!known.includes(key)) {
      const spellings = [plain(key), `${plain(key)}s`, plain(key).replace(/s$/, "")];
      const [meant] = spellings.flatMap((spelling) => known.filter((name) => plain(name) === spelling));
      if (meant) throw invalidConfig(path + key, `is not a setting; write ${meant}`);
    }
  }
}

const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
