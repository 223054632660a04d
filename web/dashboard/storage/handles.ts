// Keeps the browser's handles of files and folders, as "handle:" records. They are apart from the tabs that name them,
// so a browser that cannot store one still stores the work; the next save then asks for the file again.
import { delMany, get, set } from "idb-keyval";
import { newId } from "../state/ids.js";
import type { Workspace } from "../state/workspace.js";
import { idsWithPrefix, openStore } from "./records.js";

const PREFIX = "handle:";

const store = openStore();
const handles = new Map<string, Promise<FileSystemHandle | undefined>>();

/** Returns the id that finds it again, in any window. */
export function keepHandle(coming: FileSystemHandle | Promise<FileSystemHandle | null>): string {
  const id = newId();
  const handle = Promise.resolve(coming).then(
    (given) => given ?? undefined,
    () => undefined,
  );
  handles.set(id, handle);
  handle.then((given) => given && set(PREFIX + id, given, store)).catch(() => {});
  return id;
}

export function findHandle(id: string): Promise<FileSystemHandle | undefined> {
  const handle = handles.get(id) ?? get<FileSystemHandle>(PREFIX + id, store).catch(() => undefined);
  handles.set(id, handle);
  return handle;
}

export async function forgetUnusedHandles(workspace: Workspace): Promise<void> {
  const stored = await store("readonly", (records) => idsWithPrefix(records, PREFIX)).catch(() => []);
  const used = new Set(workspace.all.flatMap(({ content }) => content.sources.map(({ home }) => home?.handleId)));
  const unused = stored.filter((id) => !used.has(id) && !handles.has(id)).map((id) => PREFIX + id);
  if (unused.length > 0) await delMany(unused, store).catch(() => {});
}
