import { render } from "lit";
import { editorOf, keepEditorsOf } from "./editor/source-editor.js";
import { openArrivals } from "./files/arrive.js";
import { openExampleTown } from "./files/examples.js";
import { acceptDropAndPaste } from "./files/open.js";
import { pageKey } from "./keys.js";
import { page } from "./page.js";
import { onRedraw, redraw } from "./state/redraw.js";
import { Storage } from "./state/storage.js";
import { Workspace } from "./state/workspace.js";
import "./styles/index.css";
import { restoreTheme } from "./theme.js";

function draw(workspace: Workspace, storage: Storage): void {
  const session = workspace.front;
  if (!session) {
    openExampleTown(workspace);
    return;
  }
  session.sync();
  render(page(workspace, session), document.body);
  if (session.panels.stage === "source") editorOf(session).sync();
  keepEditorsOf(workspace.sessions);
  storage.save(workspace.sessions, session);
  const title = `${session.name} · Townclock`;
  if (document.title !== title) document.title = title;
}

async function start(): Promise<void> {
  restoreTheme();
  const storage = new Storage();
  const { sessions, front } = await storage.load();
  const workspace = new Workspace(sessions, front ?? sessions[0]);
  await openArrivals(workspace);
  acceptDropAndPaste(workspace);
  addEventListener("keydown", (event) => workspace.front && pageKey(event, workspace.front));
  addEventListener("beforeunload", (event) => storage.isBehind && event.preventDefault());
  onRedraw(() => draw(workspace, storage));
  redraw();
}

void start();
