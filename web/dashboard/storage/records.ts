// How tabs are laid out in IndexedDB, in one database for each page address. A tab has a "tab:" record, a "source:"
// record for each file, so that typing writes only that file, and a "view:" record for the playhead. Every write gives
// the tab a new revision, and is refused unless the writer has seen the one before. A deleted tab leaves a "deleted:"
// record, so that other windows can tell a deletion from storage that the browser cleared.
import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import { newId } from "../state/ids.js";
import { sameJson } from "../state/memo.js";
import type { ViewState } from "../state/session.js";
import type { Content, Source } from "../state/sources.js";
import type { Work } from "../state/work.js";

/** Records of a later version are left untouched, for the release that wrote them. */
const VERSION = 2;

interface TabRecord extends Omit<Work, "content"> {
  version: number;
  revision: string;
  kind: Content["kind"];
  /** The key of each file's record. A changed file gets a new key. */
  sourceKeys: string[];
}

export interface ViewRecord extends ViewState {
  /** When the tab was last the front one. */
  seenAt: number;
}

/** A tab as this window last read or wrote it. */
export interface StoredTab {
  revision: string;
  work: Work;
  sourceKeys: readonly string[];
}

export function databaseName(): string {
  return `townclock:${location.pathname.replace(/index\.html$/, "")}`;
}

export function openStore(): UseStore {
  return createStore(databaseName(), "tabs");
}

export async function idsWithPrefix(store: IDBObjectStore, prefix: string): Promise<string[]> {
  const keys = await promisifyRequest(store.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`)));
  return keys.map((key) => String(key).slice(prefix.length));
}

export function tabIds(store: IDBObjectStore): Promise<string[]> {
  return idsWithPrefix(store, "tab:");
}

/** Whatever has not changed since `known` is reused from it, and keeps its identity. */
export async function readTab(store: IDBObjectStore, id: string, known?: StoredTab): Promise<StoredTab | undefined> {
  const record = await promisifyRequest<TabRecord | undefined>(store.get(`tab:${id}`));
  if (record?.version !== VERSION) return undefined;
  if (record.revision === known?.revision) return known;
  const { revision, kind, sourceKeys, name, origin, closedAt } = record;
  const knownSources = new Map(known?.sourceKeys.map((key, index) => [key, known.work.content.sources[index]]));
  const sources = await Promise.all(
    sourceKeys.map((key) => knownSources.get(key) ?? promisifyRequest<Source>(store.get(key))),
  );
  const isSameContent = known?.work.content.kind === kind && sameJson(known.sourceKeys, sourceKeys);
  const content = isSameContent ? known.work.content : { kind, sources };
  const whatIfs = record.whatIfs.map((read) => known?.work.whatIfs.find((old) => sameJson(old, read)) ?? read);
  const log = sameJson(known?.work.log, record.log) ? known?.work.log : record.log;
  return { revision, sourceKeys, work: { name, content, whatIfs, log, origin, closedAt } };
}

export function writeTab(store: IDBObjectStore, id: string, work: Work, known?: StoredTab): StoredTab {
  const { content, ...rest } = work;
  const knownKeys = new Map(known?.work.content.sources.map((source, index) => [source, known.sourceKeys[index]]));
  const sourceKeys = content.sources.map((source) => {
    const knownKey = knownKeys.get(source);
    const key = knownKey ?? `source:${newId()}`;
    if (!knownKey) store.put(source, key);
    knownKeys.delete(source);
    return key;
  });
  for (const unused of knownKeys.values()) store.delete(unused as string);
  const revision = newId();
  store.put({ ...rest, version: VERSION, revision, kind: content.kind, sourceKeys } satisfies TabRecord, `tab:${id}`);
  return { revision, work, sourceKeys };
}

export function deleteTab(store: IDBObjectStore, id: string, known: StoredTab): void {
  for (const key of [`tab:${id}`, `view:${id}`, ...known.sourceKeys]) store.delete(key);
  store.put({ version: VERSION }, `deleted:${id}`);
}

/** True if a tab that was stored is gone, and no window deleted it. */
export async function wasCleared(store: IDBObjectStore, id: string): Promise<boolean> {
  const counts = await Promise.all([`tab:${id}`, `deleted:${id}`].map((key) => promisifyRequest(store.count(key))));
  return counts.every((count) => count === 0);
}

export function readView(store: IDBObjectStore, id: string): Promise<ViewRecord | undefined> {
  return promisifyRequest(store.get(`view:${id}`));
}

export function writeView(store: IDBObjectStore, id: string, view: ViewRecord): void {
  store.put({ ...view, version: VERSION }, `view:${id}`);
}
