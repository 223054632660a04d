import { gzipSync } from "node:zlib";
import { defineConfig } from "vite";
import encodedModule from "#generated/townclock-wasm.js";

/** Vite warns those who bundle a script of over 500 KB, which the WebAssembly alone would pass if it were not gzipped. */
const packedModule = gzipSync(Buffer.from(encodedModule, "base64"), { level: 9 }).toString("base64");

export default defineConfig({
  root: `${import.meta.dirname}/..`,
  publicDir: false,
  logLevel: "warn",
  define: { PACKED_MODULE: JSON.stringify(packedModule) },
  build: {
    outDir: "dist",
    emptyOutDir: false,
    minify: false,
    target: "es2022",
    license: { fileName: "index.LICENSES.md" },
    lib: { entry: "wasm/package/index.ts", formats: ["es"], fileName: "index" },
  },
});
