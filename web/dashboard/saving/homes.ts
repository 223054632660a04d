// Finds where on the disk a tab's files are, or are to go, with the browser's pickers and handles.
import { commonFolder } from "../state/paths.js";
import { type Content, filesOf, type Home, type Source } from "../state/sources.js";
import { findHandle, keepHandle } from "../storage/handles.js";

/** By the files' paths in their tab. */
export type Homes = ReadonlyMap<string, Home>;

export interface Destination {
  /** Of the file or the folder that was chosen. */
  name: string;
  homes: Homes;
}

const PICKER = { id: "townclock" };

export function hasFileAccess(): boolean {
  return "showSaveFilePicker" in window;
}

export function isError(error: unknown, name: string): boolean {
  return error instanceof DOMException && error.name === name;
}

/** A root that the page made goes in the folder that its parts are in, if the page has that. */
function homeBeside({ path }: Source, sources: readonly Source[]): Home | undefined {
  const part = sources.find((source) => source.home && `/${source.home.path}`.endsWith(`/${source.path}`));
  return part?.home && { ...part.home, path: part.home.path.slice(0, -part.path.length) + path };
}

export function knownHomes({ sources }: Content): Homes {
  return new Map(
    sources.flatMap((source): [string, Home][] => {
      const home = source.home ?? (source.isGenerated ? homeBeside(source, sources) : undefined);
      return home ? [[source.path, home]] : [];
    }),
  );
}

/** The folder that a path's file is in, and its name there. */
export async function placeBelow(
  top: FileSystemDirectoryHandle,
  path: string,
  create: boolean,
): Promise<{ folder: FileSystemDirectoryHandle; name: string }> {
  const steps = path.split("/");
  let folder = top;
  for (const step of steps.slice(0, -1)) folder = await folder.getDirectoryHandle(step, { create });
  return { folder, name: steps.at(-1) as string };
}

/** Undefined if there is no such file. */
export async function fileAt(top: FileSystemHandle, path: string): Promise<File | undefined> {
  try {
    if (top.kind === "file") return await (top as FileSystemFileHandle).getFile();
    const { folder, name } = await placeBelow(top as FileSystemDirectoryHandle, path, false);
    return await (await folder.getFileHandle(name)).getFile();
  } catch (error) {
    if (isError(error, "NotFoundError")) return undefined;
    throw error;
  }
}

/** False if the browser no longer has one of them. Throws if the user, or the browser, says no. */
export async function askPermissionToWrite(homes: readonly Home[]): Promise<boolean> {
  for (const id of new Set(homes.map(({ handleId }) => handleId))) {
    const handle = await findHandle(id);
    if (!handle) return false;
    const answer = await handle.requestPermission({ mode: "readwrite" }).catch((error: unknown) => {
      // The browser allows one permission prompt for each key press or click.
      if (isError(error, "SecurityError"))
        throw new Error(`Save again, so that the browser can ask about ${handle.name}.`);
      throw error;
    });
    if (answer !== "granted") throw new Error(`The browser was not allowed to write to ${handle.name}.`);
  }
  return true;
}

/** `cut` is how much of the start of each path is above the handle. */
function destinationAt(handle: FileSystemHandle, content: Content, cut = 0): Destination {
  const handleId = keepHandle(handle);
  const homeOf = (path: string): Home => ({ handleId, path: handle.kind === "file" ? "" : path.slice(cut) });
  return { name: handle.name, homes: new Map(filesOf(content).map(({ path }) => [path, homeOf(path)])) };
}

export function isOneFile(content: Content): boolean {
  return filesOf(content).length === 1;
}

function sharedFolder(content: Content): string {
  return commonFolder(filesOf(content).map(({ path }) => path));
}

/** Asks for the file or the folder that the tab was opened from. Rejects with an AbortError if that is dismissed. */
export async function pickOriginals(content: Content): Promise<Destination> {
  if (isOneFile(content)) return destinationAt((await window.showOpenFilePicker(PICKER))[0], content);
  const folder = await window.showDirectoryPicker({ ...PICKER, mode: "readwrite" });
  const { path } = filesOf(content).find(({ isGenerated }) => !isGenerated) as Source;
  // A mod's paths start with its folder's name, so that folder will do, as will the one that holds it.
  const cuts = [...sharedFolder(content).matchAll(/\//g)].map(({ index }) => index + 1);
  for (const cut of [0, ...cuts]) if (await fileAt(folder, path.slice(cut))) return destinationAt(folder, content, cut);
  throw new Error(`The folder ${folder.name} has no ${path.slice(cuts.at(-1))}.`);
}

/** As `pickOriginals`, for a place that the tab's files are not in yet. */
export async function pickNewPlace(content: Content, suggestedName: string): Promise<Destination> {
  if (isOneFile(content)) return destinationAt(await window.showSaveFilePicker({ ...PICKER, suggestedName }), content);
  // A path from a link could name a hidden file that some other tool acts on.
  const odd = filesOf(content).find(({ path }) => /(^|\/)[./]|[\\:]/.test(path));
  if (odd) throw new Error(`${odd.path} cannot be put in a folder under that name.`);
  const folder = await window.showDirectoryPicker({ ...PICKER, mode: "readwrite" });
  return destinationAt(folder, content, sharedFolder(content).length);
}
