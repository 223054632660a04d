import { defineConfig, mergeConfig, type Plugin, type UserConfig } from "vite";
import encodedModule from "#generated/townclock-wasm.js";
import { packModule } from "./toolchain/pack-module.js";

/** Has `townclock/node` take its engine from the package's main script, in place of a second copy. */
const engineFromPackage: Plugin = {
  name: "engine-from-package",
  enforce: "pre",
  resolveId: (id) => (id === "townclock" ? { id: "../index.js", external: true } : null),
  load: (id) => (id.endsWith("/api/load-engine.ts") ? 'export { load as loadEngine } from "townclock";' : null),
};

const common: UserConfig = {
  root: `${import.meta.dirname}/..`,
  publicDir: false,
  logLevel: "warn",
  build: { minify: false, target: "es2022" },
};

/** Each is built by `vite build --mode NAME`. */
const builds: Record<string, UserConfig> = {
  main: {
    define: { PACKED_MODULE: packModule(encodedModule) },
    build: {
      outDir: "dist",
      emptyOutDir: false,
      license: { fileName: "index.LICENSES.md" },
      lib: { entry: "wasm/package/index.ts", formats: ["es"], fileName: "index" },
    },
  },
  node: {
    plugins: [engineFromPackage],
    ssr: { noExternal: true },
    build: {
      ssr: "wasm/node/index.ts",
      outDir: "dist/node",
      license: { fileName: "THIRD-PARTY-LICENSES.md" },
      rolldownOptions: { output: { chunkFileNames: "[name]-[hash].js" } },
    },
  },
};

export default defineConfig(({ mode }) => mergeConfig(common, builds[mode] ?? {}));
