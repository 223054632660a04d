/** Gathers what a Stardew Valley mod is checked against: the game's files, and other mods. */
import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { ImportFile } from "../../api/index.js";
import { readBytes } from "../../node/disk.js";
import { tryIo } from "../../node/file-error.js";
import { statOf, withSlashes } from "../../node/paths.js";
import { CommandError } from "../exit.js";
import { findFiles } from "./find.js";

/** As in Abigail.fr-FR.json and i18n/fr.json. */
const TRANSLATION = /\.[a-z]{2}-[A-Z]{2}\.\w+$|[\\/]i18n[\\/](?!default)[^\\/]+$/;
const UNPACK_ADVICE = 'Unpack the game\'s Content folder with StardewXnbHack, and give "Content (unpacked)".';

/** A mod's content.json names other files, so it stands for its folder. */
export function modRoot(path: string): string {
  return basename(path).toLowerCase() === "content.json" && statOf(path)?.isFile() ? dirname(path) : path;
}

function entriesOf(folder: string): string[] {
  return statOf(folder)?.isDirectory() ? tryIo(`read ${folder}`, () => readdirSync(folder).sort()) : [];
}

/** Ignores case, as the game does. */
function subfolders(folder: string, names: RegExp): string[] {
  return entriesOf(folder)
    .filter((name) => names.test(name))
    .map((name) => join(folder, name));
}

/** Those of a Content folder that bear on schedules, and have anything but .xnb files. */
function unpackedFolders(content: string): string[] {
  const schedules = subfolders(content, /^Characters$/i).flatMap((folder) => subfolders(folder, /^schedules$/i));
  return [...schedules, ...subfolders(content, /^(Data|Maps|Strings)$/i)].filter((folder) =>
    entriesOf(folder).some((name) => /\.(json|tmx|tbin)$/i.test(name)),
  );
}

function requireFolder(path: string, flag: string): string {
  if (statOf(path)?.isDirectory()) return path;
  throw new CommandError(`${flag} takes a folder, and ${path} ${statOf(path) ? "is a file" : "does not exist"}`);
}

async function readFolders(folders: readonly string[]): Promise<ImportFile[]> {
  return (await findFiles(folders, { confined: true, maps: true }))
    .filter(({ path }) => !TRANSLATION.test(path))
    .map(({ path }) => ({ path: withSlashes(path), content: readBytes(path) }));
}

/** Takes the Content folder, or the game's own folder, in which that is. */
export function readGame(path: string): Promise<ImportFile[]> {
  const candidates = [requireFolder(path, "--game"), ...subfolders(path, /^Content\b/i).reverse()];
  const folders = candidates.map(unpackedFolders).find(({ length }) => length > 0);
  if (folders) return readFolders(folders);
  throw new CommandError(`no unpacked schedule, data or map is in ${path}. ${UNPACK_ADVICE}`);
}

export async function readOtherMods(paths: readonly string[]): Promise<ImportFile[]> {
  const files: ImportFile[] = [];
  for (const path of paths) {
    const found = await readFolders([requireFolder(modRoot(path), "--with")]);
    if (!found.some((file) => /^(content|manifest)\.json$/i.test(basename(file.path))))
      throw new CommandError(`no mod is in ${path}: it has no content.json or manifest.json`);
    for (const file of found) files.push(file);
  }
  return files;
}
