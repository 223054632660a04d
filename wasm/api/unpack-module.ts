import { fromBase85 } from "./base85.js";

/** Undoes wasm/toolchain/pack-module.ts. `Response` would be shorter, but Node loads its whole HTTP client for it. */
export async function unpackModule(packed: string): Promise<Uint8Array<ArrayBuffer>> {
  const gzip = fromBase85(packed);
  // A gzip file ends with the size of its content.
  const bytes = new Uint8Array(new DataView(gzip.buffer).getUint32(gzip.length - 4, true));
  let size = 0;
  const output = new WritableStream<Uint8Array>({
    write(chunk): void {
      bytes.set(chunk, size);
      size += chunk.length;
    },
  });
  const { readable, writable } = new DecompressionStream("gzip");
  const input = writable.getWriter();
  await Promise.all([input.write(gzip), input.close(), readable.pipeTo(output)]);
  return bytes;
}
