/** Reads the tilesets and templates that Tiled maps link to. One that is not there is left for the import to report. */
import { realpathSync } from "node:fs";
import { posix } from "node:path";
import type { Townclock } from "../../api/index.js";
import { isBinaryMap } from "../../maps/is-map.js";
import { linksOf } from "../../maps/links.js";
import { disk } from "../../node/disk.js";
import { isInside } from "../../node/paths.js";
import { readFile, type Source } from "./source.js";

const LINKED_FILE = /\.(ts[xj]|t[xj]|json|xml)$/i;
/** Spares a map with no link from being parsed twice. */
const MAY_HAVE_LINK = /\.(ts[xj]|t[xj]|json|xml)["']/i;

function pathFrom(source: Source, link: string): string {
  const path = link.replaceAll("\\", "/");
  return /^([a-z]:)?\//i.test(path) ? posix.normalize(path) : posix.join(posix.dirname(source.name), path);
}

export async function readLinkedFiles(townclock: Townclock, maps: readonly Source[]): Promise<Source[]> {
  const textOf = ({ bytes }: Source): string => townclock.decode(bytes, { lossy: true }).text ?? "";
  const folders = [...new Set(maps.map(({ name }) => realpathSync.native(posix.dirname(name))))];
  const seen = new Set(maps.map(({ name }) => posix.normalize(name)));
  const linked: Source[] = [];

  async function follow(source: Source, links: readonly string[], depth: number): Promise<void> {
    for (const path of links.map((link) => pathFrom(source, link))) {
      if (seen.has(path) || !LINKED_FILE.test(path)) continue;
      seen.add(path);
      const found = await disk.find(path);
      if (found?.kind !== "file") continue;
      const file = readFile(path);
      const { isTiled, paths } = linksOf(textOf(file));
      // An issue quotes its file, and a map from someone else must not put your other files into a log.
      if (!isTiled && !folders.some((folder) => isInside(folder, found.realPath))) continue;
      linked.push(file);
      // A template links to its tileset, and that to nothing.
      if (depth === 0) await follow(file, paths, 1);
    }
  }

  for (const map of maps) {
    const text = isBinaryMap(map.name) ? "" : textOf(map);
    if (MAY_HAVE_LINK.test(text)) await follow(map, linksOf(text).paths, 0);
  }
  return linked;
}
