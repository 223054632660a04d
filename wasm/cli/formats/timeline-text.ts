import type {
  CalendarDay,
  MinuteRange,
  Segment,
  SimulationResult,
  StoryChange,
  VariableValues,
} from "../../api/index.js";
import { isWaiting } from "../../api/is-waiting.js";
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

function valuePhrases(variables: VariableValues = {}): string[] {
  return Object.entries(variables).map(([variableId, value]) => `${variableId} = ${value}`);
}

function title({ scenario, days }: SimulationResult): string {
  const firstAndLast = days.filter((_, index) => index === 0 || index === days.length - 1);
  const name = scenario?.scenarioId ? `${scenario.scenarioId}: ` : "";
  const story = [...(scenario?.flags ?? []), ...valuePhrases(scenario?.variables)].join(", ");
  return printable(`${name}${firstAndLast.map(dayName).join(" to ")}${story && `, with ${story}`}`);
}

function changeText({ setFlags = [], clearFlags = [], variables }: StoryChange = {}): string {
  const phrases = [
    ...setFlags.map((flag) => `${flag} is set`),
    ...clearFlags.map((flag) => `${flag} is cleared`),
    ...valuePhrases(variables),
  ];
  return printable(phrases.join(", ") || "nothing changes");
}

function activityText({ state, interruptionId, blockId, variantId, activity }: Segment): string {
  if (state === "Interrupted") return interruptionId ?? "an event";
  if (state === "Held") return "waiting";
  if (state === "Idle") return "no block";
  return `${blockId ?? activity}${variantId === null ? "" : ` (${variantId})`}`;
}

function locationText(segment: Segment): string {
  const { moving, locationId, slotId, targetLocationId, legs } = segment;
  if (moving) return `on the way to ${targetLocationId ?? legs?.at(-1)?.to}`;
  if (locationId === null) return legs?.[0] ? `stopped between ${legs[0].from} and ${legs[0].to}` : "nowhere";
  const place = `at ${locationId}${slotId === null ? "" : ` (seat ${slotId})`}`;
  return isWaiting(segment) ? `${place}, waiting for a way to ${targetLocationId}` : place;
}

function segmentText(segment: Segment): string {
  return segment.state === "Absent" ? "away" : printable(`${activityText(segment)}, ${locationText(segment)}`);
}

export function* timelineText(result: SimulationResult, style: Style, showsAllReasons: boolean): Chunks {
  const { days, dayStart } = result;
  const stylers = {
    Scheduled: style.green,
    Idle: style.dim,
    Interrupted: style.red,
    Held: style.yellow,
    Absent: style.dim,
  };

  function times({ start, end }: MinuteRange): string {
    const widest = days.length > 1 ? "24:00+1" : "24:00";
    if (end === start) return `${clockText(start, dayStart)} ${" ".repeat(widest.length)}`;
    const laterDays = dayIndex(end - 1) - dayIndex(Math.max(0, start));
    const endTime = clockText(end, dayStart).replace("00:00", "24:00");
    const until = laterDays > 0 ? `${endTime}+${laterDays}` : endTime;
    return `${clockText(start, dayStart)}-${until.padEnd(widest.length)}`;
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
    const line = `${stylers[state](state.padEnd(STATE_CELLS))}  ${segmentText(segment)}`;
    const isOffPlan = state === "Interrupted" || state === "Held";
    const isNewCause = previous?.state !== state || previous.interruptionId !== interruptionId;
    const showsReason = showsAllReasons || (isOffPlan && isNewCause) || isWaiting(segment);
    if (!showsReason) return line;
    return `${line}\n${style.dim(wrap(printable(reason), style.columns, REASON_INDENT))}`;
  }

  yield `${style.bold(title(result))}\n`;
  yield* section("Weather", result.weather, ({ weatherType }) => printable(weatherType));
  const changes = result.changes.map(({ minute, index }) => ({ start: minute, end: minute, index }));
  yield* section("Story", changes, ({ index }) => changeText(result.scenario?.changes?.[index]));
  const closures = result.closures.toSorted((a, b) => a.start - b.start);
  yield* section("Closed routes", closures, ({ from, to }) => printable(`between ${from} and ${to}`));
  yield* section("Events", result.events, ({ interruptionId, type, npcId }) =>
    printable(`${interruptionId ?? "an event"} (${type}), for ${npcId ?? "everyone"}`),
  );
  for (const { npcId, timeline } of result.npcs) yield* section(npcId ?? "(no id)", timeline, describeSegment);
}
