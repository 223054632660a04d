// Converts the tabs that version 1 stored. Each was one "file:" record, and its one what-if was in its "view:" record.
import { promisifyRequest } from "idb-keyval";
import { newId } from "../state/ids.js";
import type { Content } from "../state/sources.js";
import { newWork } from "../state/work.js";
import { idsWithPrefix, readTab, readView, writeTab, writeView } from "./records.js";

interface FileRecord {
  version: number;
  name: string;
  content: Content;
  isFollowed: boolean;
}

/** Runs in one transaction, so a tab is never half converted, nor converted by two windows. */
export async function convertVersion1(store: IDBObjectStore): Promise<void> {
  for (const oldId of await idsWithPrefix(store, "file:")) {
    const { version, name, content, isFollowed } = await promisifyRequest<FileRecord>(store.get(`file:${oldId}`));
    if (version !== 1) continue;
    const { scenario = null, npcId = null, minute = null, seenAt = 0 } = (await readView(store, oldId)) ?? {};
    const whatIf = scenario && typeof scenario === "object" ? { id: newId(), name: "What-if", scenario } : undefined;
    // A window of version 1 that was left open may write a tab again after it was converted.
    const id = (await readTab(store, oldId)) ? newId() : oldId;
    writeTab(store, id, { ...newWork(name, content, isFollowed ? name : null), whatIfs: whatIf ? [whatIf] : [] });
    writeView(store, id, { scenario: whatIf ? null : scenario, whatIfId: whatIf?.id ?? null, npcId, minute, seenAt });
    store.delete(`file:${oldId}`);
  }
}
