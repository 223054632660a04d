// Keeps the bytes of games' logs, as "log:" records. They are apart from the tabs that name them, so typing never
// writes one again, and a browser with no room for one still stores the work.
import { delMany, get, set } from "idb-keyval";
import type { Workspace } from "../state/workspace.js";
import { idsWithPrefix, openStore } from "./records.js";

const PREFIX = "log:";

const store = openStore();
const logs = new Map<string, Blob>();
const beingWritten = new Set<string>();

/** If it rejects, this window has the log all the same. */
export async function keepLog(id: string, log: Blob): Promise<void> {
  logs.set(id, log);
  beingWritten.add(id);
  await set(PREFIX + id, log, store).finally(() => beingWritten.delete(id));
}

export async function findLog(id: string): Promise<Blob | undefined> {
  const log = logs.get(id) ?? (await get<Blob>(PREFIX + id, store).catch(() => undefined));
  if (log) logs.set(id, log);
  return log;
}

export async function forgetUnusedLogs(workspace: Workspace): Promise<void> {
  const stored = await store("readonly", (records) => idsWithPrefix(records, PREFIX)).catch(() => []);
  const used = new Set([...workspace.all.map(({ work }) => work.log?.fileId), ...beingWritten]);
  const unused = [...stored, ...logs.keys()].filter((id) => !used.has(id));
  for (const id of unused) logs.delete(id);
  const keys = unused.map((id) => PREFIX + id);
  if (keys.length > 0) await delMany(keys, store).catch(() => {});
}
