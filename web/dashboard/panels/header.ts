import { html, type TemplateResult } from "lit";
import { Clock, Contrast, FilePlus2, FolderOpen, Keyboard, Link } from "lucide";
import { icon, iconButton } from "../../views/icons.js";
import { openBrokenExample, openExampleTown, openNewTown, openTownInParts } from "../files/examples.js";
import { openFiles } from "../files/open.js";
import { askForFiles } from "../files/pick.js";
import { share } from "../files/share.js";
import type { Following } from "../state/following.js";
import type { Session } from "../state/session.js";
import type { Workspace } from "../state/workspace.js";
import { switchTheme } from "../theme.js";
import { closedMenu } from "./closed-menu.js";
import { actionButton, choice, dropdown } from "./controls.js";
import { downloadControl } from "./download-menu.js";
import { fileTabs } from "./file-tabs.js";
import { showHelp } from "./help.js";
import { saveButton } from "./save-button.js";
import { saveDialog } from "./save-dialog.js";

function openMenu(workspace: Workspace): TemplateResult {
  return dropdown(
    "open-menu",
    html`${icon(FolderOpen)}<span class="button-label">Open</span>`,
    html`${choice("Files…", "Contracts, a town's parts, a spreadsheet, a scenario, or Stardew schedules", () => openFiles(workspace, askForFiles("files")))}
      ${choice("A folder…", "A town, contracts, or a Stardew Valley mod", () => openFiles(workspace, askForFiles("folder")))}
      ${choice("A game's log…", "CSV or JSON Lines, to check against this town", () => openFiles(workspace, askForFiles("files"), "log"))}
      <h3>Examples</h3>
      ${choice("Millbrook", "A town with nothing wrong", () => openExampleTown(workspace))}
      ${choice("Saltmarsh", "A town in many files, with a routine and a spreadsheet", () => openTownInParts(workspace))}
      ${choice("Crooked Lane", "A small town full of mistakes", () => openBrokenExample(workspace))}
      <p class="hint">Or drop files anywhere, or paste a contract, a spreadsheet's cells or a share link. Nothing leaves your browser.</p>`,
    "",
  );
}

export function header(workspace: Workspace, following: Following, active: Session): TemplateResult {
  return html`<header class="masthead">
    <h1>${icon(Clock)}<span class="button-label">Townclock</span></h1>
    ${fileTabs(workspace, following)}
    <div class="actions">
      ${saveButton({ workspace, following, session: active })}
      ${closedMenu(workspace)}
      ${actionButton(FilePlus2, "New", "Start a small town of your own", () => openNewTown(workspace))}
      ${openMenu(workspace)}
      ${downloadControl(active)}
      ${actionButton(Link, "Share", "Copy a link to this contract and moment", () => share(active))}
      ${iconButton(Contrast, "Switch between light and dark", switchTheme)}
      ${iconButton(Keyboard, "Keyboard shortcuts", showHelp, { key: "?" })}
    </div>
  </header>${saveDialog()}`;
}
