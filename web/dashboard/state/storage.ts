// Keeps the open tabs in IndexedDB, in one database for each page address. A tab has a "file:" record for its text and
// a "view:" record for the playhead. If another window has edited the same tab, both versions are kept.
import { createStore, delMany, entries, get, set, type UseStore, update } from "idb-keyval";
import { errorText } from "../../views/labels.js";
import { notify } from "./notices.js";
import { Session, type ViewState } from "./session.js";
import { type Content, isEdited } from "./sources.js";

/** Records of any other version are left untouched, for the release that wrote them. */
const VERSION = 1;

/** Writing a longer text on every keystroke would slow typing, so there is a pause after each such write. */
const LARGE_TEXT_LENGTH = 200_000;
const LARGE_WRITE_PAUSE_MS = 1000;

interface FileRecord {
  version: number;
  /** Changes on every write, so that a write by another window can be detected. */
  revision: string;
  name: string;
  content: Content;
  isFollowed: boolean;
}

/** Kept apart from the text, so that moving the playhead writes little. */
interface ViewRecord extends ViewState {
  version: number;
  /** When the tab was last the active one. */
  seenAt: number;
}

interface StoredTab {
  /** Sorts in the order of opening. */
  id: string;
  file?: FileRecord;
  view?: string;
  isWriting?: boolean;
}

let idCounter = 0;

function newId(): string {
  const time = Date.now().toString(36);
  const sequence = (idCounter++).toString(36).padStart(4, "0");
  return `${time}-${sequence}-${Math.random().toString(36).slice(2)}`;
}

function isEditedElsewhere(stored: FileRecord | undefined, { file }: StoredTab): boolean {
  return stored !== undefined && stored.revision !== file?.revision && isEdited(stored.content);
}

export class TabStorage {
  #store: UseStore | undefined;
  #hasFailed = false;
  #active: Session | undefined;
  readonly #tabs = new Map<Session, StoredTab>();

  /** True while closing the page would lose edits. */
  get hasUnsavedEdits(): boolean {
    return [...this.#tabs].some(([{ content }, tab]) => tab.file?.content !== content && isEdited(content));
  }

  async load(): Promise<{ sessions: Session[]; active: Session | undefined }> {
    let latest = 0;
    try {
      this.#store = createStore(`townclock:${location.pathname.replace(/index\.html$/, "")}`, "tabs");
      const records = new Map(await entries<string, FileRecord & ViewRecord>(this.#store));
      for (const [key, file] of records) {
        if (!key.startsWith("file:") || file.version !== VERSION) continue;
        const id = key.slice("file:".length);
        const view = records.get(`view:${id}`);
        const session = new Session(file.name, file.content, file.isFollowed, view);
        this.#tabs.set(session, { id, file });
        if (view && view.seenAt > latest) {
          latest = view.seenAt;
          this.#active = session;
        }
      }
    } catch {
      // Storage is unavailable. The user is warned later, once there is an edit to lose.
      this.#store = undefined;
    }
    return { sessions: [...this.#tabs.keys()], active: this.#active };
  }

  /** Writes whatever has changed since the last call. */
  save(sessions: readonly Session[], active: Session): void {
    for (const [session, tab] of this.#tabs) {
      if (sessions.includes(session)) continue;
      this.#tabs.delete(session);
      this.#delete(tab).catch((error) => this.#fail(error));
    }
    for (const session of sessions) {
      const tab = this.#tabs.get(session) ?? { id: newId() };
      this.#tabs.set(session, tab);
      if (session === active && active !== this.#active) tab.view = undefined;
    }
    this.#active = active;
    for (const [session, tab] of this.#tabs) void this.#write(session, tab);
  }

  async #delete(tab: StoredTab): Promise<void> {
    if (!this.#store) return;
    const stored = await get<FileRecord>(`file:${tab.id}`, this.#store);
    if (!isEditedElsewhere(stored, tab)) await delMany([`file:${tab.id}`, `view:${tab.id}`], this.#store);
  }

  async #write(session: Session, tab: StoredTab): Promise<void> {
    if (tab.isWriting || this.#hasFailed) return;
    if (!this.#store) {
      if (isEdited(session.content)) this.#fail("storage is turned off");
      return;
    }
    tab.isWriting = true;
    try {
      // The tab may change during a write, so repeat until nothing is left to write.
      let hasWritten = true;
      while (hasWritten && this.#tabs.has(session)) {
        hasWritten = (await this.#writeFile(session, tab)) || (await this.#writeView(session, tab));
      }
    } catch (error) {
      this.#fail(error);
    }
    tab.isWriting = false;
  }

  async #writeFile({ name, content, isFollowed }: Session, tab: StoredTab): Promise<boolean> {
    const last = tab.file;
    if (last?.name === name && last.content === content && last.isFollowed === isFollowed) return false;
    const file: FileRecord = { version: VERSION, revision: newId(), name, content, isFollowed };
    let hasConflict = false;
    const replace = (stored?: FileRecord): FileRecord => {
      hasConflict = isEditedElsewhere(stored, tab);
      return hasConflict && stored ? stored : file;
    };
    await update(`file:${tab.id}`, replace, this.#store);
    if (hasConflict) {
      Object.assign(tab, { id: newId(), file: undefined, view: undefined });
      notify(`${name} was also edited in another window. Both versions are kept: reload to see them.`, {
        persistent: true,
      });
    } else {
      tab.file = file;
      const size = content.sources.reduce((sum, { text }) => sum + text.length, 0);
      if (size > LARGE_TEXT_LENGTH) await new Promise((resolve) => setTimeout(resolve, LARGE_WRITE_PAUSE_MS));
    }
    return true;
  }

  async #writeView(session: Session, tab: StoredTab): Promise<boolean> {
    if (session.playback.playing) return false;
    const view = JSON.stringify(session.viewState);
    if (view === tab.view) return false;
    tab.view = view;
    const seenAt = session === this.#active ? Date.now() : 0;
    await set(`view:${tab.id}`, { version: VERSION, seenAt, ...session.viewState } satisfies ViewRecord, this.#store);
    return true;
  }

  #fail(error: unknown): void {
    this.#hasFailed = true;
    notify(`This browser cannot keep your work (${errorText(error)}). Download it before you leave.`, {
      persistent: true,
    });
  }
}
