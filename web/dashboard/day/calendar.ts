// The calendar menu, which sets the scenario's first day, length, flags and seed.
import { html, nothing, type TemplateResult } from "lit";
import { CalendarDays, ChevronLeft, ChevronRight } from "lucide";
import type { CalendarDescription, Scenario } from "../../../wasm/api/index.js";
import { icon, iconButton } from "../../views/icons.js";
import { pluralize } from "../../views/labels.js";
import type { Replay } from "../../views/replay.js";
import { dateText } from "../../views/time.js";
import { checkbox, dropdown, numberField } from "../panels/controls.js";
import { setState } from "../state/redraw.js";
import { withDays } from "../state/scenario-edits.js";
import type { Session } from "../state/session.js";

const MAX_DAYS = 3660;
const MAX_CELLS = 400;

/** How many seasons the user has paged away from the one in which a run starts. */
export const paging: { startDay: number; seasons: number } = { startDay: 0, seasons: 0 };

function wrap(index: number, length: number): number {
  return ((index % length) + length) % length;
}

function seasonGrid(
  { weekdays, seasons, daysPerSeason }: CalendarDescription,
  { run }: Replay,
  choose: (day: number) => void,
): TemplateResult {
  const startDay = run.days[0]?.day ?? 1;
  const paged = paging.startDay === startDay ? paging.seasons : 0;
  const page = Math.floor((startDay - 1) / daysPerSeason) + paged;
  const season = seasons[wrap(page, seasons.length)];
  const year = Math.floor(page / seasons.length) + 1;
  const first = page * daysPerSeason + 1;
  const turn = (pages: number): void => setState(paging, { startDay, seasons: paged + pages });
  const cell = (date: number): TemplateResult => {
    const day = first + date - 1;
    const weekday = wrap(day - 1, weekdays.length);
    const isPlayed = day >= startDay && day < startDay + run.days.length;
    return html`<button type="button" class=${isPlayed ? "played" : ""} .style=${`grid-column:${weekday + 1}`}
      aria-label="${weekdays[weekday]}, ${season} ${date}" aria-pressed=${day === startDay} @click=${() => choose(day)}>${date}</button>`;
  };
  return html`<div class="title-row">
      ${iconButton(ChevronLeft, "Previous season", () => turn(-1))}
      <h3 aria-live="polite">${season}${year === 1 ? "" : `, year ${year}`}</h3>
      ${iconButton(ChevronRight, "Next season", () => turn(1))}
    </div>
    <div class="month" .style=${`--weekdays:${weekdays.length}`}>
      ${weekdays.map((weekday) => html`<span aria-hidden="true">${weekday.slice(0, 3)}</span>`)}
      ${Array.from({ length: Math.min(daysPerSeason, MAX_CELLS) }, (_, index) => cell(index + 1))}
    </div>`;
}

export function calendar(session: Session, replay: Replay): unknown {
  const { description, run } = replay;
  if (!description.calendar) return nothing;
  const { flags = [], seed = 0, variants, chances, jitter } = run.scenario ?? {};
  const change = (fields: (scenario: Scenario) => Scenario): void =>
    session.edit(({ scenario }) => ({ scenario: { ...scenario, ...fields(scenario ?? {}) } }));
  const setFlag = (flag: string, isSet: boolean): void =>
    change((old) => ({ flags: [...(old.flags ?? []).filter((other) => other !== flag), ...(isSet ? [flag] : [])] }));
  const unpin = (): void => change(() => ({ variants: undefined, chances: undefined, jitter: undefined }));
  const known = [...new Set([...description.flags, ...flags])];
  const notes = [
    run.days.length > 1 && pluralize(run.days.length, "day"),
    flags.length > 0 && pluralize(flags.length, "flag"),
  ];
  return dropdown(
    "calendar",
    html`${icon(CalendarDays)}<span class="visually-hidden">Calendar: </span>${[dateText(run.days[0]), ...notes].filter(Boolean).join(" · ")}`,
    html`${seasonGrid(description.calendar, replay, (startDay) => change(() => ({ startDay })))}
      <div class="fields thirds">
        ${numberField("First day", run.days[0]?.day, {}, (startDay) => change(() => ({ startDay })))}
        ${numberField("Days to play", run.days.length, { min: 1, max: MAX_DAYS }, (days = 1) => session.edit((played) => withDays(played, days)))}
        ${numberField("Seed", seed, {}, (value) => change(() => ({ seed: value })))}
      </div>
      ${known.length > 0 ? html`<fieldset><legend>Flags</legend>${known.map((flag) => checkbox(flag, flags.includes(flag), (isSet) => setFlag(flag, isSet)))}</fieldset>` : nothing}
      ${
        Object.keys(variants ?? {}).length || chances?.length || jitter?.length
          ? html`<p class="hint">This scenario pins some variants, chances or jitter. <button type="button" class="link" @click=${unpin}>Leave them to the seed</button></p>`
          : nothing
      }`,
    "",
  );
}
