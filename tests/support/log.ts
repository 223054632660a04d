/** Logs as a game that follows the contract would write them. */
import { townclock } from "./engine.js";
import { clock, DAY, minutesOf } from "./time.js";

const ROAD = "";
const AWAY = "(away)";

/** `seen("1 08:30 ivo smithy")`. With no place it is on the road, and at "Absent" it is away. */
export function seen(line) {
  const [day, time, npcId, place = ""] = line.split(" ");
  return { day: Number(day), time, npcId, ...(place === "Absent" ? { state: place } : { locationId: place }) };
}

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

function cellOf(value) {
  if (Array.isArray(value)) return value.join(";");
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  return /[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csv(rows) {
  const keys = [...new Set(rows.flatMap(Object.keys))];
  return [keys, ...rows.map((row) => keys.map((key) => cellOf(row[key] ?? "")))].map((cells) => `${cells}\n`).join("");
}

/** The `day` and `time` of a minute of a run. */
function stamp({ dayStart, scenario }, minute) {
  return { day: (scenario?.startDay ?? 1) + Math.floor(minute / DAY), time: clock((minute + dayStart) % DAY) };
}

const whereIn = ({ state, locationId }) => (state === "Absent" ? AWAY : (locationId ?? ROAD));

/** Where each NPC is every so many minutes. Each row also has its `at`, the minute of the run, which no reader knows. */
export function sightingsOf(run, every, from = 0, until = run.minutes) {
  return run.npcs.flatMap(({ npcId, timeline }) =>
    timeline.flatMap((segment) => {
      const rows = [];
      const first = from + Math.max(0, Math.ceil((segment.start - from) / every)) * every;
      for (let at = first; at < Math.min(segment.end, until); at += every) {
        rows.push({ ...stamp(run, at), npcId, locationId: segment.locationId, state: segment.state, at });
      }
      return rows;
    }),
  );
}

/** A scenario's weather, changes and events as a log's rows, and what is left of it with no seed. */
export function splitScenario(run, { weather = [], changes = [], events = [], seed: _seed, ...rest }) {
  const minuteOf = (day = 1, time) => {
    const minute = time === undefined ? 0 : minutesOf(time) - run.dayStart;
    return (day - 1) * DAY + (minute < 0 ? minute + DAY : minute);
  };
  const rows = [...weather, ...changes].map(({ day, start, ...row }) => ({
    ...stamp(run, minuteOf(day, start)),
    ...row,
  }));
  for (const { interruptionId, npcId, start, end } of run.events) {
    const isIt = (event) => event.interruptionId === interruptionId && (event.npcId ?? null) === npcId;
    const { day: _day, start: _start, end: _end, endDay: _endDay, ...event } = events.find(isIt);
    if (start < run.minutes) rows.push({ ...stamp(run, start), ...event });
    if (end < run.minutes) rows.push({ ...stamp(run, end), interruptionId, npcId, resolved: true });
  }
  return { rows, rest };
}

/** For each minute, the places at which an NPC can be seen: one, and on the road also one that it is passing through. */
function whereabouts(timeline) {
  const minutes = timeline.flatMap((segment) =>
    Array.from({ length: segment.end - segment.start }, () => [whereIn(segment)]),
  );
  for (const { start, end, moving, legs } of timeline) {
    let minute = start;
    for (const { to, minutes: length, travelled } of moving ? legs.slice(0, -1) : []) {
      minute += length - travelled;
      if (minute <= end) minutes[minute]?.push(to);
    }
  }
  return minutes;
}

/** The rule of a log's check, for one run: whether each sighting, as `sightingsOf` gives them, is right. */
export function judge(contract, scenario, sightings, tolerance) {
  const byNpc = new Map(
    townclock.simulate(contract, scenario).npcs.map(({ npcId, timeline }) => [npcId, whereabouts(timeline)]),
  );
  return sightings.map((row) =>
    byNpc
      .get(row.npcId)
      .slice(Math.max(0, row.at - tolerance), row.at + tolerance + 1)
      .some((places) => places.includes(whereIn(row))),
  );
}

/** Rows that say which type of weather each day of a run counts as. */
export const dayTypesOf = (run) =>
  run.days.map(({ weather }, index) => ({ ...stamp(run, index * DAY), dayWeather: weather ?? "None" }));
