// The <season-grid> element: the dates of one season, with buttons that turn to other seasons and years.
import { html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, type IconNode } from "lucide";
import type { CalendarDay, CalendarDescription } from "../../../wasm/api/index.js";
import { iconButton } from "../../views/icons.js";
import { clamp } from "../../views/time.js";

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
    onlyPlayed: { type: Boolean },
    page: { state: true },
  };

  declare calendar: CalendarDescription;
  /** The days that are played. */
  declare days: readonly CalendarDay[];
  /** A day of the calendar, counted from 1. The grid turns to its season when it is set from elsewhere. */
  declare chosen: number;
  declare choose: (day: number) => void;
  /** Offers only the days that are played. */
  declare onlyPlayed: boolean;
  /** The season on show, counted from the first of year 1. */
  declare private page: number;

  /** It becomes `chosen` only once it has been played, and the page may have been turned by then. */
  #picked: number | undefined;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  turnToChosen(): void {
    this.page = this.#pageOf(this.chosen);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const isNewDay = changed.has("chosen") && this.chosen !== this.#picked;
    if (isNewDay || changed.has("calendar")) this.turnToChosen();
    if (changed.has("chosen")) this.#picked = undefined;
  }

  #pageOf(day: number): number {
    return Math.floor((day - 1) / this.calendar.daysPerSeason);
  }

  #turnButton(symbol: IconNode, label: string, pages: number): TemplateResult {
    const pageAt = (index: number): number => this.#pageOf(this.days.at(index)?.day ?? 1);
    const page = this.onlyPlayed ? clamp(this.page + pages, pageAt(0), pageAt(-1)) : this.page + pages;
    const turn = (): void => {
      this.page = page;
    };
    return iconButton(symbol, label, turn, { disabled: page === this.page });
  }

  #cell(season: string | undefined, date: number): TemplateResult {
    const { weekdays, daysPerSeason } = this.calendar;
    const day = this.page * daysPerSeason + date;
    const weekday = wrap(day - 1, weekdays.length);
    const isPlayed = this.days[day - (this.days[0]?.day ?? 1)] !== undefined;
    const pick = (): void => {
      this.#picked = day;
      this.choose(day);
    };
    return html`<button type="button" class=${isPlayed ? "played" : ""} .style=${`grid-column:${weekday + 1}`}
      aria-label="${weekdays[weekday]}, ${season} ${date}" aria-pressed=${day === this.chosen}
      ?disabled=${this.onlyPlayed && !isPlayed} @click=${pick}>${date}</button>`;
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
