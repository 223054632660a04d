import { html, type TemplateResult } from "lit";
import { Clock, Contrast, Download, FilePlus2, FolderOpen, type IconNode, Keyboard, Link } from "lucide";
import { icon, iconButton } from "../../views/icons.js";
import { openBrokenExample, openExampleTown, openNewTown } from "../files/examples.js";
import { downloadHint, downloadTab, share } from "../files/export.js";
import { openFiles } from "../files/open.js";
import { askForFiles } from "../files/pick.js";
import type { Following } from "../state/following.js";
import type { Session } from "../state/session.js";
import type { Workspace } from "../state/workspace.js";
import { switchTheme } from "../theme.js";
import { closedMenu } from "./closed-menu.js";
import { dropdown, item } from "./controls.js";
import { fileTabs } from "./file-tabs.js";
import { showHelp } from "./help.js";

function action(symbol: IconNode, label: string, hint: string, run: () => void): TemplateResult {
  return html`<button type="button" class="quiet" title=${hint} @click=${run}>${icon(symbol)}<span class="button-label">${label}</span></button>`;
}

function openMenu(workspace: Workspace): TemplateResult {
  const choice = (title: string, hint: string, action: () => void): TemplateResult =>
    item(html`<span>${title}<small>${hint}</small></span>`, action);
  return dropdown(
    "open-menu",
    html`${icon(FolderOpen)}<span class="button-label">Open</span>`,
    html`${choice("Files…", "Contracts, a scenario, or Stardew schedules", () => openFiles(workspace, askForFiles("files")))}
      ${choice("A folder…", "Of contracts, or a Stardew Valley mod", () => openFiles(workspace, askForFiles("folder")))}
      <h3>Examples</h3>
      ${choice("Millbrook", "A town with nothing wrong", () => openExampleTown(workspace))}
      ${choice("Crooked Lane", "A small town full of mistakes", () => openBrokenExample(workspace))}
      <p class="hint">Or drop files anywhere, or paste a contract or a share link. Nothing leaves your browser.</p>`,
    "",
  );
}

export function header(workspace: Workspace, following: Following, active: Session): TemplateResult {
  return html`<header class="masthead">
    <h1>${icon(Clock)}<span class="button-label">Townclock</span></h1>
    ${fileTabs(workspace, following)}
    <div class="actions">
      ${closedMenu(workspace)}
      ${action(FilePlus2, "New", "Start a small town of your own", () => openNewTown(workspace))}
      ${openMenu(workspace)}
      ${action(Download, "Download", downloadHint(active), () => downloadTab(active))}
      ${action(Link, "Share", "Copy a link to this contract and moment", () => share(active))}
      ${iconButton(Contrast, "Switch between light and dark", switchTheme)}
      ${iconButton(Keyboard, "Keyboard shortcuts", showHelp, { key: "?" })}
    </div>
  </header>`;
}
