// Keeps a tab in step with the town of `townclock serve`, or with a report's. A save never replaces edits made in the
// page. If it is of the same file, their tab becomes a copy, with its editor and undo history, and a new tab follows.
import type { PageSave } from "../../../wasm/api/sent-town.js";
import { notify } from "./notices.js";
import { redraw } from "./redraw.js";
import { withSaves } from "./saves.js";
import type { Session } from "./session.js";
import { areSameFiles, contentOf, isEdited, type OpenedFile, wasOpenedFrom } from "./sources.js";
import { hasOwnWork, newWork } from "./work.js";
import type { Workspace } from "./workspace.js";

export interface FollowedFile {
  /** A served file's whole path, or the name of a report's contract. */
  origin: string;
  name: string;
  isServed?: boolean;
}

/** A file that was left out, is included again, and still does not come from the disk, is no longer there. */
function dropDeletedParts(session: Session): void {
  const { content } = session;
  if (isEdited(content) || !content.sources.some(({ isLeftOut }) => isLeftOut)) return;
  session.whenRead(() => {
    if (session.content !== content) return;
    const sources = content.sources.filter(
      ({ path, isLeftOut }) => !isLeftOut || !session.analysis.parsed?.included.has(path),
    );
    if (sources.length < content.sources.length)
      session.replaceWork({ ...session.work, content: { ...content, sources } });
  });
}

export class Following {
  file: FollowedFile | undefined;
  /** Why the tab may not be what is on disk. */
  problem: string | undefined;
  #lastSession: Session | undefined;
  #lastOpened: readonly OpenedFile[] | undefined;
  #lastOrigin: string | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly isTyping: () => boolean,
  ) {
    workspace.beforeReopening = (session) => this.#detachIfOutOfStep(session);
  }

  get session(): Session | undefined {
    return this.workspace.sessions.find((session) => this.#isOfFile(session));
  }

  /** True for the tab of the town that `townclock serve` has, or had when it was last heard from. */
  isServed(session: Session): boolean {
    return this.file?.isServed === true && session === this.session;
  }

  setProblem(problem: string | undefined): void {
    if (problem !== this.problem) redraw();
    this.problem = problem;
  }

  /** Closes the tabs of files that were followed before, unless they hold work: they would go out of date. */
  setFile(file: FollowedFile | undefined): void {
    if (this.file && this.file.origin === file?.origin) return;
    this.file = file;
    for (const session of this.workspace.sessions) {
      const isLeftOver = session.work.origin !== null && session !== this.session;
      if (isLeftOver && !hasOwnWork(session.work)) this.workspace.close(session);
    }
  }

  /** Takes the town's files as they are now, the root first. */
  load(file: FollowedFile, opened: readonly OpenedFile[], saves: readonly PageSave[] = []): void {
    const previous = this.#lastSession;
    const isOtherFile = file.origin !== this.#lastOrigin;
    const wasInFront = previous === this.workspace.active;
    this.setFile(file);
    // A tab that the user closed comes back with the next save, and not before.
    if (!isOtherFile && !this.session && areSameFiles(opened, this.#lastOpened ?? [])) return;
    const session = this.#update(file, opened, saves, isOtherFile ? undefined : previous);
    dropDeletedParts(session);
    this.#lastSession = session;
    this.#lastOpened = opened;
    this.#lastOrigin = file.origin;
    if (!previous || previous === session) return;
    const isSuccessor = !isOtherFile && previous.work.origin === null;
    // Another window may have made the tab, with that window's view.
    if (isSuccessor && session !== this.workspace.active) session.viewState = previous.viewState;
    const staysTyping = previous === this.workspace.active && this.isTyping();
    if ((wasInFront || isOtherFile) && !staysTyping) this.workspace.show(session);
    if (isOtherFile) notify(`townclock serve now follows ${file.name}.`);
    else if (isSuccessor && this.workspace.isOpen(previous)) this.#announceCopy(session, previous);
  }

  /** Version 1 of the stored tabs knew a followed file only by its name. */
  #isOfFile({ work: { origin } }: Session): boolean {
    return origin === this.file?.origin || origin === this.file?.name;
  }

  /** A closed tab follows the file again only if it has missed no save, and no other tab has taken over. */
  #detachIfOutOfStep(closed: Session): void {
    const latest = this.#lastOrigin === this.file?.origin ? this.#lastOpened : undefined;
    if (!this.#isOfFile(closed)) closed.update({ origin: null });
    else if (this.session || (latest && !wasOpenedFrom(closed.content, latest))) this.workspace.detach(closed);
  }

  /** Returns the tab that now mirrors the file. */
  #update(
    { name, origin }: FollowedFile,
    opened: readonly OpenedFile[],
    saves: readonly PageSave[],
    previous: Session | undefined,
  ): Session {
    const { session, workspace } = this;
    const content = contentOf((opened.length === 1 && session?.content.kind) || "contract", opened);
    if (!session) {
      workspace.vacate(name);
      // Another window may have seen the save first, and made the tab a copy.
      const basis = previous?.work.origin === null ? previous : undefined;
      const { whatIfs = [], log } = basis?.work ?? {};
      return workspace.create({ ...newWork(name, content, origin), whatIfs, log });
    }
    if (wasOpenedFrom(session.content, opened)) {
      if (session.work.origin !== origin) session.update({ origin });
      return session;
    }
    const ownSaves = new Set(saves.flatMap(({ path, tabId }) => (tabId === session.id ? path : [])));
    const merged = withSaves(session.content, content, ownSaves);
    if (merged) {
      session.replaceWork({ ...session.work, content: merged, origin });
      return session;
    }
    const work = { ...session.work, content, origin };
    workspace.detach(session);
    const successor = workspace.create(work, session.viewState);
    if (!this.#lastSession) this.#announceCopy(successor, session);
    return successor;
  }

  #announceCopy(followed: Session, copy: Session): void {
    const { workspace } = this;
    const showsCopy = this.#lastSession !== undefined && workspace.active === copy;
    const other = (): Session | undefined => (showsCopy ? this.session : copy);
    notify(`${followed.name} changed on disk. The edits you made here are kept in ${copy.name}.`, {
      persistent: true,
      holds: () => workspace.isOpen(copy) && this.session !== undefined && workspace.active !== other(),
      action: {
        label: showsCopy ? "Show the saved file" : "Show my edits",
        run: () => workspace.show(other() ?? copy),
      },
    });
  }
}
