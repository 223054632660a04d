// The dashboard's entry point. State lives in plain objects under state/; any change calls `redraw`, and `draw` renders
// the whole page from it with lit.
import { render } from "lit";
import { destroyClosedEditors, editorOf, isEditorFocused } from "./editor/source-editor.js";
import { acceptDropAndPaste } from "./files/drop-and-paste.js";
import { openExampleTown } from "./files/examples.js";
import { openStartupFiles } from "./files/startup-files.js";
import { handlePageKey } from "./keys.js";
import { page } from "./page.js";
import { settleFileTabs } from "./panels/file-tabs.js";
import { keepingReviewFocus } from "./panels/review-focus.js";
import { showsEditor } from "./panels/source.js";
import { acceptSaveKey } from "./saving/save-key.js";
import { Following } from "./state/following.js";
import { onRedraw, redraw } from "./state/redraw.js";
import { Workspace } from "./state/workspace.js";
import { forgetUnusedHandles } from "./storage/handles.js";
import { forgetUnusedLogs } from "./storage/logs.js";
import { TabStorage } from "./storage/tab-storage.js";
import { keepViewOverReloads } from "./storage/window-view.js";
import "./styles/index.css";
import { restoreTheme } from "./theme.js";

function draw(workspace: Workspace, following: Following, storage: TabStorage): void {
  workspace.active ??= workspace.sessions[0];
  const session = workspace.active;
  if (!session) {
    openExampleTown(workspace);
    return;
  }
  session.sync();
  keepingReviewFocus(() => render(page(workspace, following, session), document.body));
  settleFileTabs(workspace);
  if (showsEditor(session)) editorOf(session).sync();
  destroyClosedEditors(workspace.sessions);
  storage.save();
  const title = `${session.name} · Townclock`;
  if (document.title !== title) document.title = title;
}

async function start(): Promise<void> {
  restoreTheme();
  const workspace = new Workspace();
  const following = new Following(workspace, isEditorFocused);
  const storage = new TabStorage(workspace);
  await storage.load();
  keepViewOverReloads(workspace);
  await openStartupFiles(workspace, following);
  acceptDropAndPaste(workspace);
  addEventListener("keydown", (event) => workspace.active && handlePageKey(event, workspace.active));
  acceptSaveKey(workspace, following);
  void forgetUnusedHandles(workspace);
  void forgetUnusedLogs(workspace);
  addEventListener("beforeunload", (event) => storage.hasUnsavedWork && event.preventDefault());
  onRedraw(() => draw(workspace, following, storage));
  redraw();
}

void start();
