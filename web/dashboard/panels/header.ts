import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { Clock, Contrast, Download, FolderOpen, Keyboard, Link } from "lucide";
import { icon, iconButton } from "../../views/icons.js";
import { openBrokenExample, openExampleTown } from "../files/examples.js";
import { contractName, download, share } from "../files/export.js";
import { openFiles } from "../files/open.js";
import { askForFiles } from "../files/pick.js";
import type { Session } from "../state/session.js";
import { isEdited } from "../state/sources.js";
import type { Workspace } from "../state/workspace.js";
import { switchTheme } from "../theme.js";
import { closeButton, dropdown, item } from "./controls.js";
import { showHelp } from "./help.js";

function fileTab(workspace: Workspace, session: Session): TemplateResult {
  const isActive = session === workspace.active;
  return html`<li class=${isActive ? "active" : ""}>
    <button type="button" aria-current=${isActive} title=${session.name} @click=${() => workspace.show(session)}>
      <span>${session.name}</span>
      ${isEdited(session.content) ? html`<i class="edited" role="img" aria-label="edited" title="Edited here"></i>` : nothing}
    </button>
    ${closeButton(`Close ${session.name}`, () => workspace.close(session))}
  </li>`;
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
      <p class="hint">Or drop files anywhere, or paste a contract. Nothing leaves your browser.</p>`,
    "",
  );
}

export function header(workspace: Workspace, active: Session): TemplateResult {
  return html`<header class="masthead">
    <h1>${icon(Clock)}<span class="button-label">Townclock</span></h1>
    <nav aria-label="Open files">
      <ul>${repeat(
        workspace.sessions,
        (session) => session,
        (session) => fileTab(workspace, session),
      )}</ul>
    </nav>
    <div class="actions">
      ${openMenu(workspace)}
      <button type="button" class="quiet" title="Download the contract, comments and all"
        @click=${() => download(contractName(active), active.contract)}>${icon(Download)}<span class="button-label">Download</span></button>
      <button type="button" class="quiet" title="Copy a link to this contract and moment"
        @click=${() => share(active)}>${icon(Link)}<span class="button-label">Share</span></button>
      ${iconButton(Contrast, "Switch between light and dark", switchTheme)}
      ${iconButton(Keyboard, "Keyboard shortcuts", showHelp, { key: "?" })}
    </div>
  </header>`;
}
