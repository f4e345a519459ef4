import { readFile } from "node:fs/promises";
import {
  BaseStream,
  CFFParser,
  type CMap,
  CMapFactory,
  type CodeMap,
  Dict,
  type FontParts,
  type FontTables,
  PartialEvaluator,
  Stream,
  Type1Parser,
  type WholeFont,
  type XRef,
} from "#pdfjs/core.js";
import { assetFolder } from "./assets.ts";
import { checkOverrides } from "./patches/patch.ts";
import { arrayOf, dictOf, nameOf, numberOf } from "./values.ts";

interface CidProperties {
  cidEncoding?: string;
  cidSystemInfo?: { registry: string; ordering: string };
  toUnicode?: unknown;
}

// Built from pdf.js's data files alone, and slow to build, so all documents share them.
const predefinedCMaps = new Map<string, CMap>();
const predefinedUnicodeMaps = new Map<string, CodeMap>();

const fetchBuiltInCMap: PartialEvaluator["fetchBuiltInCMap"] = async (name) => ({
  cMapData: await readFile(`${assetFolder("cmaps")}${name}.bcmap`),
  isCompressed: true,
});

class TextEvaluator extends PartialEvaluator {
  override fetchBuiltInCMap(name: string): ReturnType<PartialEvaluator["fetchBuiltInCMap"]> {
    return fetchBuiltInCMap(name);
  }

  /** Text needs no outlines. */
  override async fetchStandardFontData(): Promise<null> {
    return null;
  }

  override async buildToUnicode(properties: CidProperties): Promise<CodeMap> {
    const { cidEncoding, cidSystemInfo, toUnicode } = properties;
    const predefined = !toUnicode && typeof cidEncoding === "string" && cidSystemInfo?.registry === "Adobe";
    if (!predefined || !/^(GB1|CNS1|Japan1|Korea1)$/.test(cidSystemInfo.ordering))
      return super.buildToUnicode(properties);
    const key = `${cidSystemInfo.ordering} ${cidEncoding}`;
    const map = predefinedUnicodeMaps.get(key) ?? (await super.buildToUnicode(properties));
    predefinedUnicodeMaps.set(key, map);
    return map;
  }
}

/** A simple font's map from glyph names is built whole, so it waits until a code needs more than its own name. */
class DeferringEvaluator extends TextEvaluator {
  override _simpleFontToUnicode(properties: object): CodeMap {
    let map: CodeMap | undefined;
    return { get: (code) => (map ??= TextEvaluator.prototype._simpleFontToUnicode(properties)).get(code) };
  }
}

async function loadCMap(encoding: unknown): Promise<CMap> {
  const name = nameOf(encoding);
  const cMap = (name && predefinedCMaps.get(name)) || (await CMapFactory.create({ encoding, fetchBuiltInCMap }));
  if (name) predefinedCMaps.set(name, cMap);
  return cMap;
}

/** pdf.js's `preEvaluateFont` also hashes every width, to share fonts between canvases. */
export function fontPartsOf(xref: XRef, baseDict: Dict): FontParts {
  const composite = nameOf(baseDict.get("Subtype")) === "Type0";
  const descendants = composite && baseDict.get("DescendantFonts");
  const dict = dictOf(descendants) ?? dictOf(xref.fetchIfRef(arrayOf(descendants)[0])) ?? baseDict;
  return {
    dict,
    baseDict,
    composite,
    descriptor: dictOf(dict.get("FontDescriptor")),
    type: nameOf(dict.get("Subtype")) ?? "Type1",
    firstChar: numberOf(dict.get("FirstChar")) ?? 0,
    lastChar: numberOf(dict.get("LastChar")) ?? (composite ? 0xffff : 0xff),
    toUnicode: dict.get("ToUnicode") ?? baseDict.get("ToUnicode"),
  };
}

export const isEmbedded = ({ descriptor }: FontParts): boolean =>
  descriptor !== undefined &&
  (descriptor.has("FontFile") || descriptor.has("FontFile2") || descriptor.has("FontFile3"));

/** Whether only the font program, or pdf.js's knowledge of standard fonts, says what the codes mean. */
export function needsWholeFont(parts: FontParts): boolean {
  const { dict, baseDict, composite, type, toUnicode } = parts;
  if (composite)
    return !toUnicode && !isEmbedded(parts) && (nameOf(baseDict.get("Encoding")) ?? "").startsWith("Identity");
  if (type === "Type3") return false;
  return !parts.descriptor || (type === "TrueType" && !toUnicode && !dict.has("Encoding"));
}

const FORGIVING = { ignoreErrors: true };

export const loadWholeFont = (xref: XRef, parts: FontParts): Promise<WholeFont> =>
  new TextEvaluator({ xref, options: FORGIVING }).translateFont(parts);

/** Reads a font's encoding and widths without rebuilding its program, which is most of pdf.js's work on a font. */
export async function loadFontTables(xref: XRef, parts: FontParts, name: string): Promise<FontTables> {
  if (needsWholeFont(parts)) return loadWholeFont(xref, parts);
  const evaluator = new DeferringEvaluator({ xref, options: FORGIVING });
  const { dict, baseDict, descriptor = Dict.empty } = parts;
  const encoding = parts.composite ? baseDict.get("Encoding") : undefined;
  const cMap = parts.composite ? await loadCMap(encoding) : undefined;
  const tables = await evaluator.extractDataStructures(dict, {
    ...parts,
    name,
    file: isEmbedded(parts),
    flags: numberOf(descriptor.get("Flags")) ?? 0,
    cidEncoding: nameOf(encoding),
    cMap,
    vertical: cMap?.vertical,
  });
  evaluator.extractWidths(dict, descriptor, tables);
  return tables;
}

class OutlineSkippingParser extends CFFParser {
  override parseCharStrings({ charStrings }: { charStrings: unknown }): object {
    return { charStrings, seacs: new Map(), widths: [] };
  }
}

checkOverrides(TextEvaluator, DeferringEvaluator, OutlineSkippingParser);

/** The glyph names that an embedded Type 1 or CFF program gives to codes. */
export function builtInEncodingOf({ descriptor }: FontParts): Record<number, string | undefined> {
  const program = descriptor?.get("FontFile", "FontFile3");
  if (!(program instanceof BaseStream)) return [];
  try {
    if (descriptor?.has("FontFile")) {
      const header: { builtInEncoding?: string[] } = {};
      const bytes = program.getBytes();
      const clearText = bytes.subarray(0, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).indexOf("eexec"));
      new Type1Parser(new Stream(clearText), false, false).extractFontHeader(header);
      return header.builtInEncoding ?? [];
    }
    const { charset, encoding } = new OutlineSkippingParser(program, {}, false).parse();
    const entries = Object.entries(encoding?.encoding ?? {});
    return Object.fromEntries(entries.map(([code, glyph]) => [code, charset.charset[glyph]]));
  } catch {
    // The dictionary's default encoding still serves a font whose program is damaged.
    return [];
  }
}
