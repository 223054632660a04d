import { Unzip, type UnzipFile, UnzipInflate, ZipPassThrough } from "fflate";
import { checkUnpackedSize } from "../limits.js";
import { visitXml, type XmlVisitor } from "./xml.js";

/** Deflate grows at most about a thousand times, so one slice cannot take the reader far past its limit. */
const SLICE_SIZE = 16 * 1024;

const DIRECTORY_RECORD = { signature: 0x504b0102, checksumOffset: 16, size: 46 };

/** The checksums in an archive's directory. fflate checks none, so a changed byte could pass for another time or id. */
function listedChecksums(bytes: Uint8Array): Set<number> {
  const { signature, checksumOffset, size } = DIRECTORY_RECORD;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const checksums = new Set<number>();
  for (let at = 0; at + size <= bytes.length; at++) {
    if (view.getUint32(at) === signature) checksums.add(view.getInt32(at + checksumOffset, true));
  }
  return checksums;
}

/** fflate works one out only for a file that it packs. */
function checksumOf(chunks: readonly Uint8Array[]): number {
  const file = new ZipPassThrough("");
  file.ondata = (): void => {};
  for (const chunk of chunks) file.push(chunk);
  file.push(new Uint8Array(0), true);
  return file.crc;
}

/** A workbook's zip archive. Only the files that are visited are unpacked. Their names are compared without case. */
export class Archive {
  readonly #files = new Map<string, UnzipFile>();
  readonly #checksums: Set<number>;
  #unpackedSize = 0;

  constructor(bytes: Uint8Array) {
    this.#checksums = listedChecksums(bytes);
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
    if (!this.#checksums.has(checksumOf(chunks))) throw new Error(`${name} fails its checksum`);
    visitXml(chunks, visitor);
  }
}
