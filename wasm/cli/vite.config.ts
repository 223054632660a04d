import { defineConfig } from "vite";

export default defineConfig({
  root: `${import.meta.dirname}/../..`,
  publicDir: false,
  logLevel: "warn",
  ssr: { noExternal: true },
  build: {
    ssr: "wasm/cli/townclock.ts",
    outDir: "dist/cli",
    target: "node20",
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      // The engine is the package's own dist/index.js, so that the WebAssembly ships once.
      external: ["../api/index.js"],
      makeAbsoluteExternalsRelative: false,
      output: { chunkFileNames: "[name]-[hash].js", paths: { "../api/index.js": "../index.js" } },
    },
  },
});
