import { defineConfig } from "vite";

export default defineConfig({
  root: `${import.meta.dirname}/..`,
  publicDir: false,
  logLevel: "warn",
  build: {
    outDir: "dist",
    emptyOutDir: false,
    minify: false,
    target: "es2022",
    lib: { entry: "wasm/api/index.ts", formats: ["es"], fileName: "index" },
  },
});
