import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

const PEERS = {
  clawpdf: "0.3.2",
  "pdfjs-dist": "6.5.438",
  "@llamaindex/liteparse": "2.14.7",
  "@firecrawl/pdf-inspector": "1.25.2",
  // Not readers: these two compare formulas.
  katex: "0.19.6",
  "@xmldom/xmldom": "0.9.12",
};
/** For the peers that read scans. */
const OCR_LANGUAGES = ["eng", "chi_sim", "chi_tra", "tha", "ind", "osd"];

/** Outside the workspace's packages, so that a normal install leaves the peers out. */
const folder = join(import.meta.dirname, "../.peers");
const loader = join(folder, "load.mjs");

export const peerPath = (path: string): string => join(folder, "node_modules", path);

export const tessdata: string = join(folder, "tessdata");

export function installPeers(): void {
  const weights = OCR_LANGUAGES.map((language) => [`@tesseract.js-data/${language}`, "1.0.0"]);
  const manifest = JSON.stringify({ private: true, dependencies: { ...PEERS, ...Object.fromEntries(weights) } });
  // The loader is written last, and says what was installed.
  const script = `// ${manifest}\nexport default (name) => import(name);\n`;
  if (existsSync(loader) && readFileSync(loader, "utf8") === script) return;
  console.error("Installing the peers into bench/.peers");
  mkdirSync(tessdata, { recursive: true });
  writeFileSync(join(folder, "package.json"), manifest);
  execSync("npm install --silent", { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
  for (const language of OCR_LANGUAGES) {
    const packed = readFileSync(peerPath(`@tesseract.js-data/${language}/4.0.0_best_int/${language}.traineddata.gz`));
    writeFileSync(join(tessdata, `${language}.traineddata`), gunzipSync(packed));
  }
  writeFileSync(loader, script);
}

export async function loadPeer<Module>(name: string): Promise<Module> {
  return (await import(pathToFileURL(loader).href)).default(name);
}
