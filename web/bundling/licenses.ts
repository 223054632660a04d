import { existsSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Some packages ship no licence file, and only name their licence. */
function licenseIn(folder: string): string {
  if (existsSync(`${folder}/LICENSE`)) return readFileSync(`${folder}/LICENSE`, "utf8");
  const { license, author } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return `${license} licence. By ${author}.\n`;
}

/**
 * Adds the libraries that Vite's licence list misses: those in a worker or in the WebAssembly. `folders` maps each
 * library's name to its folder.
 */
export function moreLicenses(folders: Record<string, string>): Plugin {
  return {
    name: "more-licenses",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const list = Object.values(bundle).find((file) => file.fileName.endsWith(".md"));
        if (list?.type !== "asset") return this.error("The build has no list of licences.");
        const sections = Object.entries(folders).map(([name, folder]) => `\n## ${name}\n\n${licenseIn(folder)}`);
        list.source = `${list.source}${sections.join("")}`;
      },
    },
  };
}
