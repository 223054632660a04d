import type { SimulationResult, Townclock } from "../../../wasm/api/index.js";
import { DAY, hoursAndMinutes } from "../../views/time.js";

/** The most that a scenario can last. */
const MAX_DAYS = 3660;

/**
 * A run cuts its events at its own end, and an edit of such an event would lose the rest. This gives them their real
 * ends, by playing them for longer in an empty town.
 */
export function withWholeEvents(engine: Townclock, run: SimulationResult): SimulationResult {
  if (!run.events.some(({ end }) => end === run.minutes)) return run;
  const events = run.scenario?.events?.map((event) => ({ ...event, npcId: undefined })) ?? [];
  const lastDay = events.reduce((last, { endDay = 1 }) => Math.max(last, endDay), run.minutes / DAY);
  const emptyTown = { calendar: { dayStart: hoursAndMinutes(run.dayStart) }, npcs: [] };
  const longer = engine.simulate(emptyTown, { days: Math.min(lastDay + 2, MAX_DAYS), events });
  const ends = new Map(longer.events.map(({ index, end }) => [index, end]));
  return { ...run, events: run.events.map((span) => ({ ...span, end: ends.get(span.index) ?? span.end })) };
}
