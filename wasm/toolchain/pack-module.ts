import { gzipSync } from "node:zlib";
import { toBase85 } from "../api/base85.js";

/**
 * A WebAssembly module as a string literal for `unpackModule`. Vite warns those who bundle a script of over 500 KB, which
 * the engine alone would pass in base64, and a server's gzip does a third worse on base64 than on the bytes.
 */
export function packModule(base64: string): string {
  return JSON.stringify(toBase85(gzipSync(Buffer.from(base64, "base64"), { level: 9 })));
}
