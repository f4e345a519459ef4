// The peers are not installed when types are checked, so this declares the little that is used of them.

export interface ClawPage {
  width: number;
  height: number;
  text(): string;
  render(options: { height: number; forms: boolean }): { rgba: Uint8Array; width: number; height: number };
}

export interface Clawpdf {
  createEngine(): Promise<{
    open(
      bytes: Uint8Array,
      options: object,
    ): Promise<{ pageCount: number; page(number: number): ClawPage; destroy(): void }>;
  }>;
  encodePng(rgba: Uint8Array, size: { width: number; height: number }): Promise<Uint8Array>;
}

interface PdfjsPage {
  getTextContent(): Promise<{ items: { str: string; hasEOL: boolean }[] }>;
}

export interface Pdfjs {
  getDocument(options: object): {
    promise: Promise<{ numPages: number; getPage(number: number): Promise<PdfjsPage> }>;
    destroy(): Promise<void>;
  };
}

export interface Liteparse {
  LiteParse: new (options: object) => { parse(bytes: Uint8Array): Promise<{ text: string }> };
}

export interface PdfInspector {
  processPdf(bytes: Uint8Array, pages?: number[]): { markdown?: string };
  processPdfWithOcr(bytes: Uint8Array, options: object): Promise<{ markdown?: string }>;
}

export interface Katex {
  default: { renderToString(latex: string, options: object): string };
}

export interface XmlNode {
  nodeName: string;
  nodeValue: string | null;
  childNodes: ArrayLike<XmlNode>;
}

export interface Xmldom {
  DOMParser: new () => { parseFromString(xml: string, type: string): { documentElement: XmlNode } };
}
