// Collects files from the browser's file dialog or from a drop, including those inside folders.
import { isMapFile } from "../../../wasm/maps/is-map.js";
import { couldBePart } from "../../../wasm/tables/is-table.js";
import { isJsonLines } from "../state/paths.js";
import type { OpenedFile } from "../state/sources.js";
import { keepHandle } from "../storage/handles.js";

export interface PickedFile extends Pick<OpenedFile, "isFromDisk" | "home"> {
  /** With its folders, when a folder was given. */
  path: string;
  file: File;
}

/** With the lock files that Excel keeps beside an open workbook. */
const HIDDEN_OR_PACKAGES = /\/(\.|~\$|node_modules\/)/;

/** In a folder, only JSON files, tables, maps and logs are read. A file given by itself is read whatever its name. */
function isWanted(path: string): boolean {
  return (
    !path.includes("/") ||
    ((couldBePart(path) || isMapFile(path) || isJsonLines(path)) && !HIDDEN_OR_PACKAGES.test(path))
  );
}

export function fromList(files: Iterable<File>): PickedFile[] {
  return [...files]
    .map((file) => ({ path: file.webkitRelativePath || file.name, file, isFromDisk: true }))
    .filter(({ path }) => isWanted(path));
}

/** Shows the browser's dialog. Never settles if the dialog is dismissed. */
export function askForFiles(what: "files" | "folder"): Promise<PickedFile[]> {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    webkitdirectory: what === "folder",
  });
  input.click();
  return new Promise((resolve) => input.addEventListener("change", () => resolve(fromList(input.files ?? []))));
}

async function filesBelow(entry: FileSystemEntry): Promise<PickedFile[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    if (!isWanted(path)) return [];
    return [
      { path, file: await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)) },
    ];
  }
  if (HIDDEN_OR_PACKAGES.test(`${path}/`)) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[] = [];
  // A reader gives a folder's entries a batch at a time, and an empty batch at the end.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.map(filesBelow))).flat());
  }
}

/** Opening does not wait for the handle, which the browser may ask about or withhold. */
function handleIdOf(item: DataTransferItem): string | undefined {
  return item.getAsFileSystemHandle && keepHandle(item.getAsFileSystemHandle());
}

async function filesOfItem(item: DataTransferItem): Promise<PickedFile[]> {
  // An item can be read only during its event, so before any wait.
  const [entry, file, handleId] = [item.webkitGetAsEntry(), item.getAsFile(), handleIdOf(item)];
  const picked = entry?.isDirectory ? await filesBelow(entry) : fromList(file ? [file] : []);
  return picked.map((found) => {
    const path = found.path.split("/").slice(1).join("/");
    return { ...found, isFromDisk: true, home: handleId === undefined ? undefined : { handleId, path } };
  });
}

export async function fromDrop({ items }: DataTransfer): Promise<PickedFile[]> {
  return (await Promise.all([...items].filter(({ kind }) => kind === "file").map(filesOfItem))).flat();
}
