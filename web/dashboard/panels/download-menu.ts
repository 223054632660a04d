import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { Download } from "lucide";
import { icon } from "../../views/icons.js";
import { pluralize } from "../../views/labels.js";
import { downloadBundle, downloadHint, downloadSources, downloadTab } from "../files/download.js";
import type { Session } from "../state/session.js";
import { filesOf, holdsOnlyRows, isInParts, isSourceEdited } from "../state/sources.js";
import { actionButton, choice, dropdown } from "./controls.js";

const IN_A_ZIP = "As a zip, with their folders";

function townChoices(session: Session): TemplateResult {
  const files = filesOf(session.content);
  const edited = files.filter(isSourceEdited);
  const saveEdited = (): void => downloadSources(session, edited);
  const editedChoice =
    edited.length === 1
      ? choice("The edited file", `${edited[0]?.path}`, saveEdited)
      : choice(`The ${pluralize(edited.length, "edited file")}`, IN_A_ZIP, saveEdited);
  const wholeChoice =
    files.length === 1
      ? choice(files.every(holdsOnlyRows) ? "The table" : "The file", "As it is here", () => downloadTab(session))
      : choice(`All ${pluralize(files.length, "file")}`, IN_A_ZIP, () => downloadTab(session));
  return html`${edited.length > 0 && files.length > 1 ? editedChoice : nothing} ${wholeChoice}
    ${choice("One contract", "With includes, tables and routines worked out, for a game to load", () => downloadBundle(session))}`;
}

/** A menu where there is more than one thing to download. */
export function downloadControl(session: Session): unknown {
  const { content } = session;
  return guard([session, content], () => {
    const [root] = content.sources;
    if (!isInParts(content) && !(content.kind === "contract" && root && holdsOnlyRows(root)))
      return actionButton(Download, "Download", downloadHint(session), () => downloadTab(session));
    return dropdown(
      "download-menu",
      html`${icon(Download)}<span class="button-label">Download</span>`,
      townChoices(session),
    );
  });
}
