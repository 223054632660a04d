import type { CalendarDay, MinuteRange, NpcTimeline, Segment, SimulationResult } from "../../api/index.js";
import type { Chunks } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import type { Style } from "../terminal/style.js";
import { wrap } from "../terminal/wrap.js";
import { clockText, dayIndex } from "./clock.js";

const REASON_INDENT = "      ";
const STATE_CELLS = "Interrupted".length;

function dayName({ day, weekday, season, date }: CalendarDay): string {
  return printable(`${weekday}, ${season} ${date} (day ${day})`);
}

function title({ scenario, days }: SimulationResult): string {
  const span = [...new Set([days[0], days.at(-1)])].flatMap((day) => (day ? [dayName(day)] : [])).join(" to ");
  const flags = scenario?.flags?.length ? `, with ${scenario.flags.join(", ")}` : "";
  return printable(`${scenario?.scenarioId ? `${scenario.scenarioId}: ` : ""}${span}${flags}`);
}

function activityText({ state, interruptionId, blockId, variantId, activity }: Segment): string {
  if (state === "Interrupted") return interruptionId ?? "an event";
  if (state === "Held") return "waiting";
  if (state === "Idle") return "no block";
  return `${blockId ?? activity}${variantId === null ? "" : ` (${variantId})`}`;
}

function locationText({ moving, locationId, targetLocationId, legs }: Segment): string {
  if (moving) return `on the way to ${targetLocationId ?? legs?.at(-1)?.to}`;
  if (locationId !== null) return `at ${locationId}`;
  return legs?.[0] ? `stopped between ${legs[0].from} and ${legs[0].to}` : "nowhere";
}

export function* timelineText(result: SimulationResult, style: Style, showsAllReasons: boolean): Chunks {
  const { days, dayStart } = result;
  const stylers = { Scheduled: style.green, Idle: style.dim, Interrupted: style.red, Held: style.yellow };

  function times({ start, end }: MinuteRange): string {
    const laterDays = dayIndex(end - 1) - dayIndex(Math.max(0, start));
    const until = `${clockText(end, dayStart).replace("00:00", "24:00")}${laterDays > 0 ? `+${laterDays}` : ""}`;
    return `${clockText(start, dayStart)}-${until.padEnd(days.length > 1 ? 7 : 5)}`;
  }

  function* section<Row extends MinuteRange>(
    heading: string,
    rows: readonly Row[],
    describe: (row: Row, previous: Row | undefined) => string,
  ): Chunks {
    if (rows.length > 0) yield `\n${style.bold(printable(heading))}\n`;
    let previous: Row | undefined;
    for (const row of rows) {
      const day = days[dayIndex(row.start)];
      const isNewDay = !previous || dayIndex(previous.start) !== dayIndex(row.start);
      if (day && isNewDay && days.length > 1) yield ` ${style.cyan(dayName(day))}\n`;
      yield `  ${times(row)}  ${describe(row, previous)}\n`;
      previous = row;
    }
  }

  function describeSegment(segment: Segment, previous: Segment | undefined): string {
    const { state, interruptionId, reason } = segment;
    const line = `${stylers[state](state.padEnd(STATE_CELLS))}  ${printable(`${activityText(segment)}, ${locationText(segment)}`)}`;
    const isOffPlan = state === "Interrupted" || state === "Held";
    const isNewCause = previous?.state !== state || previous.interruptionId !== interruptionId;
    return showsAllReasons || (isOffPlan && isNewCause)
      ? `${line}\n${style.dim(wrap(printable(reason), style.columns, REASON_INDENT))}`
      : line;
  }

  const lane = ({ npcId, timeline }: NpcTimeline): Chunks => section(npcId ?? "(no id)", timeline, describeSegment);

  yield `${style.bold(title(result))}\n`;
  yield* section("Weather", result.weather, ({ weatherType }) => weatherType);
  yield* section("Events", result.events, ({ interruptionId, type, npcId }) =>
    printable(`${interruptionId ?? "an event"} (${type}), for ${npcId ?? "everyone"}`),
  );
  for (const npc of result.npcs) yield* lane(npc);
}
