// Every pdf.js internal that this package touches. The build exports exactly the values declared here.

export class Name {
  static get(name: string): Name;
  readonly name: string;
}

export class Ref {
  static get(num: number, gen: number): Ref;
  readonly num: number;
  readonly gen: number;
}

export class Dict {
  static readonly empty: Dict;
  readonly objId: string | null;
  /** Follows references. */
  get(key: string, alternativeKey?: string): unknown;
  /** Also follows the references inside an array. */
  getArray(key: string): unknown;
  getRaw(key: string): unknown;
  has(key: string): boolean;
  delete(key: string): void;
}

export class BaseStream {
  dict: Dict;
  pos: number;
  getBytes(length?: number): Uint8Array;
  reset(): void;
}

export class Stream extends BaseStream {
  constructor(bytes: Uint8Array, start?: number, length?: number, dict?: Dict);
  readonly bytes: Uint8Array;
  readonly start: number;
  readonly end: number;
}

/** Stands in for a stream whose filter could not be set up. */
export class NullStream extends Stream {}

export class DecodeStream extends BaseStream {
  stream: BaseStream;
  buffer: Uint8Array;
  bufferLength: number;
  eof: boolean;
  ensureBuffer(size: number): Uint8Array;
  readBlock(): void;
  asyncGetBytes(): Promise<Uint8Array | null>;
}
export class FlateStream extends DecodeStream {}
export class BrotliStream extends DecodeStream {}

export class XRefEntryException extends Error {}

export class XRef {
  constructor(stream: Stream, manager: { password: string | undefined });
  setStartXRef(offset: number): void;
  parse(): void;
  readonly stream: Stream;
  readonly encrypt?: object | null;
  fetchIfRef(value: unknown): unknown;
  fetchUncompressed(ref: Ref, entry: { offset: number }, suppressEncryption: boolean): unknown;
  readonly trailer: Dict;
  getCatalogObj(): Dict;
}

export class NumberTree {
  constructor(root: unknown, xref: XRef);
  get(key: number): unknown;
  getAll(): Map<unknown, unknown>;
}
export class NameTree {
  constructor(root: unknown, xref: XRef);
  getAll(): Map<unknown, unknown>;
}

export class Catalog {
  static parseDestDictionary(options: { destDict: Dict; resultObj: { url?: string } }): void;
  readonly xref: XRef;
  readonly toplevelPagesDict: Dict;
  readonly needsRendering: boolean;
  readonly optionalContentConfig: {
    baseState: string | null;
    on: string[];
    off: string[];
    groups: { id: string; usage: { view: { viewState: string } | null } }[];
  } | null;
  getDestination(name: string): unknown[] | null;
  getPageDict(index: number): Promise<[Dict, Ref | null]>;
  getAllPageDicts(recoveryMode: boolean): Promise<Map<number, [Dict | Error, Ref | null]>>;
}

export interface CorePage {
  readonly pageDict: Dict;
  readonly resources: Dict;
  readonly view: [left: number, bottom: number, right: number, top: number];
  readonly rotate: number;
  readonly userUnit: number;
}

export class PDFDocument {
  constructor(manager: LocalPdfManager, stream: Stream);
  readonly xref: XRef;
  readonly catalog: Catalog;
  readonly numPages: number;
  readonly formInfo: { hasXfa: boolean; hasAcroForm: boolean };
  getPage(index: number): Promise<CorePage>;
}

export class LocalPdfManager {
  pdfDocument: PDFDocument;
  initDocument(recoveryMode: boolean): Promise<void>;
}

export class PasswordException extends Error {}

export class AESBaseCipher {
  /** The key schedule, which starts with the key. */
  readonly _key: Uint8Array;
  readonly _cyclesOfRepetition: number;
  readonly iv: Uint8Array;
  _decryptBlock2(data: Uint8Array, isLast: boolean): Uint8Array;
}
export class PDF20 {
  _hash(password: ArrayLike<number>, input: Uint8Array, userBytes: ArrayLike<number>): Uint8Array;
}

export class Lexer {
  readonly stream: BaseStream;
  currentChar: number;
  getName(): Name;
}

export class Parser {
  /** Moves `stream` past the `EI` that ends an inline image. */
  findDefaultInlineStreamEnd(this: { lexer: { knownCommands: object } }, stream: Stream): number;
}
export const EvaluatorPreprocessor: { readonly opMap: object };

export interface CodeMap {
  get(code: number): string | number | undefined;
}
export class IdentityToUnicodeMap {
  get(code: number): string | undefined;
}

export class CMap {
  mapBfRange(low: number, high: number, text: string): void;
  readonly vertical: boolean;
  readonly codespaceRanges: number[][];
  lookup(code: number): number | string | undefined;
}
export const CMapFactory: {
  create(options: { encoding: unknown; fetchBuiltInCMap: PartialEvaluator["fetchBuiltInCMap"] }): Promise<CMap>;
};

/** What a font dictionary says about character codes. pdf.js's `Font` has the same fields. */
export interface FontTables {
  toUnicode: CodeMap;
  differences: Map<number, string>;
  defaultEncoding: string[];
  baseEncodingName?: string | null;
  hasIncludedToUnicodeMap?: boolean;
  widths: Record<number, number | undefined>;
  defaultWidth: number;
  cMap?: CMap;
  vmetrics?: Record<number, number[] | undefined>;
  defaultVMetrics?: number[];
}

/** A font whose program has been rebuilt, so that its glyphs can be drawn. */
export interface WholeFont extends FontTables {
  /** It has no program, so it is drawn in a font of the system. */
  readonly missingFile: boolean;
  /** pdf.js made it up, to write a field's value in. */
  readonly isInvalidPDFjsFont: boolean;
  charsToGlyphs(bytes: string): { fontChar: string }[];
  renderer: { cmap: unknown; glyphs: unknown[]; compileGlyph(program: unknown, glyphId: number): ArrayLike<number> };
}

export function lookupCmap(cmap: unknown, character: string): { glyphId: number };

export interface FontParts {
  /** The descendant of a composite font, else the font itself. */
  dict: Dict;
  baseDict: Dict;
  descriptor: Dict | undefined;
  composite: boolean;
  type: string;
  firstChar: number;
  lastChar: number;
  toUnicode: unknown;
}

export class PartialEvaluator {
  static readonly fallbackFontDict: Dict;
  constructor(options: { xref: XRef; options: object });
  fetchBuiltInCMap(name: string): Promise<{ cMapData: Uint8Array; isCompressed: boolean }>;
  fetchStandardFontData(name: string): Promise<Stream | null>;
  buildFormXObject(resources: Dict, form: BaseStream, mask: unknown, ...rest: unknown[]): Promise<void>;
  /** Hands a decoded picture to the painter. */
  _sendImgData(...options: unknown[]): void;
  translateFont(parts: FontParts): Promise<WholeFont>;
  extractDataStructures(dict: Dict, properties: object): Promise<FontTables>;
  extractWidths(dict: Dict, descriptor: Dict, properties: FontTables): void;
  _simpleFontToUnicode(properties: object): CodeMap;
  buildToUnicode(properties: object): Promise<CodeMap>;
}

export class Type1Parser {
  constructor(stream: BaseStream, encrypted: boolean, analyseAccents: boolean);
  extractFontHeader(properties: { builtInEncoding?: string[] }): void;
}

export class CFFParser {
  constructor(stream: BaseStream, properties: object, analyseAccents: boolean);
  parseCharStrings(options: { charStrings: unknown }): object;
  parse(): {
    charset: { charset: string[] };
    encoding: { encoding: Record<number, number> } | null;
  };
}

export const ZapfDingbatsEncoding: string[];
export const SymbolSetEncoding: string[];
export const WinAnsiEncoding: string[];
export function getGlyphsUnicode(): Record<string, number | undefined>;
export function getDingbatsGlyphsUnicode(): Record<string, number | undefined>;

export class PDFFunctionFactory {
  constructor(options: { xref: XRef });
  create(definition: unknown): (input: ArrayLike<number>, from: number, output: Float32Array, to: number) => void;
}

export function getInheritableProperty(options: {
  dict: Dict;
  key: string;
  getArray?: boolean;
  stopWhenFound?: boolean;
}): unknown;
export function stringToPDFString(bytes: string): string;
export function toRomanNumerals(number: number): string;
export function setVerbosityLevel(level: number): void;
export function clearPrimitiveCaches(): void;

export const WorkerMessageHandler: object;

export class JpegStream extends DecodeStream {
  readonly bytes: Uint8Array;
  readonly jpegOptions: { colorTransform?: number };
}
export class JpegImage {
  /** Null for colours that a browser's decoder would get wrong. */
  static canUseImageDecoder(
    bytes: Uint8Array,
    colorTransform?: number,
  ): { width: number; height: number; exifStart: number; exifEnd: number } | null;
}
export class PDFImage {
  static buildImage(options: object): Promise<PDFImage>;
  static createMask(options: { image: BaseStream }): Promise<object>;
  readonly image: BaseStream;
  readonly width: number;
  readonly height: number;
  /** The larger of the picture and its mask. */
  readonly drawWidth: number;
  readonly drawHeight: number;
  readonly bpc: number;
  readonly numComps: number;
  /** Of a soft mask: the colour with which its picture has been blended already. */
  readonly matte?: number[] | false;
  /** Only for JPEG 2000. */
  readonly jpxDecoderOptions?: object;
  readonly colorSpace: { name: string };
  readonly needsDecode: boolean;
  readonly interpolate: unknown;
  readonly smask?: PDFImage;
  readonly mask?: PDFImage | number[];
  createImageData(...options: unknown[]): Promise<object>;
  /** `internal` spares a copy. */
  getImageBytes(length: number, options: { internal: boolean }): Promise<Uint8Array>;
  _fillDownscaledRgba(rgba: Uint8ClampedArray, width: number, height: number): Promise<void>;
}
export class GlobalImageCache {
  shouldCache(): boolean;
}
export class WidgetAnnotation {
  readonly appearance?: object | null;
  _needAppearances: boolean;
  _getAppearance(...options: unknown[]): Promise<string | null>;
}
