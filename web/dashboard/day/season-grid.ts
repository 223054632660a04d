// The <season-grid> element: the dates of one season, with buttons that turn to other seasons and years.
import { html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, type IconNode } from "lucide";
import type { CalendarDay, CalendarDescription } from "../../../wasm/api/index.js";
import { iconButton } from "../../views/icons.js";

const MAX_CELLS = 400;

function wrap(index: number, length: number): number {
  return ((index % length) + length) % length;
}

export class SeasonGrid extends LitElement {
  static override properties = {
    calendar: { attribute: false },
    days: { attribute: false },
    chosen: { attribute: false },
    choose: { attribute: false },
    page: { state: true },
  };

  declare calendar: CalendarDescription;
  /** The days that are played. */
  declare days: readonly CalendarDay[];
  /** A day of the calendar, counted from 1. The grid turns to its season whenever it changes. */
  declare chosen: number;
  declare choose: (day: number) => void;
  /** The season on show, counted from the first of year 1. */
  declare private page: number;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("chosen") || changed.has("calendar")) this.page = this.#pageOf(this.chosen);
  }

  #pageOf(day: number): number {
    return Math.floor((day - 1) / this.calendar.daysPerSeason);
  }

  #turnButton(symbol: IconNode, label: string, pages: number): TemplateResult {
    return iconButton(symbol, label, () => {
      this.page += pages;
    });
  }

  #cell(season: string | undefined, date: number): TemplateResult {
    const { weekdays, daysPerSeason } = this.calendar;
    const day = this.page * daysPerSeason + date;
    const weekday = wrap(day - 1, weekdays.length);
    const isPlayed = this.days[day - (this.days[0]?.day ?? 1)] !== undefined;
    return html`<button type="button" class=${isPlayed ? "played" : ""} .style=${`grid-column:${weekday + 1}`}
      aria-label="${weekdays[weekday]}, ${season} ${date}" aria-pressed=${day === this.chosen}
      @click=${() => this.choose(day)}>${date}</button>`;
  }

  protected override render(): TemplateResult {
    const { weekdays, seasons, daysPerSeason } = this.calendar;
    const season = seasons[wrap(this.page, seasons.length)];
    const year = Math.floor(this.page / seasons.length) + 1;
    return html`<div class="title-row">
        ${this.#turnButton(ChevronsLeft, "Previous year", -seasons.length)}
        ${this.#turnButton(ChevronLeft, "Previous season", -1)}
        <h3 aria-live="polite">${season}${year === 1 ? "" : `, year ${year}`}</h3>
        ${this.#turnButton(ChevronRight, "Next season", 1)}
        ${this.#turnButton(ChevronsRight, "Next year", seasons.length)}
      </div>
      <div class="month" .style=${`--weekdays:${weekdays.length}`}>
        ${weekdays.map((weekday) => html`<span aria-hidden="true">${weekday.slice(0, 3)}</span>`)}
        ${Array.from({ length: Math.min(daysPerSeason, MAX_CELLS) }, (_, index) => this.#cell(season, index + 1))}
      </div>`;
  }
}

customElements.define("season-grid", SeasonGrid);
