// The Source tab: the editor, and the choice between a mod's files.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { Download } from "lucide";
import { iconButton } from "../../views/icons.js";
import { pluralize } from "../../views/labels.js";
import { editorOf, shownSource } from "../editor/source-editor.js";
import { downloadImportedContract, downloadSource } from "../files/export.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { isSourceEdited, type Source } from "../state/sources.js";
import { type Option, type OptionGroup, select } from "./controls.js";
import { encodingBanner } from "./encoding.js";

export function sourcePanel(session: Session): TemplateResult {
  return html`${encodingBanner(session, shownSource(session))}${editorOf(session).view.dom}`;
}

function fileOptions(sources: readonly Source[]): (Option | OptionGroup)[] {
  const edited = sources.filter(isSourceEdited).map(({ path }): Option => [path, `${path} (edited)`]);
  const others = sources.filter((source) => !isSourceEdited(source)).map(({ path }): Option => [path, path]);
  if (edited.length === 0) return others;
  const groups = [
    { heading: pluralize(edited.length, "edited file"), options: edited },
    { heading: "Not edited", options: others },
  ];
  return groups.filter(({ options }) => options.length > 0);
}

/** Chooses between a mod's files and the contract that was imported from them. */
export function filePicker(session: Session): unknown {
  const { content, panels, contract } = session;
  if (content.kind !== "stardew" || panels.stage !== "source") return nothing;
  const source = shownSource(session);
  return guard([content, source, contract], () => {
    const choose = (path: string): void => setState(panels, { path: path || null });
    const save = (): void => (source ? downloadSource(source) : downloadImportedContract(session));
    const imported: Option[] = contract || !source ? [["", "The imported contract (read only)"]] : [];
    return html`${select("File", [...imported, ...fileOptions(content.sources)], source?.path ?? "", choose, "quiet")}
      ${iconButton(Download, "Download this file", save, { disabled: !source && !contract })}`;
  });
}
