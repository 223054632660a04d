// Has a tab's files written, by whatever means, and brings the tab up to date with what was.
import type { SaveResult } from "../../../wasm/api/sent-town.js";
import { bytesUnlessPlain } from "../files/encode.js";
import { afterOwnSave } from "../state/saves.js";
import type { Session } from "../state/session.js";
import { type Content, haveSameOriginal, mapSources, type Source } from "../state/sources.js";
import type { Homes } from "./homes.js";
import { inTurn } from "./write-queue.js";

export interface Writer {
  /** Which of the tab's files to write. */
  choose(content: Content): Source[];
  write(sources: readonly Source[]): Promise<SaveResult>;
  /** Where they go, if the tab is to remember that. */
  homes?: Homes;
}

export interface Written extends SaveResult {
  /** The files that were to be written, as they were then. */
  sources: readonly Source[];
}

/** No text changes, so what was typed during the write stays, and so does the undo history. */
function afterWriting(content: Content, { sources, saved, leftOut }: Written, homes: Homes | undefined): Content {
  const [savedPaths, leftOutPaths] = [new Set(saved), new Set(leftOut)];
  const sent = new Map(sources.filter(({ path }) => savedPaths.has(path)).map((source) => [source.path, source]));
  return mapSources(content, (source) => {
    const [written, home] = [sent.get(source.path), homes?.get(source.path)];
    let next = source;
    // Another window may have seen this save, or a later one, already.
    if (written && !written.bytes && haveSameOriginal(source, written))
      next = afterOwnSave(source, { text: written.text, savedBytes: bytesUnlessPlain(written) });
    if (home && home !== source.home && !next.isGenerated) next = { ...next, home, isFromDisk: true };
    return leftOutPaths.has(source.path) ? { ...next, isLeftOut: true } : next;
  });
}

export function writeTab(session: Session, { choose, write, homes }: Writer): Promise<Written> {
  return inTurn(async () => {
    const sources = choose(session.content);
    if (sources.length === 0) return { sources, saved: [], problems: [], leftOut: [] };
    const written = { ...(await write(sources)), sources };
    if (written.saved.length > 0) session.update({ content: afterWriting(session.content, written, homes) });
    return written;
  });
}
