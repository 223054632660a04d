import { defineConfig, type Plugin } from "vite";

const NO_CHILD_PROCESS = "\0no-child-process";

/** Commander needs this module only for sub-commands that are other programs. Leaving it out saves 6% of start-up. */
const withoutChildProcess: Plugin = {
  name: "without-child-process",
  enforce: "pre",
  resolveId: (id, importer) =>
    id === "node:child_process" && importer?.includes("commander") ? NO_CHILD_PROCESS : null,
  load: (id) => (id === NO_CHILD_PROCESS ? "export {};" : null),
};

/** As CommonJS the command starts 12% sooner than as an ES module. */
const markAsCommonJs: Plugin = {
  name: "mark-as-commonjs",
  generateBundle(): void {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
};

export default defineConfig({
  root: `${import.meta.dirname}/../..`,
  publicDir: false,
  logLevel: "warn",
  plugins: [withoutChildProcess, markAsCommonJs],
  ssr: { noExternal: true },
  build: {
    ssr: "wasm/cli/townclock.ts",
    outDir: "dist/cli",
    target: "node20",
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      output: {
        format: "cjs",
        entryFileNames: "[name].js",
        chunkFileNames: "[name]-[hash].js",
      },
    },
  },
});
