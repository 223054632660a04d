// The dashboard's entry point. State lives in plain objects under state/; any change calls `redraw`, and `draw` renders
// the whole page from it with lit.
import { render } from "lit";
import { destroyClosedEditors, editorOf } from "./editor/source-editor.js";
import { openExampleTown } from "./files/examples.js";
import { acceptDropAndPaste } from "./files/open.js";
import { openStartupFiles } from "./files/startup-files.js";
import { handlePageKey } from "./keys.js";
import { page } from "./page.js";
import { onRedraw, redraw } from "./state/redraw.js";
import { TabStorage } from "./state/storage.js";
import { Workspace } from "./state/workspace.js";
import "./styles/index.css";
import { restoreTheme } from "./theme.js";

function draw(workspace: Workspace, storage: TabStorage): void {
  const session = workspace.active;
  if (!session) {
    openExampleTown(workspace);
    return;
  }
  session.sync();
  render(page(workspace, session), document.body);
  if (session.panels.stage === "source") editorOf(session).sync();
  destroyClosedEditors(workspace.sessions);
  storage.save(workspace.sessions, session);
  const title = `${session.name} · Townclock`;
  if (document.title !== title) document.title = title;
}

async function start(): Promise<void> {
  restoreTheme();
  const storage = new TabStorage();
  const { sessions, active } = await storage.load();
  const workspace = new Workspace(sessions, active ?? sessions[0]);
  await openStartupFiles(workspace);
  acceptDropAndPaste(workspace);
  addEventListener("keydown", (event) => workspace.active && handlePageKey(event, workspace.active));
  addEventListener("beforeunload", (event) => storage.hasUnsavedEdits && event.preventDefault());
  onRedraw(() => draw(workspace, storage));
  redraw();
}

void start();
