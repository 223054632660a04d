// The <year-calendar> element: every date, season by season. It is one stop for Tab, and the arrow keys move in it.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { CalendarDay, CalendarDescription, YearDay } from "../../../wasm/api/index.js";
import { pluralize } from "../../views/labels.js";
import { clamp, dateText } from "../../views/time.js";
import type { DatedFinding } from "./dated-findings.js";
import { bySeason } from "./dates.js";
import type { NamedKind } from "./kinds.js";

/** A long season has several weeks in a row, up to as many days as fit on a phone. */
const MAX_COLUMNS = 14;
const USUAL_ROWS = 6;

export class YearCalendar extends LitElement {
  static override properties = {
    calendar: { attribute: false },
    days: { attribute: false },
    kinds: { attribute: false },
    findings: { attribute: false },
    isOutOfDate: { attribute: false },
    played: { attribute: false },
    today: { attribute: false },
    singled: { attribute: false },
    choose: { attribute: false },
    focused: { state: true },
  };

  declare calendar: CalendarDescription;
  declare days: readonly YearDay[];
  declare kinds: readonly NamedKind[];
  declare findings: readonly DatedFinding[];
  /** True once the text has changed since Verify found them. */
  declare isOutOfDate: boolean;
  declare played: readonly CalendarDay[];
  /** The day of the playhead. */
  declare today: number;
  /** The kind whose dates stand out, if any. */
  declare singled: NamedKind | undefined;
  declare choose: (day: number) => void;
  declare private focused: number | undefined;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  get #columns(): number {
    const { weekdays, daysPerSeason } = this.calendar;
    const wanted =
      Math.ceil(daysPerSeason / (Math.max(weekdays.length, 7) * USUAL_ROWS)) * Math.ceil(5 / weekdays.length);
    return weekdays.length * clamp(Math.floor(MAX_COLUMNS / weekdays.length), 1, wanted);
  }

  #nearestShown(day: number): number {
    return clamp(day, this.days[0]?.day ?? day, this.days.at(-1)?.day ?? day);
  }

  #button(day: number): HTMLElement | null {
    return this.querySelector(`[data-day="${day}"]`);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("today") && !this.matches(":focus-within")) this.focused = undefined;
  }

  #move(event: KeyboardEvent, day: number): void {
    const { daysPerSeason } = this.calendar;
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -this.#columns,
      ArrowDown: this.#columns,
      PageUp: -daysPerSeason,
      PageDown: daysPerSeason,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#button(this.#nearestShown(day + step))?.focus();
  }

  #cell(day: YearDay, kind: NamedKind | undefined, findings: readonly DatedFinding[], column: string): TemplateResult {
    const isPlayed = this.played.length > 1 && this.played[day.day - (this.played[0]?.day ?? 1)] !== undefined;
    const isElsewhere = findings.every(({ difference }) => difference);
    const severity = findings.some(({ issue }) => issue.severity === "error") ? "error" : "warning";
    const notes = [isElsewhere && "in other weather, story or chance", this.isOutOfDate && "out of date"];
    const found = findings.length > 0 && [pluralize(findings.length, "finding"), ...notes].filter(Boolean).join(", ");
    const label = [`${dateText({ ...day, weather: null })}: ${kind?.name}`, found].filter(Boolean).join(". ");
    const classes = [
      kind?.isAway && "is-away",
      isPlayed && "is-played",
      this.singled && this.singled !== kind && "is-muted",
    ];
    const focus = (): void => {
      this.focused = day.day;
    };
    return html`<button type="button" class="date tinted ${classes.filter(Boolean).join(" ")}" .style=${`${kind?.tint};${column}`}
      data-day=${day.day} aria-label=${label} title=${label} aria-current=${day.day === this.today ? "date" : nothing}
      tabindex=${day.day === this.#nearestShown(this.focused ?? this.today) ? 0 : -1}
      @focus=${focus} @click=${() => this.choose(day.day)} @keydown=${(event: KeyboardEvent) => this.#move(event, day.day)}
      >${day.date}${kind?.letter ? html`<b data-letter=${kind.letter}></b>` : nothing}${
        found
          ? html`<i class="found ${this.isOutOfDate ? "is-old" : `is-${severity}`} ${isElsewhere ? "is-elsewhere" : ""}"></i>`
          : nothing
      }</button>`;
  }

  protected override render(): TemplateResult {
    const { weekdays } = this.calendar;
    const columns = this.#columns;
    const kinds = new Map(this.kinds.map((kind) => [kind.index, kind]));
    const findings = new Map<number, DatedFinding[]>(this.days.map(({ day }) => [day, []]));
    for (const finding of this.findings) findings.get(finding.day)?.push(finding);
    const heads = Array.from({ length: columns }, (_, column) => weekdays[column % weekdays.length] ?? "");
    const season = (days: YearDay[]): TemplateResult => {
      const start = `grid-column:${weekdays.indexOf(days[0]?.weekday ?? "") + 1}`;
      return html`<div class="season" role="group" aria-label=${days[0]?.season ?? ""}>
        <b aria-hidden="true">${days[0]?.season}</b>
        <div class="dates">
          ${heads.map((name) => html`<span aria-hidden="true" title=${name}>${[...name].slice(0, 3).join("")}</span>`)}
          ${days.map((day, index) => this.#cell(day, kinds.get(day.kind), findings.get(day.day) ?? [], index ? "" : start))}
        </div>
      </div>`;
    };
    return html`<div class="seasons" .style=${`--columns:${columns};--digits:${`${this.calendar.daysPerSeason}`.length}`}>${bySeason(this.days).map(season)}</div>`;
  }
}

customElements.define("year-calendar", YearCalendar);
