// The tabs, open and recently closed. Closing a tab only marks it, and nothing here replaces or drops what the user
// made, except `discard`.
import { looksAlike, unusedName, withNameSuffix } from "./names.js";
import { notify } from "./notices.js";
import { folderName } from "./paths.js";
import { redraw } from "./redraw.js";
import { asReopened } from "./saves.js";
import { Session, type ViewState } from "./session.js";
import { type Content, hasSameText, isEdited } from "./sources.js";
import { contains, hasOwnWork, newWork, type Work } from "./work.js";

/** How many closed tabs are kept among those with no edit, what-if or log. The others are kept until discarded. */
const MAX_CLOSED_COPIES = 10;

export class Workspace {
  /** Open and closed, in the order in which they were first opened. */
  all: readonly Session[] = [];
  active: Session | undefined;
  /** Lets `Following` decide whether a closed tab still mirrors its file. */
  beforeReopening: ((session: Session) => void) | undefined;

  /** The open tabs. */
  get sessions(): Session[] {
    return this.all.filter(({ work }) => work.closedAt === null);
  }

  /** The latest first. */
  get closed(): Session[] {
    return this.all
      .filter(({ work }) => work.closedAt !== null)
      .sort((a, b) => Number(b.work.closedAt) - Number(a.work.closedAt));
  }

  find(id: string): Session | undefined {
    return this.all.find((session) => session.id === id);
  }

  isOpen(session: Session): boolean {
    return session.work.closedAt === null && this.all.includes(session);
  }

  show(session: Session): void {
    if (session !== this.active) this.active?.playback.pause();
    this.active = session;
    redraw();
  }

  insert(session: Session): Session {
    this.all = [...this.all, session].sort((a, b) => (a.id < b.id ? -1 : 1));
    redraw();
    return session;
  }

  /** Makes a tab, under another name if that one is taken. */
  create(work: Work, viewState?: Partial<ViewState>): Session {
    const isSuperseded = (old: Work): boolean => old.name === work.name && !hasOwnWork(old) && contains(work, old);
    for (const old of this.closed) if (isSuperseded(old.work)) this.discard(old);
    return this.insert(new Session({ ...work, name: this.#unusedName(work) }, viewState));
  }

  /** Returns the open tab that already has this file and text, or else a new one. */
  add(name: string, content: Content, viewState?: Partial<ViewState>): Session {
    // A link, or a file opened without its folder, has only a name to go by.
    const isSameFile = (open: Session): boolean =>
      [open.name, open.content.sources[0]?.path].includes(content.sources[0]?.path);
    const existing = this.sessions.find((open) => isSameFile(open) && hasSameText(open.content, content));
    const reopened = existing?.work.origin === null && asReopened(existing.content, content);
    if (reopened && reopened !== existing.content) existing.update({ content: reopened });
    return existing ?? this.create(newWork(name, content), viewState);
  }

  /** The open tab, other than `except`, whose name looks like this one. */
  named(name: string, except?: Session): Session | undefined {
    return this.sessions.find((open) => open !== except && looksAlike(open.name, name));
  }

  /** Frees a name for another tab. */
  vacate(name: string): void {
    const holder = this.named(name);
    holder?.update({ name: this.#unusedName(holder.work) });
  }

  /** Makes a tab that mirrors a file into a copy that no save changes. */
  detach(session: Session): void {
    const note = isEdited(session.content) ? "my edits" : "earlier";
    const name = this.#unusedName({ ...session.work, name: withNameSuffix(session.name, note), origin: null });
    session.update({ name, origin: null });
  }

  close(session: Session): void {
    session.update({ closedAt: Date.now() });
    this.#afterClosing(session, `Closed ${session.name}.`);
    const copies = this.closed.filter(({ work }) => !hasOwnWork(work));
    for (const old of copies.slice(MAX_CLOSED_COPIES)) this.discard(old);
  }

  reopen(session: Session): void {
    this.beforeReopening?.(session);
    session.update({ name: this.#unusedName(session.work), closedAt: null });
    this.show(session);
  }

  /** Deletes a tab for good. */
  discard(session: Session): void {
    this.#leave(session);
    this.all = this.all.filter((other) => other !== session);
  }

  /** Takes a tab as another window changed it. */
  receive(session: Session, work: Work): void {
    const wasOpen = this.isOpen(session);
    session.replaceWork(work);
    if (wasOpen && !this.isOpen(session)) this.#afterClosing(session, `${session.name} was closed in another window.`);
  }

  /**
   * Two windows may each make a tab for one file, or under one name, before either sees the other's. This drops the
   * later where it adds nothing, and otherwise tells the two apart. Every window decides alike.
   */
  resolveTwins(): void {
    for (const later of this.sessions) {
      const isSameFile = ({ work }: Session): boolean => work.origin !== null && work.origin === later.work.origin;
      const earlier = this.sessions.find((open) => isSameFile(open) || looksAlike(open.name, later.name));
      if (!earlier || earlier === later) continue;
      if (isSameFile(earlier) && isEdited(earlier.content) && !isEdited(later.content)) this.detach(earlier);
      else if (contains(earlier.work, later.work) && earlier.work.origin === later.work.origin) {
        if (this.active !== earlier) earlier.viewState = later.viewState;
        if (this.active === later) this.show(earlier);
        this.discard(later);
      } else if (isSameFile(earlier)) this.detach(later);
      else later.update({ name: this.#unusedName(later.work) });
    }
  }

  #afterClosing(session: Session, announcement: string): void {
    const isWorthSaying = hasOwnWork(session.work);
    this.#leave(session);
    if (!isWorthSaying) return;
    notify(`${announcement} Your work on it is kept under Recently closed.`, {
      persistent: true,
      holds: () => this.closed[0] === session,
      action: { label: "Reopen", run: () => this.reopen(session) },
    });
  }

  #leave(session: Session): void {
    session.suspend();
    const others = this.sessions.filter((open) => open !== session);
    if (this.active === session) this.active = others.findLast(({ id }) => id < session.id) ?? others[0];
    redraw();
  }

  /** Files of one name are told apart by their folders where those are known. */
  #unusedName({ name, origin, content }: Work): string {
    const folder = content.kind === "contract" ? folderName(origin ?? content.sources[0]?.path ?? "") : undefined;
    const names = this.sessions.map((open) => open.name);
    return unusedName(name, names, folder === name ? undefined : folder);
  }
}
