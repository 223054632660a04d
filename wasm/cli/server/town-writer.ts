/**
 * Writes the page's saves. A path from the page is only looked up among the town's parts as they are on the disk now,
 * and never reaches the file system.
 */
import { createHash } from "node:crypto";
import { accessSync, constants, realpathSync, type Stats, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Part } from "../../api/index.js";
import type { FileToSave, PageSave, SaveRequest, SaveResult } from "../../api/sent-town.js";
import { MAX_DOCUMENT_SIZE, readBytes } from "../../node/disk.js";
import { causeOf } from "../../node/file-error.js";
import { statOf, withSlashes } from "../../node/paths.js";
import { isWorkbook } from "../../tables/is-table.js";
import { isExpected } from "../exit.js";
import { openTown, type Town } from "../files/town.js";
import { Replacement } from "../files/write.js";
import { partsBySentPath } from "./pack-town.js";
import type { FollowedTown } from "./watch.js";

const ANYONE_WRITES = 0o222;

/** Its message completes a sentence that starts with the file's path. */
class Obstacle extends Error {}

interface Write extends FileToSave {
  bytes: Buffer;
  realPath: string;
  replacement: Replacement;
}

function digestOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/** Renaming over a file needs no permission to write it, and some version control marks a locked file this way. */
function requireWritable(path: string, { mode }: Stats): void {
  if (!(mode & ANYONE_WRITES)) throw new Obstacle("is read-only");
  accessSync(path, constants.W_OK);
}

function planWrite(file: FileToSave, part: Part | undefined, town: Town): Write {
  // A link that leads out of the town, or to another of its parts, has no bytes.
  const realPath = part?.content instanceof Uint8Array && realpathSync.native(part.path);
  if (!realPath || !town.realPaths.has(realPath))
    throw new Obstacle("was deleted or moved, or is not one of the town's files");
  if (isWorkbook(file.path)) throw new Obstacle("is a workbook, which only a spreadsheet can write");
  const bytes = Buffer.from(file.base64, "base64");
  if (bytes.length > MAX_DOCUMENT_SIZE) throw new Obstacle("would be larger than the limit of 64 MiB");
  return { ...file, bytes, realPath, replacement: new Replacement(realPath) };
}

/** False if the file holds the new bytes already, as when two windows save at once. */
function isDue({ realPath, bytes, replaces }: Write): boolean {
  const current = readBytes(realPath);
  if (current.equals(bytes)) return false;
  if (digestOf(current) !== replaces) throw new Obstacle("has changed on disk since your edits began");
  return true;
}

function prepare({ realPath, bytes, replacement }: Write): void {
  const stats = statSync(realPath);
  requireWritable(realPath, stats);
  replacement.prepare(bytes, stats);
}

/** Writes none unless all can be. It never waits, so nothing else that this process does can come between its steps. */
function writeAll(
  files: readonly FileToSave[],
  parts: ReadonlyMap<string, Part>,
  town: Town,
): { saved: Write[]; problems: string[] } {
  const problems: string[] = [];
  const attempt = <Value>({ path }: FileToSave, step: () => Value): Value | undefined => {
    try {
      return step();
    } catch (error) {
      problems.push(`${path} ${error instanceof Obstacle ? error.message : `cannot be written: ${causeOf(error)}`}.`);
    }
  };
  const writes = files.flatMap((file) => attempt(file, () => planWrite(file, parts.get(file.path), town)) ?? []);
  const due = writes.filter((write) => attempt(write, () => isDue(write)));
  try {
    for (const write of due) attempt(write, () => prepare(write));
    // Flushing takes long enough for another program to save.
    if (problems.length === 0) for (const write of due) attempt(write, () => isDue(write));
    if (problems.length > 0) return { saved: [], problems };
    const failed = due.filter((write) => problems.length > 0 || !attempt(write, () => commit(write)));
    return { saved: writes.filter((write) => !failed.includes(write)), problems };
  } finally {
    for (const { replacement } of due) replacement.cleanUp();
  }
}

function commit({ replacement }: Write): true {
  replacement.commit();
  return true;
}

export class TownWriter {
  /** The last save of each file, by its part's path, until the file is seen to hold something else. */
  readonly #saves = new Map<string, { tabId: string; digest: string }>();

  constructor(private readonly followed: FollowedTown) {}

  /** Which of the files are still as a page saved them. */
  savesIn(town: Town): PageSave[] {
    if (this.#saves.size === 0) return [];
    return [...partsBySentPath(this.followed.engine, town)].flatMap(([path, part]) => {
      const save = this.#saves.get(part.path);
      if (save && part.content instanceof Uint8Array && digestOf(part.content) === save.digest)
        return { path, tabId: save.tabId };
      this.#saves.delete(part.path);
      return [];
    });
  }

  async save({ town: meant, tabId, files }: SaveRequest): Promise<SaveResult> {
    const { engine, file } = this.followed;
    const refusal = (problem: string): SaveResult => ({ saved: [], problems: [problem], leftOut: [] });
    if (meant !== withSlashes(resolve(file))) return refusal(`The server now follows another town, ${file}.`);
    const town = await this.#open();
    if (town instanceof Error)
      return refusal(statOf(file) ? `The town cannot be read (${town.message}).` : `${file} was deleted or moved.`);
    const parts = partsBySentPath(engine, town);
    const { saved, problems } = writeAll(files, parts, town);
    for (const { path, bytes } of saved)
      this.#saves.set((parts.get(path) as Part).path, { tabId, digest: digestOf(bytes) });
    const leftOut = saved.length > 0 ? await this.#noLongerIncluded(parts) : [];
    return { saved: saved.map(({ path }) => path), problems, leftOut };
  }

  async #noLongerIncluded(parts: ReadonlyMap<string, Part>): Promise<string[]> {
    const town = await this.#open();
    if (town instanceof Error) return [];
    const kept = new Set(town.parts.map(({ path }) => path));
    return [...parts].flatMap(([path, part]) => (kept.has(part.path) ? [] : path));
  }

  #open(): Promise<Town | Error> {
    const { engine, file, root } = this.followed;
    return openTown(engine, file, { root }).catch((error: unknown) => {
      if (isExpected(error)) return error;
      throw error;
    });
  }
}
