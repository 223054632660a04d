import { defineConfig, mergeConfig, type UserConfig } from "vite";
import { packModule } from "../wasm/toolchain/pack-module.js";
import { moreLicenses } from "./bundling/licenses.js";
import { singleFile } from "./bundling/single-file.js";

const here = import.meta.dirname;
const dist = `${here}/../dist`;
const inWasm = { cJSON: `${here}/../build/cjson` };
const WORKER_PACKAGES = ["@dagrejs/dagre", "papaparse", "saxes", "xmlchars"];
const inWorker = {
  ...inWasm,
  ...Object.fromEntries(WORKER_PACKAGES.map((name) => [name, `${here}/../node_modules/${name}`])),
};

async function packedPlayer(): Promise<UserConfig> {
  const { default: encoded } = await import("#generated/player-wasm.js");
  return { define: { PACKED_PLAYER: packModule(encoded) } };
}

const common: UserConfig = {
  root: `${here}/dashboard`,
  base: "./",
  publicDir: false,
  logLevel: "warn",
  build: {
    // The first releases with light-dark(), popovers and nested CSS.
    target: ["chrome123", "firefox125", "safari17.5"],
    emptyOutDir: false,
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
};

/** Each is built by `vite build --mode NAME`. */
const builds: Record<string, UserConfig> = {
  dashboard: {
    // As a module, the worker can load the table libraries when it first needs them.
    worker: { format: "es" },
    plugins: [moreLicenses(inWorker)],
    build: { outDir: `${dist}/dashboard`, emptyOutDir: true, license: { fileName: "THIRD-PARTY-LICENSES.md" } },
  },
  report: {
    plugins: [moreLicenses(inWorker), singleFile("report.html")],
    // A page at file:// may start a worker only from a blob.
    resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
    worker: { rolldownOptions: { output: { codeSplitting: false } } },
    build: { outDir: dist, license: { fileName: "THIRD-PARTY-LICENSES.md" } },
  },
  embed: {
    root: `${here}/embed`,
    plugins: [moreLicenses(inWasm)],
    build: {
      outDir: dist,
      license: { fileName: "townclock-embed.LICENSES.md" },
      lib: { entry: "index.ts", formats: ["es"], fileName: "townclock-embed" },
      rolldownOptions: { output: { codeSplitting: false, minify: true } },
    },
  },
};

export default defineConfig(async ({ mode }) =>
  mergeConfig(common, { ...builds[mode], ...(mode === "embed" && (await packedPlayer())) }),
);
