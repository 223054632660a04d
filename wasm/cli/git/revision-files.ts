/** The files of a git revision, at the paths that a checkout would give them. */
import { basename, dirname, join, relative, resolve } from "node:path";
import { FileError } from "../../node/file-error.js";
import type { FileSystem, FolderEntry, Target } from "../../node/file-system.js";
import { isInside, withSlashes } from "../../node/paths.js";
import type { GitObject, Repository } from "./repository.js";

/** Of kind `other` is a submodule. */
interface TreeEntry extends FolderEntry {
  id: string;
}
type Found = TreeEntry & Target;

const KINDS: Record<string, TreeEntry["kind"]> = { "40000": "folder", "120000": "link", "160000": "other" };
/** As many as Linux follows. */
const MAX_LINKS = 40;
const LFS_POINTER = Buffer.from("version https://git-lfs.github.com/spec/");

/** A tree is a run of "MODE NAME", a zero byte, and an id in binary. */
function parseTree({ id, bytes }: GitObject): Map<string, TreeEntry> {
  const entries = new Map<string, TreeEntry>();
  for (let start = 0; start < bytes.length; ) {
    const nameStart = bytes.indexOf(" ", start) + 1;
    const idStart = bytes.indexOf(0, nameStart) + 1;
    const end = idStart + id.length / 2;
    const name = bytes.toString("utf8", nameStart, idStart - 1);
    const kind = KINDS[bytes.toString("latin1", start, nameStart - 1)] ?? "file";
    entries.set(name, { name, kind, id: bytes.toString("hex", idStart, end) });
    start = end;
  }
  return entries;
}

function isLfsPointer(bytes: Buffer): boolean {
  return bytes.subarray(0, LFS_POINTER.length).equals(LFS_POINTER);
}

export class RevisionFiles implements FileSystem {
  private readonly trees = new Map<string, Map<string, TreeEntry>>();

  /** `absolute` gives the place in or around the working tree that a path, as it was typed, stands for. */
  constructor(
    private readonly repository: Repository,
    private readonly revision: string,
    private readonly treeId: string,
    private readonly absolute: (path: string) => string,
  ) {}

  find(path: string): Promise<Target | undefined> {
    return this.lookUp(this.absolute(path), { links: 0 });
  }

  async list({ realPath }: Target): Promise<FolderEntry[]> {
    const folder = await this.lookUp(realPath, { links: 0 });
    return folder?.id ? [...(await this.entriesOf(folder)).values()] : [];
  }

  async read({ realPath }: Target, path: string): Promise<Buffer> {
    const { id } = (await this.lookUp(realPath, { links: 0 })) as Found;
    const { bytes } = await this.object(id, path);
    if (!isLfsPointer(bytes)) return bytes;
    const checkedOut = this.repository.checkOut(id, withSlashes(relative(this.repository.folder, realPath)));
    if (isLfsPointer(checkedOut)) throw this.unreadable(path, "it is kept in Git LFS, which did not give it");
    return checkedOut;
  }

  /** A folder above the repository is found with no id, and holds nothing but the way down to it. */
  private async lookUp(realPath: string, followed: { links: number }): Promise<Found | undefined> {
    const name = basename(realPath);
    const top = this.repository.folder;
    if (isInside(realPath, top)) return { name, kind: "folder", realPath, id: realPath === top ? this.treeId : "" };
    if (!isInside(top, realPath)) return undefined;
    const folder = await this.lookUp(dirname(realPath), followed);
    if (folder?.kind === "other") throw this.unreadable(relative(top, realPath), "it is in a submodule");
    const entry = folder?.kind === "folder" && (await this.entriesOf(folder)).get(name);
    if (!entry) return undefined;
    if (entry.kind !== "link") return { ...entry, kind: entry.kind, realPath: join(folder.realPath, name) };
    if (++followed.links > MAX_LINKS) return undefined;
    const target = (await this.object(entry.id, name)).bytes.toString();
    return this.lookUp(resolve(folder.realPath, target), followed);
  }

  private async entriesOf({ id, name }: Found): Promise<Map<string, TreeEntry>> {
    const entries = this.trees.get(id) ?? parseTree(await this.object(id, name));
    this.trees.set(id, entries);
    return entries;
  }

  private async object(id: string, path: string): Promise<GitObject> {
    const object = await this.repository.read(id);
    if (!object) throw this.unreadable(path, "this clone does not have it");
    return object;
  }

  private unreadable(path: string, cause: string): FileError {
    return new FileError(`cannot read ${path} in ${this.revision}: ${cause}`);
  }
}
