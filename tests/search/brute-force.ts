/** Every day of a small town, played one by one through `simulate`, with no case skipped or merged. */
import { townclock } from "../support/engine.js";
import { clock, DAY, minutesOf } from "../support/time.js";
import { FLAGS } from "./small-town.js";

const product = (lists) => lists.reduce((rows, list) => rows.flatMap((row) => list.map((x) => [...row, x])), [[]]);
const range = (count) => Array.from({ length: count }, (_, index) => index);

function weatherCases(changes, previousDays) {
  const from = (weatherType, minute = 0) => ({ weatherType, day: 2, start: clock(minute) });
  return previousDays.flatMap((wasWet) => {
    const [dayBefore, dry] = wasWet ? [[{ weatherType: "Rain" }], [from("Cloudy")]] : [[], []];
    return [
      dry,
      [from("Rain")],
      ...changes.map((minute) => [...dry, from("Rain", minute)]),
      ...changes.map((minute) => [from("Rain"), from("Cloudy", minute)]),
    ].map((today) => [...dayBefore, ...today]);
  });
}

function chancePins({ npcs }) {
  const byChance = npcs.flatMap(({ npcId, schedule }) =>
    schedule.variants.filter(({ chance }) => chance).map(({ variantId }) => ({ npcId, variantId, comesUp: false })),
  );
  const days = byChance.flatMap((pin) =>
    [1, 2].map((day) => [false, true].map((comesUp) => ({ ...pin, day, comesUp }))),
  );
  return product(days).map((pins) => [...byChance, ...pins]);
}

/** Each of the second day's boundaries early or late by itself, for each NPC; and all on time. */
function jitterPins({ npcs }) {
  const ways = npcs.map(({ npcId, schedule: { blocks } }) => {
    const times = [...blocks.map(({ start }) => start), blocks.at(-1).end].filter((time) => minutesOf(time) < DAY);
    const pins = times.map((start) => ["Earliest", "Latest"].map((shift) => ({ npcId, shift, start, day: 2 })));
    return [[], ...product(pins)];
  });
  return product(ways).map((pins) => [{ shift: "None" }, ...pins.flat()]);
}

export function everyScenario(contract, theme) {
  if (theme === "jitter") return jitterPins(contract).map((jitter) => ({ days: 2, jitter }));
  if (theme === "minutes") return weatherCases(range(DAY).slice(1), [false]).map((weather) => ({ days: 2, weather }));
  const flagSets = [[], [FLAGS[0]], [FLAGS[1]], ...(contract.exclusiveFlags.length ? [] : [FLAGS])];
  return product([range(6), flagSets, chancePins(contract), weatherCases([719, 720], [false, true])]).map(
    ([day, flags, chances, weather]) => ({ startDay: day + 1, days: 2, flags, chances, weather }),
  );
}

export function playAll(contract, scenarios) {
  const { town } = townclock.open(contract);
  try {
    return scenarios.map((scenario) => town.simulate(scenario));
  } finally {
    town.release();
  }
}

export const RUN_CODES = /^(over-capacity|expectation-failed|no-route|.*-target-missing)$/;

/** What makes a fault the same one, whichever day shows it. */
export const faultsOf = ({ issues }) =>
  issues
    .filter(({ code }) => RUN_CODES.test(code))
    .map(({ code, pointer, npcId }) => `${code} ${/capacity|expectation/.test(code) ? pointer : npcId}`);

const visibleState = ({ state, locationId, targetLocationId, moving, activityTag, behaviorTag }) =>
  [state, locationId, targetLocationId, moving, activityTag, behaviorTag].join();

/** What an NPC is seen to do in a run's minutes, without the names of blocks. */
export function behaviorOf({ npcs }, npcId, start = 0, end = Number.POSITIVE_INFINITY) {
  return npcs
    .find((npc) => npc.npcId === npcId)
    .timeline.filter((segment) => segment.start < end && segment.end > start)
    .filter((segment, index, all) => index === 0 || visibleState(segment) !== visibleState(all[index - 1]))
    .map((segment) => `${Math.max(segment.start, start)} ${visibleState(segment)}`)
    .join("\n");
}
