// Plays a date of the year, in the story and weather on screen, and makes no new what-if for it.
import type { Scenario } from "../../../wasm/api/index.js";
import { DAY } from "../../views/time.js";
import { notify } from "../state/notices.js";
import type { Session } from "../state/session.js";
import { canEdit } from "../state/span-queue.js";

const PLAIN_TITLE = "A plain day, on another date";

/** Such pins are about the dates that they were made for, and would make every other date look like those. */
export function pinsVariants({ variants = {}, chances = [] }: Scenario): boolean {
  return Object.keys(variants).length + chances.length > 0;
}

/** The copy is not kept, as a finding's day is not: a click brings it back. */
function playCopy(session: Session, played: Scenario, startDay: number): void {
  const {
    scenarioId,
    name = scenarioId,
    description: _description,
    variants: _variants,
    chances: _chances,
    ...rest
  } = played;
  const { whatIf, refusal, scenario, selection } = session;
  const basis = whatIf?.name ?? name ?? (typeof scenario === "object" && scenario ? "The finding's day" : "A scenario");
  const title = scenario === null || refusal ? PLAIN_TITLE : (selection.selected.title ?? `${basis}, on another date`);
  if (title === PLAIN_TITLE && startDay === 1) session.setScenario(null);
  else session.setScenario({ ...(name && { name }), ...rest, startDay }, title);
}

/** Plays the scenario on screen from another first day. The playhead keeps its time of day. */
export function startOn(session: Session, startDay: number): void {
  session.whenPlayed(({ run }) => restart(session, run.scenario ?? {}, startDay));
}

function restart(session: Session, played: Scenario, startDay: number): void {
  const { playback, whatIf, selection } = session;
  if (!canEdit(session)) {
    notify("Another day cannot be played until the contract's text can be read.");
    return;
  }
  if (!whatIf || pinsVariants(played)) playCopy(session, played, startDay);
  else selection.update(whatIf, { ...played, startDay }, whatIf.draft, `the date of ${whatIf.id}`);
  playback.seek(playback.minute % DAY);
}

/** As `startOn`, but for a day of the run only the playhead moves. */
export function goToDay(session: Session, day: number): void {
  session.whenPlayed(({ run }) => {
    const { playback } = session;
    const index = run.days.findIndex((played) => played.day === day);
    if (index < 0) restart(session, run.scenario ?? {}, day);
    else playback.seek(index * DAY + (playback.minute % DAY));
  });
}
