// One sheet, drawn as a spreadsheet draws it, with its faults on the cells. Only the cells in view exist.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { Issue } from "../../../wasm/api/index.js";
import { columnLetters } from "../../../wasm/tables/cells.js";
import { MeasuredElement } from "../../views/measured-element.js";
import { TextMeter } from "../../views/text-meter.js";
import { memo } from "../state/memo.js";
import {
  type Cell,
  covers,
  type GridLayout,
  isTitle,
  layOutGrid,
  nextFault,
  ROW_HEIGHT,
  type Rows,
} from "./grid-layout.js";

/** Drawn beyond each edge of the view, so that a quick scroll shows no gap. */
const SPARE_ROWS = 8;
const SPARE_WIDTH = 200;

function severityOf(issues: readonly Issue[]): string {
  return issues.some(({ severity }) => severity === "error") ? "error" : (issues[0]?.severity ?? "");
}

function byRow(issues: readonly Issue[]): Map<number, Issue[]> {
  const rows = new Map<number, Issue[]>();
  for (const issue of issues) rows.set(issue.line, [...(rows.get(issue.line) ?? []), issue]);
  return rows;
}

function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

export class TableGrid extends MeasuredElement {
  static override properties = { label: {}, rows: {}, issues: {}, cell: {}, choose: {}, rename: {}, follow: {} };
  declare label: string;
  declare rows: Rows;
  /** Those in this sheet. */
  declare issues: readonly Issue[];
  /** The chosen one. A new object is scrolled into view. */
  declare cell: Cell;
  declare choose: (cell: Cell) => void;
  /** Renames the id in a cell. */
  declare rename: (cell: Cell) => void;
  /** Goes to the definition of the id in a cell. */
  declare follow: (cell: Cell) => void;

  readonly #layoutOf = memo((rows: Rows) => layOutGrid(rows, new TextMeter(this, "12px")));
  readonly #byRow = memo(byRow);
  #needsScroll = false;

  get #layout(): GridLayout {
    return this.#layoutOf(this.rows);
  }

  get #scroller(): HTMLElement | null {
    return this.querySelector("[role=grid]");
  }

  takeFocus(): void {
    void this.updateComplete.then(() => this.#scroller?.focus());
  }

  #clamped({ line, column }: Cell): Cell {
    const { rowCount, columnCount } = this.#layout;
    return { line: Math.max(1, Math.min(line, rowCount)), column: Math.max(1, Math.min(column, columnCount)) };
  }

  #onKey(event: KeyboardEvent): void {
    const { line, column } = this.#clamped(this.cell);
    const far = event.ctrlKey || event.metaKey ? Number.POSITIVE_INFINITY : 1;
    const page = Math.max(1, Math.floor(this.height / ROW_HEIGHT) - 2);
    const moves: Record<string, () => Cell> = {
      ArrowUp: () => ({ line: line - far, column }),
      ArrowDown: () => ({ line: line + far, column }),
      ArrowLeft: () => ({ line, column: column - far }),
      ArrowRight: () => ({ line, column: column + far }),
      PageUp: () => ({ line: line - page, column }),
      PageDown: () => ({ line: line + page, column }),
      Home: () => ({ line: far > 1 ? 1 : line, column: 1 }),
      End: () => ({ line: far > 1 ? far : line, column: Number.POSITIVE_INFINITY }),
      F8: () => nextFault(this.issues, { line, column }, event.shiftKey ? -1 : 1) ?? { line, column },
    };
    const move = moves[event.key];
    const command = { F2: this.rename, F12: this.follow }[event.key];
    if (!(move || command) || event.altKey) return;
    event.preventDefault();
    command?.({ line, column });
    if (move) this.choose(this.#clamped(move()));
  }

  #onClick({ ctrlKey, metaKey }: MouseEvent, cell: Cell): void {
    this.choose(cell);
    if (ctrlKey || metaKey) this.follow(cell);
  }

  /** A row that is far away goes to the middle, so that its neighbours show. */
  #scrollToCell(scroller: HTMLElement): void {
    const { line, column } = this.#clamped(this.cell);
    const { edges, numberWidth } = this.#layout;
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = scroller;
    const [lowest, highest] = [(line + 1) * ROW_HEIGHT - clientHeight, (line - 1) * ROW_HEIGHT];
    const nearest = Math.min(highest, Math.max(lowest, scrollTop));
    scroller.scrollTop = Math.abs(nearest - scrollTop) > 2 * ROW_HEIGHT ? (lowest + highest) / 2 : nearest;
    const [left = 0, right = 0] = edges.slice(column - 1);
    scroller.scrollLeft = Math.min(left, Math.max(numberWidth + right - clientWidth, scrollLeft));
  }

  protected override updated(changed: PropertyValues): void {
    this.#needsScroll ||= changed.has("cell");
    if (!this.#needsScroll || !this.#scroller || this.height === 0) return;
    this.#needsScroll = false;
    this.#scrollToCell(this.#scroller);
  }

  #place(column: number): string {
    const { edges, numberWidth } = this.#layout;
    const [left = 0, right = 0] = [edges[column - 1], edges[column]];
    return `left:${numberWidth + left}px;width:${right - left}px`;
  }

  #row(line: number, columns: readonly number[], chosen: Cell): TemplateResult {
    const inRow = this.#byRow(this.issues).get(line) ?? [];
    const cell = (column: number): TemplateResult => {
      const faults = inRow.filter((issue) => covers(issue, { line, column }));
      const isChosen = line === chosen.line && column === chosen.column;
      return html`<div role="gridcell" id="cell-${line}-${column}" class=${severityOf(faults)} .style=${this.#place(column)}
        aria-colindex=${column + 1} aria-selected=${isChosen} aria-invalid=${faults.length > 0 || nothing}
        title=${faults.map(({ message }) => message).join("\n") || nothing} @click=${(event: MouseEvent) => this.#onClick(event, { line, column })}
        >${this.rows[line - 1]?.[column - 1]}</div>`;
    };
    return html`<div role="row" class=${isTitle(this.rows[line - 1]) ? "title" : ""} aria-rowindex=${line + 1} .style=${`top:${line * ROW_HEIGHT}px`}>
      <div role="rowheader" aria-colindex="1" class="${severityOf(inRow)} ${line === chosen.line ? "chosen" : ""}">${line}</div>
      ${columns.map(cell)}</div>`;
  }

  protected override render(): TemplateResult {
    const { rowCount, columnCount, edges, numberWidth } = this.#layout;
    const { scrollTop = 0, scrollLeft = 0 } = this.#scroller ?? {};
    const chosen = this.#clamped(this.cell);
    const first = Math.max(1, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const lines = range(first, Math.min(rowCount, Math.ceil((scrollTop + this.height) / ROW_HEIGHT) + SPARE_ROWS));
    // The chosen cell always exists, for screen readers.
    if (!lines.includes(chosen.line)) lines.splice(chosen.line < first ? 0 : lines.length, 0, chosen.line);
    const isInView = (column: number): boolean =>
      Number(edges[column]) > scrollLeft - SPARE_WIDTH &&
      Number(edges[column - 1]) < scrollLeft + this.width + SPARE_WIDTH;
    const columns = range(1, columnCount).filter((column) => column === chosen.column || isInView(column));
    const heading = (column: number): TemplateResult =>
      html`<div role="columnheader" aria-colindex=${column + 1} class=${column === chosen.column ? "chosen" : ""}
        .style=${this.#place(column)}>${columnLetters(column)}</div>`;
    const size = `--row-height:${ROW_HEIGHT}px;--numbers:${numberWidth}px;width:${numberWidth + Number(edges.at(-1))}px;height:${(rowCount + 1) * ROW_HEIGHT}px`;
    return html`<div role="grid" tabindex="0" aria-label=${this.label} aria-readonly="true" aria-rowcount=${rowCount + 1}
      aria-colcount=${columnCount + 1} aria-activedescendant="cell-${chosen.line}-${chosen.column}"
      @scroll=${() => this.requestUpdate()} @keydown=${this.#onKey}>
      <div role="rowgroup" .style=${size}>
        <div role="row" class="letters" aria-rowindex="1">
          <div role="rowheader" aria-colindex="1"><span class="visually-hidden">Row</span></div>${columns.map(heading)}</div>
        ${lines.map((line) => this.#row(line, columns, chosen))}
      </div>
    </div>`;
  }
}

customElements.define("table-grid", TableGrid);

declare global {
  interface HTMLElementTagNameMap {
    "table-grid": TableGrid;
  }
}
