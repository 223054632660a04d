/** Matches a glob from the command line. Real names such as "[CP] Mod" or "Game (old)" in it stand for themselves. */
import { readdir } from "node:fs";
import { posix } from "node:path";
import { escapePath, glob } from "tinyglobby";
import { statOf, withSlashes } from "../../node/paths.js";
import type { Visitor } from "../../node/town-folder.js";

/** Each name with two readings doubles the patterns to match. */
const MAX_PATTERNS = 64;
/** Parentheses with no choice in them and no operator before them. The library would drop them, as a group. */
const PLAIN_PARENTHESES = /(?<![\\?*+@!])\(([^()|\\]*)\)/g;

/** The folders at the start that exist, and the names after them. */
function splitAtFolder(pattern: string): { folder: string; names: string[] } {
  const names = pattern.split("/");
  let folder = "";
  while (names.length > 1 && names[0] !== "**" && statOf(`${folder}${names[0]}/`)?.isDirectory()) {
    folder += `${names.shift()}/`;
  }
  return { folder, names };
}

/** A name as a glob, and as written but for its `*` and `?`. */
function readingsOf(name: string): string[] {
  const asGlob = name.replace(PLAIN_PARENTHESES, "\\($1\\)").replace(/^!(?!\()/, "\\!");
  return name.includes("\\") ? [asGlob] : [...new Set([asGlob, name.replace(/[^*?]+/g, escapePath)])];
}

function patternsOf(names: readonly string[]): string[] {
  let patterns: string[][] = [[]];
  for (const name of names) {
    const readings = readingsOf(name).slice(0, MAX_PATTERNS / patterns.length);
    patterns = patterns.flatMap((start) => readings.map((reading) => [...start, reading]));
  }
  return patterns.map((readings) => readings.join("/"));
}

/** The files that match, sorted. */
export async function matchGlob(pattern: string, followsLinks: boolean, onVisit?: Visitor): Promise<string[]> {
  const { folder, names } = splitAtFolder(withSlashes(pattern));
  const visitingReaddir = (...args: Parameters<typeof readdir>): void => {
    onVisit?.(String(args[0]));
    readdir(...args);
  };
  const paths = await glob(patternsOf(names), {
    cwd: folder || ".",
    expandDirectories: false,
    followSymbolicLinks: followsLinks,
    ignore: pattern.includes("node_modules") ? [] : ["**/node_modules/**"],
    fs: { readdir: visitingReaddir as typeof readdir },
  });
  return paths.map((path) => posix.join(folder, path)).sort();
}
