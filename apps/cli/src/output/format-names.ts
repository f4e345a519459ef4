/** The formats of `extract`. They are apart from their code, so that parsing the command line loads none of it. */
export const EXTENSIONS = { markdown: ".md", text: ".txt", json: ".json", csv: ".csv", chunks: ".jsonl" } as const;

export type FormatName = keyof typeof EXTENSIONS;
