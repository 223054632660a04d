import { Unzip, type UnzipFile, UnzipInflate } from "fflate";
import { checkUnpackedSize } from "../limits.js";
import { visitXml, type XmlVisitor } from "./xml.js";

/** Deflate grows at most about a thousand times, so one slice cannot take the reader far past its limit. */
const SLICE_SIZE = 16 * 1024;

/** A workbook's zip archive. Only the files that are visited are unpacked. Their names are compared without case. */
export class Archive {
  readonly #files = new Map<string, UnzipFile>();
  #unpackedSize = 0;

  constructor(bytes: Uint8Array) {
    const unzip = new Unzip((file) => this.#files.set(file.name.replaceAll("\\", "/").toLowerCase(), file));
    unzip.register(UnzipInflate);
    for (let start = 0; start < bytes.length; start += SLICE_SIZE) {
      unzip.push(bytes.subarray(start, start + SLICE_SIZE), start + SLICE_SIZE >= bytes.length);
    }
  }

  has(name: string): boolean {
    return this.#files.has(name.toLowerCase());
  }

  visit(name: string, visitor: XmlVisitor): void {
    const file = this.#files.get(name.toLowerCase());
    if (!file) throw new Error(`${name} is missing`);
    // The size that the archive claims can only refuse early. What counts is the bytes that come out.
    checkUnpackedSize(this.#unpackedSize + (file.originalSize ?? 0));
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk) => {
      if (error) throw error;
      this.#unpackedSize += chunk.length;
      checkUnpackedSize(this.#unpackedSize);
      chunks.push(chunk);
    };
    file.start();
    visitXml(chunks, visitor);
  }
}
