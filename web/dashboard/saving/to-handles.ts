// Saves through the browser's file access. It writes to a temporary file, which takes the real one's place on closing.
import type { SaveResult } from "../../../wasm/api/sent-town.js";
import { errorText } from "../../views/labels.js";
import { bytesOf, originalBytesOf } from "../files/encode.js";
import { areSameBytes, type Home, type Source } from "../state/sources.js";
import { findHandle } from "../storage/handles.js";
import { fileAt, type Homes, isError, placeBelow } from "./homes.js";

/** Its message completes a sentence that starts with the file's path. */
class Obstacle extends Error {}

class Write {
  readonly #bytes: Uint8Array;
  /** What may be replaced; undefined where there must be no file. */
  #expected: Uint8Array | undefined;
  #stream: FileSystemWritableFileStream | undefined;
  #removeNewFile: (() => Promise<void>) | undefined;

  constructor(
    readonly source: Source,
    private readonly top: FileSystemHandle,
    private readonly path: string,
    private readonly isNew: boolean,
  ) {
    this.#bytes = bytesOf(source);
    this.#expected = isNew ? undefined : originalBytesOf(source);
  }

  /** False if the file holds the new bytes already. */
  async isDue(): Promise<boolean> {
    // The browser's own dialog has made this file, or asked whether to replace it.
    if (this.isNew && this.top.kind === "file") return true;
    const file = await fileAt(this.top, this.path);
    const current = file && new Uint8Array(await file.arrayBuffer());
    if (areSameBytes(current, this.#expected)) return true;
    if (areSameBytes(current, this.#bytes)) return false;
    if (!current) throw new Obstacle("was deleted or moved");
    throw new Obstacle(this.isNew ? "is in that folder already" : "has changed on disk since your edits began");
  }

  async prepare(): Promise<void> {
    this.#stream = await (await this.#file()).createWritable();
    await this.#stream.write(this.#bytes as BufferSource);
  }

  async commit(): Promise<void> {
    await this.#stream?.close();
    this.#stream = this.#removeNewFile = undefined;
  }

  async cleanUp(): Promise<void> {
    await this.#stream?.abort().catch(() => {});
    await this.#removeNewFile?.().catch(() => {});
  }

  async #file(): Promise<FileSystemFileHandle> {
    if (this.top.kind === "file") return this.top as FileSystemFileHandle;
    const create = this.isNew;
    const { folder, name } = await placeBelow(this.top as FileSystemDirectoryHandle, this.path, create);
    const file = await folder.getFileHandle(name, { create });
    if (create) {
      this.#expected = new Uint8Array();
      this.#removeNewFile = () => folder.removeEntry(name);
    }
    return file;
  }
}

function obstacleText(error: unknown): string {
  if (error instanceof Obstacle) return `${error.message}.`;
  if (isError(error, "NoModificationAllowedError")) return "is read-only, or in use.";
  return `cannot be written: ${errorText(error)}`;
}

/** Writes none unless all can be. With `areNew`, it makes the files. */
export async function writeToHomes(homes: Homes, sources: readonly Source[], areNew: boolean): Promise<SaveResult> {
  const problems: string[] = [];
  const attempt = <Value>({ source }: Write, step: Promise<Value>): Promise<Value | undefined> =>
    step.catch((error) => void problems.push(`${source.path} ${obstacleText(error)}`));
  const [saved, due]: [string[], Write[]] = [[], []];
  for (const source of sources) {
    const { handleId, path } = homes.get(source.path) as Home;
    const top = (await findHandle(handleId)) as FileSystemHandle;
    const write = new Write(source, top, path, areNew || source.isGenerated === true);
    const isDue = await attempt(write, write.isDue());
    if (isDue) due.push(write);
    else if (isDue === false) saved.push(source.path);
  }
  for (const write of due) if (problems.length === 0) await attempt(write, write.prepare());
  // Preparing takes long enough for another program to save.
  for (const write of due) if (problems.length === 0) await attempt(write, write.isDue());
  if (problems.length > 0) saved.length = 0;
  for (const write of due) {
    if (problems.length === 0) await attempt(write, write.commit());
    if (problems.length === 0) saved.push(write.source.path);
    await write.cleanUp();
  }
  return { saved, problems, leftOut: [] };
}
