// Keeps the workspace and the browser's storage in step, and through it the other windows. A window writes a tab only
// over the revision that it has seen; if there is a newer one, it merges that first. Then it tells the other windows.
import { promisifyRequest, type UseStore } from "idb-keyval";
import { errorText } from "../../views/labels.js";
import { withNameSuffix } from "../state/names.js";
import { notify } from "../state/notices.js";
import { redraw } from "../state/redraw.js";
import { Session } from "../state/session.js";
import type { Content } from "../state/sources.js";
import { hasOwnWork, newWork, type Work } from "../state/work.js";
import type { Workspace } from "../state/workspace.js";
import { mergeWork, OTHER_WINDOW } from "./merge.js";
import {
  databaseName,
  deleteTab,
  openStore,
  readTab,
  readView,
  type StoredTab,
  tabIds,
  type ViewRecord,
  wasCleared,
  writeTab,
  writeView,
} from "./records.js";
import { convertVersion1 } from "./version-1.js";

/** Writing a longer text on every keystroke would slow typing, so there is a pause after each such write. */
const LARGE_TEXT_LENGTH = 200_000;
const LARGE_WRITE_PAUSE_MS = 1000;

function changedLength({ content }: Work, before: Work | undefined): number {
  const old = new Set(before?.content.sources);
  return content.sources.reduce((sum, source) => sum + (old.has(source) ? 0 : source.text.length), 0);
}

export class TabStorage {
  readonly #store: UseStore = openStore();
  readonly #channel = new BroadcastChannel(databaseName());
  /** These four go by the tab's id. */
  readonly #stored = new Map<string, StoredTab>();
  readonly #changedElsewhere = new Set<string>();
  readonly #syncing = new Set<string>();
  /** What could not be written. It is tried again when it next changes. */
  readonly #refused = new Map<string, Work | undefined>();
  /** The front tab's id and view, as they were last written. */
  #writtenView = "";

  constructor(private readonly workspace: Workspace) {}

  /** True while closing the page would lose work. */
  get hasUnsavedWork(): boolean {
    return this.workspace.all.some(({ id, work }) => work !== this.#stored.get(id)?.work && hasOwnWork(work));
  }

  async load(): Promise<void> {
    this.#channel.onmessage = ({ data }: MessageEvent<string>) => this.#reread([data]);
    // A page that the browser put to sleep has missed messages.
    document.addEventListener("visibilitychange", () => document.hidden || this.#rereadAll());
    // The window that was last in use decides where a new one opens.
    for (const type of ["focus", "beforeunload"]) addEventListener(type, () => this.#saveView({ always: true }));
    // Storage may be turned off. The user is warned once there is work to lose.
    await this.#transact(convertVersion1).catch(() => {});
    await this.#store("readonly", (store) => this.#readAll(store)).catch(() => {});
    this.workspace.resolveTwins();
  }

  /** Writes whatever has changed since the last call. */
  save(): void {
    for (const id of [...this.workspace.all.map((session) => session.id), ...this.#stored.keys()]) {
      if (!this.#syncing.has(id) && this.#isBehind(id)) void this.#sync(id);
    }
    this.#saveView();
  }

  /** Resolves once what `work` wrote is committed. */
  #transact<Value>(work: (store: IDBObjectStore) => Value | Promise<Value>): Promise<Value> {
    return this.#store("readwrite", async (store) => {
      const [value] = await Promise.all([work(store), promisifyRequest(store.transaction)]);
      return value;
    });
  }

  async #readAll(store: IDBObjectStore): Promise<void> {
    let latest = -1;
    for (const id of await tabIds(store)) {
      const [tab, view] = await Promise.all([readTab(store, id), readView(store, id)]);
      if (!tab) continue;
      this.#absorb(id, tab, view);
      if (tab.work.closedAt !== null || (view?.seenAt ?? 0) <= latest) continue;
      latest = view?.seenAt ?? 0;
      this.workspace.active = this.workspace.find(id);
    }
  }

  #reread(ids: readonly string[]): void {
    for (const id of ids) this.#changedElsewhere.add(id);
    for (const id of ids) if (!this.#syncing.has(id)) void this.#sync(id);
  }

  async #rereadAll(): Promise<void> {
    const ids = await this.#store("readonly", tabIds).catch(() => []);
    this.#reread([...ids, ...this.#stored.keys()]);
  }

  #isBehind(id: string): boolean {
    const work = this.workspace.find(id)?.work;
    const isRefused = this.#refused.has(id) && this.#refused.get(id) === work;
    return this.#changedElsewhere.has(id) || (work !== this.#stored.get(id)?.work && !isRefused);
  }

  async #sync(id: string): Promise<void> {
    this.#syncing.add(id);
    // The tab may change during a write, so repeat until nothing is left.
    while (this.#isBehind(id)) {
      const work = this.workspace.find(id)?.work;
      this.#changedElsewhere.delete(id);
      try {
        await this.#exchange(id, work);
        if (this.#refused.delete(id)) redraw();
      } catch (error) {
        this.#refuse(id, work, error);
      }
    }
    this.#syncing.delete(id);
  }

  /** Writes a tab, or deletes it if there is no `work`; unless another window has changed it, and then reads it. */
  async #exchange(id: string, work: Work | undefined): Promise<void> {
    const known = this.#stored.get(id);
    const { tab, view, isTheirs } = await this.#transact(async (store) => {
      const found = await readTab(store, id, known);
      // This window may hold the last copy.
      if (known && !found && (await wasCleared(store, id)))
        return { tab: work && writeTab(store, id, work), isTheirs: false };
      if (found !== known || work === known?.work)
        return { tab: found, view: await readView(store, id), isTheirs: true };
      if (!work && known) deleteTab(store, id, known);
      return { tab: work && writeTab(store, id, work, known), isTheirs: false };
    });
    if (isTheirs) {
      if (tab !== known) this.#absorb(id, tab, view);
      this.workspace.resolveTwins();
      return;
    }
    this.#remember(id, tab);
    this.#channel.postMessage(id);
    if (work && known && changedLength(work, known.work) > LARGE_TEXT_LENGTH)
      await new Promise((resolve) => setTimeout(resolve, LARGE_WRITE_PAUSE_MS));
  }

  #remember(id: string, tab: StoredTab | undefined): void {
    if (tab) this.#stored.set(id, tab);
    else this.#stored.delete(id);
  }

  /** Takes in what another window wrote. Without `theirs`, it deleted the tab. */
  #absorb(id: string, theirs: StoredTab | undefined, view: ViewRecord | undefined): void {
    const { workspace } = this;
    const base = this.#stored.get(id)?.work;
    const session = workspace.find(id);
    this.#remember(id, theirs);
    if (!session) {
      if (theirs) workspace.insert(new Session(theirs.work, view, id));
    } else if (!theirs) {
      if (session.work === base) workspace.discard(session);
    } else {
      const { work, displaced } = mergeWork(base ?? theirs.work, session.work, theirs.work);
      workspace.receive(session, work);
      if (displaced) this.#keepDisplaced(session, displaced);
    }
  }

  #keepDisplaced({ name }: Session, content: Content): void {
    const { workspace } = this;
    const copy = workspace.create(newWork(withNameSuffix(name, OTHER_WINDOW), content));
    notify(`${name} was edited in another window at the same time. That version is kept in ${copy.name}.`, {
      persistent: true,
      holds: () => workspace.isOpen(copy) && workspace.active !== copy,
      action: { label: "Show it", run: () => workspace.show(copy) },
    });
  }

  #saveView({ always = false } = {}): void {
    const { active } = this.workspace;
    if (!active || (active.playback.playing && !always)) return;
    const { id, viewState } = active;
    const written = JSON.stringify([id, viewState]);
    if (written === this.#writtenView && !always) return;
    this.#writtenView = written;
    // A view holds no work, so one that cannot be written is let go.
    this.#transact((store) => writeView(store, id, { ...viewState, seenAt: Date.now() })).catch(() => {});
  }

  #refuse(id: string, work: Work | undefined, error: unknown): void {
    const isNews = !this.#refused.has(id) || !hasOwnWork(this.#refused.get(id) ?? (work as Work));
    this.#refused.set(id, work);
    if (!work || !hasOwnWork(work) || !isNews) return;
    notify(`This browser cannot keep your work (${errorText(error)}). Download it before you leave.`, {
      persistent: true,
      holds: () => this.#refused.has(id) && this.hasUnsavedWork,
    });
  }
}
