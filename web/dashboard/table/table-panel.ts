// Source for a table: its sheets, the grid, and what is in the chosen cell and wrong with it.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Cells, Issue, Sheet, SourcePosition } from "../../../wasm/api/index.js";
import { columnLetters } from "../../../wasm/tables/cells.js";
import { isTable, isWorkbook } from "../../../wasm/tables/is-table.js";
import { askForRename } from "../forms/rename-form.js";
import { issueBadge } from "../panels/badge.js";
import { type Option, segmented } from "../panels/controls.js";
import { issuesByFile } from "../state/file-issues.js";
import { goToDefinition } from "../state/find-id.js";
import { memo } from "../state/memo.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import type { Source } from "../state/sources.js";
import { cellsIfRead } from "./cells.js";
import { type Cell, covers } from "./grid-layout.js";
import "./table-grid.js";

interface TableView {
  sheet: string | null | undefined;
  cell: Cell;
  /** The last that were read, which stay on screen while a save is. */
  cells?: Cells;
}

const views = new WeakMap<Session, Map<string, TableView>>();

function viewOf(session: Session, path: string): TableView {
  const files = views.get(session) ?? new Map<string, TableView>();
  const view = files.get(path) ?? { sheet: undefined, cell: { line: 1, column: 1 } };
  views.set(session, files.set(path, view));
  return view;
}

export function isShownAsTable({ content, panels }: Session, source: Source | undefined): boolean {
  if (content.kind !== "contract" || !source || !isTable(source.path)) return false;
  return panels.tableAs === "table" || isWorkbook(source.path);
}

const inSheet = memo((issues: readonly Issue[] | undefined, name: string | null) =>
  (issues ?? []).filter(({ sheet = null }) => sheet === name),
);

function sheetTabs(view: TableView, sheets: readonly Sheet[], shown: Sheet, issues: readonly Issue[] = []): unknown {
  if (shown.sheet === null) return nothing;
  const tabs = sheets.map(({ sheet, hidden }): Option => {
    const own = issues.filter((issue) => issue.sheet === sheet);
    return [`${sheet}`, html`${hidden ? `${sheet} (hidden)` : sheet} ${issueBadge(own)}`];
  });
  const choose = (sheet: string): void => setState(view, { sheet, cell: { line: 1, column: 1 } });
  return html`<div class="sheets">${segmented("Sheet", tabs, shown.sheet, choose)}
    <span class="hint">Read only. Edit the workbook in your spreadsheet.</span></div>`;
}

function cellBar({ cell }: TableView, { rows }: Sheet, issues: readonly Issue[]): TemplateResult {
  const faults = issues.filter((issue) => covers(issue, cell));
  return html`<div class="cell-bar" role="status" tabindex="0">
    <p><b>${columnLetters(cell.column)}${cell.line}</b> ${rows[cell.line - 1]?.[cell.column - 1]}</p>
    ${faults.map(({ severity, message }) => html`<p class=${severity}>${message}</p>`)}</div>`;
}

function takeReveal({ panels }: Session, view: TableView): void {
  if (!panels.reveal) return;
  const { sheet, line, column, takesFocus } = panels.reveal;
  panels.reveal = null;
  Object.assign(view, { sheet, cell: { line, column: sheet === undefined ? 1 : column } });
  if (takesFocus) queueMicrotask(() => document.querySelector("table-grid")?.takeFocus());
}

export function tablePanel(session: Session, source: Source): unknown {
  const view = viewOf(session, source.path);
  const current = cellsIfRead(source);
  view.cells = current ?? view.cells;
  const { cells } = view;
  if (!cells) return html`<p class="hint padded" aria-busy="true">Reading the table…</p>`;
  takeReveal(session, view);
  if ("fault" in cells) {
    const { row, message } = cells.fault;
    return html`<p class="padded"><b>This file cannot be shown as a table.</b> ${row ? `Row ${row}: ` : ""}${message}</p>`;
  }
  const { sheets } = cells;
  const shown = sheets.find(({ sheet }) => sheet === view.sheet) ?? sheets.find(({ hidden }) => !hidden) ?? sheets[0];
  if (!shown) return html`<p class="hint padded">This workbook has no sheet to show.</p>`;
  // Faults of another version would be on the wrong cells.
  const isChecked = current && session.analysis.parsed?.content.sources.includes(source);
  const inFile = isChecked ? issuesByFile(session).get(source.path) : undefined;
  const issues = inSheet(inFile, shown.sheet);
  const positionOf = ({ line, column }: Cell): SourcePosition => ({
    file: source.path,
    sheet: shown.sheet,
    line,
    column,
  });
  return html`${sheetTabs(view, sheets, shown, inFile)}
    ${keyed(
      view,
      html`<table-grid .label=${shown.sheet ?? source.path} .rows=${shown.rows} .issues=${issues} .cell=${view.cell}
        .choose=${(cell: Cell) => setState(view, { cell })} .rename=${(cell: Cell) => askForRename(session, positionOf(cell))}
        .follow=${(cell: Cell) => goToDefinition(session, positionOf(cell))}></table-grid>`,
    )}
    ${cellBar(view, shown, issues)}`;
}
