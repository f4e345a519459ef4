import { type Dict, getInheritableProperty } from "#pdfjs/core.js";
import type { Box } from "../../geometry.ts";
import { arrayOf, dictOf, nameOf, numberOf, oneOrMany } from "../../pdfjs/values.ts";
import type { FormField } from "../page-content.ts";
import type { PageLimits } from "../page-limits.ts";
import { drawApart, drawAppearance, type Sheet } from "./appearance.ts";
import { shownText } from "./shown-text.ts";

const FLAG_PASSWORD = 1 << 13;
const FLAG_RADIO = 1 << 15;
const FLAG_PUSH_BUTTON = 1 << 16;
const FLAG_DROP_DOWN = 1 << 17;

const inherited = (dict: Dict, key: string): unknown => getInheritableProperty({ dict, key, getArray: true });

/** A choice stores export values, and shows the texts that are paired with them. */
function chosenTexts(widget: Dict, value: unknown, limits: PageLimits): string {
  const texts = new Map(arrayOf(inherited(widget, "Opt")).map((pair) => arrayOf(pair) as [unknown, unknown]));
  const chosen = oneOrMany(value).map((item) => limits.text(texts.get(nameOf(item) ?? item) ?? item));
  return chosen.join(", ").trim();
}

function isTicked(widget: Dict, value: unknown): boolean {
  const appearance = nameOf(widget.get("AS"));
  if (appearance) return appearance !== "Off";
  const state = typeof value === "string" ? value : (nameOf(value) ?? "");
  const states = dictOf(dictOf(widget.get("AP"))?.get("N"));
  return state !== "" && state !== "Off" && (states?.has(state) ?? true);
}

async function asShown(stored: string, widget: Dict, sheet: Sheet): Promise<string> {
  // A viewer draws such a field anew from its value, in the same form as before if a script formats it.
  if (sheet.form?.get("NeedAppearances") === true && !dictOf(inherited(widget, "AA"))?.has("F")) return stored;
  return shownText(stored, await drawApart(widget, sheet));
}

/** The names of the field's ancestors and its own, with dots between. */
function fullName(widget: Dict, limits: Sheet["interpreter"]["limits"]): string {
  const parts = arrayOf(getInheritableProperty({ dict: widget, key: "T", stopWhenFound: false }));
  return parts
    .map((part) => limits.text(part))
    .reverse()
    .join(".");
}

/** Push buttons hold no value, and give nothing. */
export async function readField(widget: Dict, box: Box, sheet: Sheet): Promise<FormField | undefined> {
  const { interpreter } = sheet;
  const { limits } = interpreter;
  const flags = numberOf(inherited(widget, "Ff")) ?? 0;
  const value = inherited(widget, "V");
  const field = {
    ...box,
    name: fullName(widget, limits),
    tooltip: limits.text(inherited(widget, "TU")).trim(),
    value: "",
    checked: false,
  };
  switch (nameOf(inherited(widget, "FT"))) {
    case "Tx": {
      const text = limits.text(value).replace(/\r\n?/g, "\n").trim();
      if (flags & FLAG_PASSWORD) return { ...field, kind: "text", value: "•".repeat(text.length) };
      if (!text) await drawAppearance(widget, sheet, interpreter);
      return { ...field, kind: "text", value: text && (await asShown(text, widget, sheet)) };
    }
    case "Ch": {
      const text = chosenTexts(widget, value, limits);
      // A list also shows the items that are not chosen.
      return { ...field, kind: "choice", value: flags & FLAG_DROP_DOWN ? await asShown(text, widget, sheet) : text };
    }
    case "Btn":
      if (flags & FLAG_PUSH_BUTTON) return undefined;
      return { ...field, kind: flags & FLAG_RADIO ? "radio" : "checkbox", checked: isTicked(widget, value) };
    case "Sig":
      await drawAppearance(widget, sheet, interpreter);
      return { ...field, kind: "signature", value: value ? limits.text(dictOf(value)?.get("Name")) || "signed" : "" };
    default:
      return undefined;
  }
}
