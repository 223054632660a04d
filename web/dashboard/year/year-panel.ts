// The Year tab: which kind of day the chosen NPC has on each date, and where Verify found faults.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ChevronLeft, ChevronRight } from "lucide";
import type { CalendarDescription, Issue, YearResult } from "../../../wasm/api/index.js";
import { iconButton } from "../../views/icons.js";
import { errorText } from "../../views/labels.js";
import type { Replay } from "../../views/replay.js";
import { calendarDayAt } from "../../views/time.js";
import { engine } from "../engine/client.js";
import type { PlayedRun } from "../state/analysis.js";
import { AsyncValue } from "../state/async-value.js";
import { memo } from "../state/memo.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { assumptionsOf } from "./assumptions.js";
import { dated, findingsAbout } from "./dated-findings.js";
import { isWholeYear, yearOf } from "./dates.js";
import { findingList } from "./finding-list.js";
import { goToDay, startOn } from "./go-to-day.js";
import { type NamedKind, nameKinds } from "./kinds.js";
import { kindLegend } from "./legend.js";
import "./year-calendar.js";

/** With what it was worked out for, which the page may have left behind for a moment. */
interface Year {
  session: Session;
  replay: Replay;
  npcId: string;
  result: YearResult;
  kinds: NamedKind[];
}

/** The last day on which a scenario can start, and the first if negated. */
const LAST_DAY = 1_000_000;
const NO_ISSUES: readonly Issue[] = [];

const years = new AsyncValue(async (session: Session, played: PlayedRun, npcId: string): Promise<Year> => {
  const result = await engine.call("year", played.contract, played.scenario, npcId);
  if (result.days.length === 0) throw new Error(result.issues.at(-1)?.message);
  return { session, replay: played.replay, npcId, result, kinds: nameKinds(result) };
});

/** The kind that stands out, by what outlasts a change of day. */
const legend: { singled?: string } = {};
const keyOf = ({ npcId }: Year, { name, reasons }: NamedKind): string => JSON.stringify([npcId, name, reasons]);

const findingsOf = memo((all: readonly Issue[], { npcId, replay }: Year) => {
  const issues = findingsAbout(all, npcId);
  return { issues, dated: dated(issues, replay.run) };
});

const chooserOf = memo((session: Session) => (day: number) => goToDay(session, day));

function heading({ session, replay, npcId, result: { days } }: Year, calendar: CalendarDescription): unknown {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return nothing;
  const start = replay.run.days[0]?.day ?? 1;
  const isWhole = isWholeYear(calendar, days);
  const [earlier, later] = isWhole ? [start - days.length, start + days.length] : [first.day - 1, last.day + 1];
  const [back, on] = isWhole ? ["The year before", "The year after"] : ["Earlier dates", "Later dates"];
  const part = `${first.season} ${first.date} to ${last.season} ${last.date}`;
  return html`<div class="title-row">
    <h2>${replay.npcName(npcId)}, year ${yearOf(calendar, first.day)}${isWhole ? "" : `: ${part}`}</h2>
    <span class="button-group">
      ${iconButton(ChevronLeft, back, () => startOn(session, earlier), { class: "small", disabled: earlier < -LAST_DAY })}
      ${iconButton(ChevronRight, on, () => startOn(session, later), { class: "small", disabled: later > LAST_DAY })}
    </span></div>`;
}

function yearView(year: Year, calendar: CalendarDescription, today: number): TemplateResult {
  const { session, replay, npcId, result, kinds } = year;
  const { search } = session.verification;
  const { days } = result;
  const findings = findingsOf(search.answer?.issues ?? NO_ISSUES, year);
  const singled = kinds.find((kind) => keyOf(year, kind) === legend.singled);
  const single = (kind: NamedKind | undefined): void => setState(legend, { singled: kind && keyOf(year, kind) });
  const limit = isWholeYear(calendar, days) ? "" : " A year of over 1,000 days is shown a part at a time.";
  return html`${heading(year, calendar)}
    <p class="hint assumptions">${assumptionsOf(replay.run, result)}${limit}</p>
    <year-calendar .calendar=${calendar} .days=${days} .kinds=${kinds} .findings=${findings.dated} .played=${replay.run.days}
      .isOutOfDate=${search.isOutOfDate(session.content)} .today=${today} .singled=${singled} .choose=${chooserOf(session)}></year-calendar>
    <div class="year-notes">
      ${kindLegend(kinds, singled, single)} ${findingList(session, { calendar, days, today, npcId, ...findings })}
    </div>`;
}

export function yearPanel(session: Session): unknown {
  const { analysis, npcId, playback, preview, content, verification } = session;
  const { shown } = analysis;
  if (!shown) return nothing;
  if (npcId === null) return html`<p class="hint padded">Choose an NPC's lane to see its year.</p>`;
  // A drag needs the worker for its own replays.
  const year = preview ? years.value : years.request(session, shown, npcId);
  if (years.failure && !years.isPending) {
    return html`<p class="hint padded" role="alert">The year could not be worked out. ${errorText(years.failure)}
      <button type="button" class="link" @click=${() => years.retry()}>Try again</button></p>`;
  }
  const calendar = year?.replay.description.calendar;
  if (year?.session !== session || !calendar) return nothing;
  // The playhead may be of a newer run than the year is.
  const { run } = year.replay;
  const today = (calendarDayAt(run, playback.minute) ?? run.days.at(-1))?.day ?? 1;
  const { status, answer } = verification.search;
  return html`<div class="year greyed-when-stale" aria-busy=${years.isPending}>
    ${guard([year, today, content, status, answer, legend.singled], () => yearView(year, calendar, today))}</div>`;
}
