/** Reads a git repository's objects, all through one `git cat-file`. */
import { spawn, spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { MAX_DOCUMENT_SIZE } from "../../node/disk.js";
import { CommandError } from "../exit.js";

export interface GitObject {
  id: string;
  /** Cut one byte past the core's size limit. */
  bytes: Buffer;
}

export interface Repository {
  /** The real path of the working tree. */
  folder: string;
  /** Undefined if the name is not that of one object. Wait for each answer before the next call. */
  read(name: string): Promise<GitObject | undefined>;
  /** A blob as a checkout would write it at a path, through the repository's filters. */
  checkOut(id: string, path: string): Buffer;
  close(): void;
}

const NEWLINE = 0x0a;

/** A hook may be given GIT_DIR alone, and git would then take whichever folder it is run in for the working tree. */
const env = { ...process.env, GIT_DIR: process.env.GIT_WORK_TREE && process.env.GIT_DIR, LC_ALL: "C" };

/** `action` completes "cannot …". */
function git(folder: string, args: string[], action: string): Buffer {
  const options = { env, maxBuffer: MAX_DOCUMENT_SIZE };
  const { error, status, stdout, stderr } = spawnSync("git", ["-C", folder, ...args], options);
  if (status === 0) return stdout;
  if ((error as NodeJS.ErrnoException | undefined)?.code === "ENOENT") {
    throw new CommandError("--base needs git, which is not on the PATH");
  }
  throw new CommandError(`cannot ${action}: ${error?.message ?? causeIn(stderr.toString())}`);
}

function causeIn(stderr: string): string {
  if (stderr.includes("not a git repository")) return "it is not in a git repository";
  return `git says: ${/^fatal: (.*)/m.exec(stderr)?.[1] ?? stderr.trim()}`;
}

/** Takes lines and runs of bytes from a stream. Each gives undefined if the stream ends first. */
function streamReader(stream: AsyncIterable<Buffer>): {
  line(): Promise<string | undefined>;
  bytes(count: number, keep: number): Promise<Buffer | undefined>;
} {
  const chunks = stream[Symbol.asyncIterator]();
  let pending: Buffer = Buffer.alloc(0);

  async function readMore(): Promise<boolean> {
    const { done, value } = await chunks.next();
    if (!done) pending = Buffer.concat([pending, value]);
    return !done;
  }

  return {
    async line() {
      while (!pending.includes(NEWLINE)) if (!(await readMore())) return undefined;
      const end = pending.indexOf(NEWLINE);
      const line = pending.toString("utf8", 0, end);
      pending = pending.subarray(end + 1);
      return line;
    },
    async bytes(count, keep) {
      const kept = Buffer.allocUnsafe(keep);
      for (let taken = 0; taken < count; ) {
        if (pending.length === 0 && !(await readMore())) return undefined;
        const piece = pending.subarray(0, count - taken);
        if (taken < keep) piece.copy(kept, taken);
        taken += piece.length;
        pending = pending.subarray(piece.length);
      }
      return kept;
    },
  };
}

/** The repository that a folder is in. `name` is what errors call the town. */
export function openRepository(inside: string, name: string): Repository {
  const action = `read the history of ${name}`;
  const topLevel = git(inside, ["rev-parse", "--show-toplevel"], action).toString();
  const folder = realpathSync.native(topLevel.replace(/\n$/, ""));
  const child = spawn("git", ["-C", folder, "cat-file", "--batch"], { env });
  const output = streamReader(child.stdout);
  const complaints = child.stderr.toArray();
  // If git has stopped, the end of its output says so.
  child.stdin.on("error", () => {});

  async function stopped(): Promise<never> {
    throw new CommandError(`cannot ${action}: ${causeIn((await complaints).join(""))}`);
  }

  return {
    folder,
    async read(objectName) {
      child.stdin.write(`${objectName}\n`);
      const [, id, size] = /^([\da-f]+) \w+ (\d+)$/.exec((await output.line()) ?? (await stopped())) ?? [];
      if (id === undefined) return undefined;
      const bytes = await output.bytes(Number(size) + 1, Math.min(Number(size), MAX_DOCUMENT_SIZE + 1));
      return { id, bytes: bytes ?? (await stopped()) };
    },
    checkOut: (id, path) => git(folder, ["cat-file", "--filters", `--path=${path}`, id], `read the old ${path}`),
    close: () => void child.stdin.end(),
  };
}
