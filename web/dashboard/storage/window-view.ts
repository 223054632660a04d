// A reload comes back to this window's own tab and playhead. The views in IndexedDB are those of whichever window wrote
// last, and are for a window that is new.
import type { ViewState } from "../state/session.js";
import type { Workspace } from "../state/workspace.js";
import { databaseName } from "./records.js";
import { tryStorage } from "./web-storage.js";

interface WindowView {
  id: string;
  viewState: ViewState;
}

export function keepViewOverReloads(workspace: Workspace): void {
  tryStorage("sessionStorage", (storage) => {
    const kept: WindowView | null = JSON.parse(storage.getItem(databaseName()) ?? "null");
    const session = kept && workspace.find(kept.id);
    if (!session || !workspace.isOpen(session)) return;
    session.viewState = kept.viewState;
    workspace.show(session);
  });
  addEventListener("pagehide", () => {
    if (!workspace.active) return;
    const view: WindowView = { id: workspace.active.id, viewState: workspace.active.viewState };
    tryStorage("sessionStorage", (storage) => storage.setItem(databaseName(), JSON.stringify(view)));
  });
}
