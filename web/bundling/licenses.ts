import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/**
 * Adds the libraries that Vite's licence list misses: those in a worker or in the WebAssembly. `files` maps each
 * library's name to its licence file.
 */
export function moreLicenses(files: Record<string, string>): Plugin {
  return {
    name: "more-licenses",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const list = Object.values(bundle).find((file) => file.fileName.endsWith(".md"));
        if (list?.type !== "asset") return this.error("The build has no list of licences.");
        const sections = Object.entries(files).map(([name, path]) => `\n## ${name}\n\n${readFileSync(path, "utf8")}`);
        list.source = `${list.source}${sections.join("")}`;
      },
    },
  };
}
