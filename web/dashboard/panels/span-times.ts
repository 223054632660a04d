// The fields for when a span starts and ends.
import { html, nothing, type TemplateResult } from "lit";
import type { MinuteRange, SimulationResult } from "../../../wasm/api/index.js";
import { clockAt, DAY, dayOf } from "../../views/time.js";
import { engine } from "../engine/client.js";
import type { Session } from "../state/session.js";
import { type Done, editSpans, moving } from "../state/span-queue.js";
import { type SpanId, startOfDay } from "../state/spans.js";
import { checkedField, readDay } from "./checked-field.js";

/** Gives the range that a typed text asks for, or throws the reason why it cannot be. */
type Retime = (text: string, old: MinuteRange, run: SimulationResult) => MinuteRange | Promise<MinuteRange>;

type Applier = (retime: Retime) => (text: string, done: Done) => void;

/** Minutes since the game day started. An hour from 24 on can give more than a day's. */
async function readTime(text: string, { dayStart }: SimulationResult): Promise<number> {
  const { minute, issues } = await engine.call("parseTime", text, dayStart);
  if (minute === null) throw new Error(issues[0]?.message);
  return minute;
}

function endClock(run: SimulationResult, end: number): string {
  return clockAt(run, end).replace("00:00", "24:00");
}

function afterRun(what: string): Error {
  return new Error(`${what} after the run's last day. Raise “Days to play” in the calendar first.`);
}

/** Keeps the end, unless that is no longer after the start: then it keeps as much of the length as fits. */
function withStart(old: MinuteRange, start: number, { minutes }: SimulationResult): MinuteRange {
  if (start >= minutes) throw afterRun("It would start");
  return { start, end: old.end > start ? old.end : Math.min(minutes, start + old.end - old.start) };
}

function withEnd({ start, end: oldEnd }: MinuteRange, end: number, run: SimulationResult): MinuteRange {
  const from = clockAt(run, start);
  if (end <= start) throw new Error(`It would end no later than it starts, at ${from} on day ${dayOf(start)}.`);
  if (end > run.minutes && dayOf(end - 1) > dayOf(oldEnd - 1))
    throw afterRun(`It starts at ${from}, so it would end on day ${dayOf(end - 1)},`);
  return { start, end };
}

const from: Retime = async (text, old, run) => withStart(old, startOfDay(old.start) + (await readTime(text, run)), run);

/** A span of a day or less ends at the first such time after its start. A longer one keeps its last day. */
const until: Retime = async (text, old, run) => {
  const minute = (await readTime(text, run)) % DAY || DAY;
  if (old.end - old.start > DAY) return withEnd(old, startOfDay(old.end - 1) + minute, run);
  const end = startOfDay(old.start) + minute;
  return withEnd(old, end > old.start ? end : end + DAY, run);
};

function onDay(minute: number, day: number): number {
  return (day - 1) * DAY + (minute % DAY);
}

function lastDayOf({ end }: MinuteRange, run: SimulationResult): number {
  return Math.max(run.days.length, dayOf(end - 1));
}

const fromDay: Retime = (text, old, run) => withStart(old, onDay(old.start, readDay(text, run.days.length)), run);
const untilDay: Retime = (text, old, run) =>
  withEnd(old, onDay(old.end - 1, readDay(text, lastDayOf(old, run))) + 1, run);

/** A story change has no end. */
function momentFields(run: SimulationResult, { start }: MinuteRange, by: Applier): TemplateResult {
  return html`${checkedField("At", clockAt(run, start), by(from))}
    ${run.days.length > 1 ? checkedField("On day", dayOf(start), by(fromDay), { min: 1, max: run.days.length }) : nothing}`;
}

export function timeFields(session: Session, run: SimulationResult, span: SpanId, range: MinuteRange): TemplateResult {
  const by: Applier = (retime) => (text, done) =>
    editSpans(
      session,
      moving(span, (old, spans) => retime(text, old, spans.run)),
      { done },
    );
  if (span.track === "story") return momentFields(run, range, by);
  const lastDay = lastDayOf(range, run);
  return html`${checkedField("From", clockAt(run, range.start), by(from))}
    ${checkedField("Until", endClock(run, range.end), by(until))}
    ${
      lastDay > 1
        ? html`${checkedField("From day", dayOf(range.start), by(fromDay), { min: 1, max: run.days.length })}
            ${checkedField("Until day", dayOf(range.end - 1), by(untilDay), { min: 1, max: lastDay })}`
        : nothing
    }`;
}
