const CONTROLS = /[^\P{Cc}\n\t]/gu;
/** JSON.stringify escapes the other control characters. */
const CONTROLS_LEFT_IN_JSON = /[\x7f-\x9f]/g;

/** Text that a terminal only shows. Each character is judged alone, so a stream may be cut anywhere. */
export const inert = (text: string): string => text.replace(CONTROLS, (control) => (control === "\r" ? "" : "\ufffd"));

export const inertLine = (text: string): string => inert(text.replace(/\s+/g, " ").trim());

export const inertJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).replace(
    CONTROLS_LEFT_IN_JSON,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
