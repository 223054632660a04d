import { createStore, delMany, entries, get, set, type UseStore, update } from "idb-keyval";
import { errorText } from "../../views/words.js";
import { notify } from "./notices.js";
import { Session, type Viewpoint } from "./session.js";
import { type Content, isEdited } from "./sources.js";

/** A record of any other version is left as it is, for the release that wrote it. */
const VERSION = 1;

/** Writing more characters than this at every key would slow typing, so such writes rest in between. */
const LARGE = 200_000;
const REST_MS = 1000;

interface FileRecord {
  version: number;
  /** New at each write, to notice another window's. */
  revision: string;
  name: string;
  content: Content;
  isFollowed: boolean;
}

/** Kept apart from the text, so that moving the playhead writes little. */
interface ViewRecord extends Viewpoint {
  version: number;
  /** When the tab was last in front. */
  seenAt: number;
}

interface Slot {
  /** Sorts in the order of opening. */
  id: string;
  file?: FileRecord;
  view?: string;
  isWriting?: boolean;
}

let opened = 0;

function newId(): string {
  return `${Date.now().toString(36)}-${(opened++).toString(36).padStart(4, "0")}-${Math.random().toString(36).slice(2)}`;
}

function holdsOthersEdits(stored: FileRecord | undefined, { file }: Slot): boolean {
  return stored !== undefined && stored.revision !== file?.revision && isEdited(stored.content);
}

/** Keeps the open tabs in this browser. Each page of a site, and each report, has its own. */
export class Storage {
  #store: UseStore | undefined;
  #hasFailed = false;
  #front: Session | undefined;
  readonly #slots = new Map<Session, Slot>();

  /** True while closing the page would lose edits. */
  get isBehind(): boolean {
    return [...this.#slots].some(([{ content }, slot]) => slot.file?.content !== content && isEdited(content));
  }

  async load(): Promise<{ sessions: Session[]; front: Session | undefined }> {
    let latest = 0;
    try {
      this.#store = createStore(`townclock:${location.pathname.replace(/index\.html$/, "")}`, "tabs");
      const records = new Map(await entries<string, FileRecord & ViewRecord>(this.#store));
      for (const [key, file] of records) {
        if (!key.startsWith("file:") || file.version !== VERSION) continue;
        const id = key.slice("file:".length);
        const view = records.get(`view:${id}`);
        const session = new Session(file.name, file.content, file.isFollowed, view);
        this.#slots.set(session, { id, file });
        if (view && view.seenAt > latest) [latest, this.#front] = [view.seenAt, session];
      }
    } catch {
      // A browser that keeps nothing is worth a warning only once there is an edit to lose.
      this.#store = undefined;
    }
    return { sessions: [...this.#slots.keys()], front: this.#front };
  }

  /** Writes whatever has changed since the last call. */
  save(sessions: readonly Session[], front: Session): void {
    for (const [session, slot] of this.#slots) {
      if (sessions.includes(session)) continue;
      this.#slots.delete(session);
      this.#forget(slot).catch((error) => this.#fail(error));
    }
    for (const session of sessions) {
      const slot = this.#slots.get(session) ?? { id: newId() };
      this.#slots.set(session, slot);
      if (session === front && front !== this.#front) slot.view = undefined;
    }
    this.#front = front;
    for (const [session, slot] of this.#slots) void this.#write(session, slot);
  }

  async #forget(slot: Slot): Promise<void> {
    if (!this.#store) return;
    const stored = await get<FileRecord>(`file:${slot.id}`, this.#store);
    if (!holdsOthersEdits(stored, slot)) await delMany([`file:${slot.id}`, `view:${slot.id}`], this.#store);
  }

  async #write(session: Session, slot: Slot): Promise<void> {
    if (slot.isWriting || this.#hasFailed) return;
    if (!this.#store) return isEdited(session.content) ? this.#fail("storage is turned off") : undefined;
    slot.isWriting = true;
    try {
      while (
        this.#slots.has(session) &&
        ((await this.#writeFile(session, slot)) || (await this.#writeView(session, slot)))
      );
    } catch (error) {
      this.#fail(error);
    }
    slot.isWriting = false;
  }

  async #writeFile({ name, content, isFollowed }: Session, slot: Slot): Promise<boolean> {
    const last = slot.file;
    if (last?.name === name && last.content === content && last.isFollowed === isFollowed) return false;
    const file: FileRecord = { version: VERSION, revision: newId(), name, content, isFollowed };
    let clashes = false;
    const replace = (stored?: FileRecord): FileRecord => {
      clashes = holdsOthersEdits(stored, slot);
      return clashes && stored ? stored : file;
    };
    await update(`file:${slot.id}`, replace, this.#store);
    if (clashes) {
      Object.assign(slot, { id: newId(), file: undefined, view: undefined });
      notify(`${name} was also edited in another window. Both versions are kept: reload to see them.`, { stays: true });
    } else {
      slot.file = file;
      const size = content.sources.reduce((sum, { text }) => sum + text.length, 0);
      if (size > LARGE) await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    return true;
  }

  async #writeView(session: Session, slot: Slot): Promise<boolean> {
    if (session.playback.playing) return false;
    const view = JSON.stringify(session.viewpoint);
    if (view === slot.view) return false;
    slot.view = view;
    const seenAt = session === this.#front ? Date.now() : 0;
    await set(`view:${slot.id}`, { version: VERSION, seenAt, ...session.viewpoint } satisfies ViewRecord, this.#store);
    return true;
  }

  #fail(error: unknown): void {
    this.#hasFailed = true;
    notify(`This browser cannot keep your work (${errorText(error)}). Download it before you leave.`, { stays: true });
  }
}
