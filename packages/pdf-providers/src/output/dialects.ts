/** The part of JSON Schema that a provider enforces. */
export interface Dialect {
  /** The constraints that it takes. Others are only described to the model. */
  takes(keyword: string, value: unknown): boolean;
  /** Every value has a type, every object lists all its properties, and no list is a tuple. */
  closed: boolean;
  needsObjectRoot: boolean;
  takesRecursion: boolean;
  /** Optional properties past this count become required, with `null` for "absent". */
  maxOptional: number;
  limits: { unions?: number; properties?: number; enumValues?: number; depth?: number };
}

const RANGES = ["minimum", "maximum", "minItems", "maxItems"];
const FORMATS: readonly unknown[] = [
  "date-time",
  "time",
  "date",
  "duration",
  "email",
  "hostname",
  "ipv4",
  "ipv6",
  "uuid",
];

const isKnownFormat = (keyword: string, value: unknown): boolean => keyword === "format" && FORMATS.includes(value);

export const ANTHROPIC_DIALECT: Dialect = {
  takes: (keyword, value) => isKnownFormat(keyword, value) || (keyword === "minItems" && Number(value) <= 1),
  closed: true,
  needsObjectRoot: true,
  takesRecursion: false,
  maxOptional: 24,
  limits: { unions: 16 },
};

export const OPENAI_DIALECT: Dialect = {
  takes: (keyword, value) => isKnownFormat(keyword, value) || RANGES.includes(keyword),
  closed: true,
  needsObjectRoot: true,
  takesRecursion: true,
  maxOptional: 0,
  limits: { properties: 5000, enumValues: 1000, depth: 10 },
};

export const GOOGLE_DIALECT: Dialect = {
  takes: OPENAI_DIALECT.takes,
  closed: false,
  needsObjectRoot: false,
  // It unrolls a cycle only a few times, which would cut a deep tree short.
  takesRecursion: false,
  maxOptional: Infinity,
  limits: {},
};

export const OLLAMA_DIALECT: Dialect = { ...GOOGLE_DIALECT, takesRecursion: true };
