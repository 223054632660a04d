import { notify } from "./notices.js";
import { redraw } from "./redraw.js";
import { Session, type ViewState } from "./session.js";
import { type Content, contentOf, hasSameText, isEdited, withNameSuffix } from "./sources.js";

/** The open tabs. Nothing here replaces text that the user has edited. */
export class Workspace {
  constructor(
    public sessions: readonly Session[],
    public active: Session | undefined,
  ) {}

  show(session: Session): void {
    this.active?.playback.pause();
    this.active = session;
    redraw();
  }

  /** Returns the tab that already has this name and text, or else a new one. */
  add(name: string, content: Content, viewState?: Partial<ViewState>): Session {
    const existing = this.sessions.find((open) => open.name === name && hasSameText(open.content, content));
    if (!existing) return this.#insert(new Session(this.#unusedName(name), content, false, viewState));
    if (viewState) {
      existing.setScenario(viewState.scenario ?? null);
      existing.choose(viewState.npcId ?? null);
      existing.whenPlayed(() => existing.playback.stopAt(viewState.minute ?? existing.playback.minute));
    }
    return existing;
  }

  open(name: string, content: Content, viewState?: Partial<ViewState>): void {
    this.show(this.add(name, content, viewState));
  }

  close(session: Session): void {
    const index = this.sessions.indexOf(session);
    this.sessions = this.sessions.toSpliced(index, 1);
    session.playback.pause();
    session.verification.cancel();
    session.comparison?.search.cancel();
    if (this.active === session) this.active = this.sessions[Math.max(0, index - 1)];
    if (isEdited(session.content)) {
      const run = (): void => this.show(this.#insert(session));
      notify(`Closed ${session.name}, which had edits.`, { persistent: true, action: { label: "Reopen", run } });
    }
    redraw();
  }

  /** Stops following served files, and closes their tabs unless they hold edits: the copies would go out of date. */
  unfollow(except?: string): void {
    for (const session of this.sessions.filter(({ isFollowed, name }) => isFollowed && name !== except)) {
      session.isFollowed = false;
      if (!isEdited(session.content) && !session.hasOwnScenario) this.close(session);
    }
  }

  /** Loads new text for the served or reported file. Edits made to its previous version move to a new tab. */
  follow(name: string, text: string): Session {
    const content = contentOf("contract", [{ path: name, text }]);
    this.unfollow(name);
    const session = this.sessions.find((open) => open.isFollowed);
    if (!session) {
      for (const other of this.sessions) if (other.name === name) other.name = this.#unusedName(name);
      return this.#insert(new Session(name, content, true));
    }
    if (session.content.sources[0]?.original === text) return session;
    if (isEdited(session.content) && !hasSameText(session.content, content)) {
      const copy = new Session(
        this.#unusedName(withNameSuffix(name, "my edits")),
        session.content,
        false,
        session.viewState,
      );
      this.#insert(copy);
      const action = { label: "Show my edits", run: (): void => this.show(copy) };
      notify(`${name} changed on disk. The edits you made here are kept in ${copy.name}.`, {
        persistent: true,
        action,
      });
    }
    session.content = content;
    redraw();
    return session;
  }

  #insert(session: Session): Session {
    this.sessions = [...this.sessions, session];
    redraw();
    return session;
  }

  #unusedName(name: string): string {
    let free = name;
    for (let number = 2; this.sessions.some((open) => open.name === free); number++)
      free = withNameSuffix(name, `${number}`);
    return free;
  }
}
