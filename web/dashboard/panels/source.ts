// The Source tab: the editor or a table, and the choice between a town's or a mod's files.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { Download } from "lucide";
import { isBinaryMap } from "../../../wasm/maps/is-map.js";
import { isTable, isWorkbook } from "../../../wasm/tables/is-table.js";
import { iconButton } from "../../views/icons.js";
import { pluralize } from "../../views/labels.js";
import { editorOf, shownSource } from "../editor/source-editor.js";
import { downloadImportedContract, downloadSource } from "../files/download.js";
import { issuesByFile } from "../state/file-issues.js";
import type { Panels } from "../state/panels.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { isSourceEdited, type Source } from "../state/sources.js";
import { isShownAsTable, tablePanel } from "../table/table-panel.js";
import { type Option, type OptionGroup, segmented, select } from "./controls.js";
import { encodingBanner } from "./encoding.js";
import { townFilesOf } from "./file-list.js";

const TABLE_VIEWS: Option<Panels["tableAs"]>[] = [
  ["table", "Table"],
  ["text", "Text"],
];

export function showsEditor(session: Session): boolean {
  return session.panels.stage === "source" && !isShownAsTable(session, shownSource(session));
}

function spareBanner({ content, analysis: { included } }: Session, source: Source | undefined): unknown {
  if (content.kind !== "contract" || !source || !included || included.has(source.path)) return nothing;
  return html`<div class="banner"><span>No <code>include</code> names this file, so it is not checked or played.</span></div>`;
}

function binaryBanner(source: Source | undefined): unknown {
  if (!source || !isBinaryMap(source.path)) return nothing;
  return html`<div class="banner"><span>A tbin map is not text. Open it in a map editor.</span></div>`;
}

export function sourcePanel(session: Session): TemplateResult {
  const source = shownSource(session);
  return html`${spareBanner(session, source)}${encodingBanner(session, source)}${binaryBanner(source)}
    ${source && isShownAsTable(session, source) ? tablePanel(session, source) : editorOf(session).view.dom}`;
}

function modOptions({ content: { sources }, contract }: Session, shown: Source | undefined): (Option | OptionGroup)[] {
  const imported: Option[] = contract || !shown ? [["", "The imported contract (read only)"]] : [];
  const edited = sources.filter(isSourceEdited).map(({ path }): Option => [path, `${path} (edited)`]);
  const others = sources.filter((source) => !isSourceEdited(source)).map(({ path }): Option => [path, path]);
  if (edited.length === 0) return [...imported, ...others];
  const groups = [
    { heading: pluralize(edited.length, "edited file"), options: edited },
    { heading: "Not edited", options: others },
  ];
  return [...imported, ...groups.filter(({ options }) => options.length > 0)];
}

function townOptions(session: Session): (Option | OptionGroup)[] {
  const issues = issuesByFile(session);
  const option = (source: Source): Option => {
    const count = issues.get(source.path)?.length;
    const notes = [isSourceEdited(source) && "edited", count && pluralize(count, "issue")].filter(Boolean).join(", ");
    return [source.path, notes ? `${source.path} (${notes})` : source.path];
  };
  const { parts, spares } = townFilesOf(session);
  return [
    ...parts.map(option),
    ...(spares.length > 0 ? [{ heading: "Not included", options: spares.map(option) }] : []),
  ];
}

function filePicker(session: Session, source: Source | undefined): unknown {
  const { content, panels, contract, analysis } = session;
  if (content.kind === "contract" && content.sources.length === 1) return nothing;
  return guard([session, content, source, contract, analysis.issues, analysis.included], () => {
    const choose = (path: string): void => setState(panels, { path: path || null });
    const save = (): void => (source ? downloadSource(source) : downloadImportedContract(session));
    const options = content.kind === "contract" ? townOptions(session) : modOptions(session, source);
    return html`${select("File", options, source?.path ?? "", choose, "quiet")}
      ${iconButton(Download, "Download this file", save, { disabled: !source && !contract })}`;
  });
}

/** Chooses the file, and how a CSV or TSV file is shown. */
export function sourceTools(session: Session): unknown {
  const { panels } = session;
  if (panels.stage !== "source") return nothing;
  const source = shownSource(session);
  const hasText = source && isTable(source.path) && !isWorkbook(source.path);
  const views = segmented("Show it as", TABLE_VIEWS, panels.tableAs, (tableAs) => setState(panels, { tableAs }));
  return html`<div class="source-tools">${filePicker(session, source)}${hasText ? views : nothing}</div>`;
}
