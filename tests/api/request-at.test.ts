// The evaluators, given the request that `requestAt` builds, must say what the run does at that minute.
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { EVALUATORS } from "../../wasm/catalogue/evaluators.js";
import { example } from "../cli/command.js";
import { codes, segmentAt, townclock } from "../support/engine.js";
import { randomFrom, seeds } from "../support/random.js";
import { FEATURES, randomTown } from "../support/random-town.js";
import { block, findings, smithy } from "../support/smithy.js";
import { DAY, minutesOf } from "../support/time.js";
import { legsLeft, minutesLeftOn } from "../support/timeline.js";

const PAUSED = ["Interrupted", "Held"];

function answersTo(request) {
  return Object.fromEntries(Object.entries(EVALUATORS).map(([name, method]) => [name, townclock[method](request)]));
}

const answersAt = (contract, scenario, time) =>
  answersTo(townclock.requestAt(contract, scenario, null, minutesOf(time)).request);

function expectedPath(segment, minute) {
  const legs = legsLeft(segment, minute);
  const target = segment.targetLocationId;
  if (!target || (legs.at(-1)?.to ?? segment.locationId) !== target) return { path: null, minutes: null };
  // With no walk, the NPC is there already or gets there at once.
  if (legs.length === 0) return { path: expect.arrayContaining([target]), minutes: 0 };
  return {
    path: [...(legs[0].travelled ? [] : [legs[0].from]), ...legs.map(({ to }) => to)],
    minutes: minutesLeftOn(legs),
  };
}

function expectedCommand(timeline, segment, minute) {
  const { state, targetLocationId, activityTag, behaviorTag, interruptionId, interruptedBlockId } = segment;
  const common = { targetLocationId, activityTag, behaviorTag };
  if (state === "Interrupted") return { ...common, kind: "Interrupt", interruptionId, interruptedBlockId };
  if (state === "Absent") return null;
  const before = segmentAt(timeline, minute - 1);
  if (state !== "Held" && !PAUSED.includes(before?.state)) return null;
  return {
    ...common,
    kind: state === "Held" ? "Hold" : "Resume",
    interruptionId: timeline.findLast((earlier) => earlier.start < minute && earlier.interruptionId).interruptionId,
    interruptedBlockId: before.interruptedBlockId,
  };
}

/** A result that has errors names its command, but issues no event. */
function expectedWeather({ ruleId, interruptionId, targetLocationId, activityTag, behaviorTag }, isValid) {
  if (!ruleId) return { event: null };
  const command = { targetLocationId, activityTag, behaviorTag };
  return { ruleId, command, event: isValid ? { ...command, interruptionId } : null };
}

/** What each evaluator must say at a minute, from the timeline alone. */
function expectedAnswers(timeline, minute, npc, isValid) {
  const segment = segmentAt(timeline, minute);
  const { blockId, variantId, activity, activityTag, behaviorTag } = segment;
  const schedule = { blockId, variantId, activity, locationId: segment.plannedLocationId };
  return {
    schedule: {
      ...schedule,
      absent: segment.state === "Absent",
      ...(!PAUSED.includes(segment.state) && { activityTag, behaviorTag }),
    },
    path: expectedPath(segment, minute),
    weather: { execution: schedule, ...expectedWeather(segment, isValid) },
    interruption: { activeBlockId: blockId, command: expectedCommand(timeline, segment, minute) },
    entity: { type: npc.entity.type },
  };
}

/** The block must last until `minutesRemaining` is up, and be followed by `nextBlockId`, unless the NPC is away. */
function expectSameEnd(
  timeline,
  minute,
  horizon,
  { blockId, variantId, minutesRemaining, nextBlockId, absent },
  label,
) {
  if (absent) return;
  const end = minute + (minutesRemaining ?? Infinity);
  const seen = timeline.filter((segment) => segment.state !== "Absent" && segment.start < horizon);
  const during = seen.filter((segment) => segment.end > minute && segment.start < end);
  expect(
    during.filter((segment) => segment.blockId !== blockId || segment.variantId !== variantId),
    label,
  ).toEqual([]);
  const next = end < horizon && segmentAt(seen, end);
  if (next) expect(next.blockId, label).toBe(nextBlockId);
}

/** Asks all six at both ends and the middle of every segment, or at `sample` of those. Returns the kinds that it met. */
function expectAgreement(contract, scenario, name, sample = (minutes) => minutes) {
  const run = townclock.simulate(contract, scenario);
  const { npcs } = townclock.describe(contract);
  const met = new Set();
  for (const [index, { npcId, timeline }] of run.npcs.entries()) {
    const minutes = new Set(timeline.flatMap(({ start, end }) => [start, (start + end) >> 1, end - 1]));
    for (const minute of sample([...minutes])) {
      const label = `${name}, ${npcId}, minute ${minute}`;
      const { moment, request } = townclock.requestAt(contract, scenario, npcId, minute);
      const answers = answersTo(request);
      expect(answers, label).toMatchObject(expectedAnswers(timeline, minute, npcs[index], answers.weather.valid));
      // A request knows nothing of the story's later changes.
      const nextChange = run.changes.find((change) => change.minute > minute)?.minute ?? Infinity;
      expectSameEnd(timeline, minute, nextChange, answers.schedule, label);

      const { blockId, variantId, plannedLocationId: locationId, reason } = segmentAt(timeline, minute);
      if (blockId && run.valid) {
        const bound = expect.objectContaining({ blockId, variantId, locationId });
        expect(answers.binding.boundLocations, label).toContainEqual(bound);
      }
      if (answers.interruption.command?.kind === "Hold") expect(answers.interruption.reason, label).toBe(reason);
      // A request has no fault of its own. It shows only those that the run does.
      // A way that is shut in this minute may open before the NPC has to wait, so the run need not warn of it.
      const raised = Object.values(answers)
        .flatMap(codes)
        .filter((code) => code !== "route-closed" || answers.path.path !== null);
      expect(
        raised.filter((code) => (run.valid && code !== "empty-condition") || !codes(run).includes(code)),
        label,
      ).toEqual([]);

      met.add(answers.interruption.command?.kind);
      for (const key of Object.keys(moment.run)) met.add(key);
      if (moment.variableValues) met.add("variableValues");
      met.add(moment.run.previousState);
      if (!moment.currentLocationId) met.add("nowhere");
    }
  }
  return met;
}

describe("all six evaluators agree with the timeline", () => {
  const files = [
    ...readdirSync("examples").filter((file) => file.endsWith(".json")),
    ...readdirSync("examples/requests").map((file) => `requests/${file}`),
    "../tests/fixtures/core/ferry.jsonc",
  ];
  const runs = files.flatMap((file) => {
    const ids = townclock.describe(example(file)).scenarios.map(({ scenarioId }) => scenarioId);
    return [null, ...ids].map((scenario) => [file, scenario]);
  });

  test.each(runs)("in %s, with the scenario %s", (file, scenario) => {
    expect(expectAgreement(example(file), scenario, file).size).toBeGreaterThan(0);
  });

  test.each([false, true])("in random towns (faults: %s)", (faults) => {
    const met = seeds(40).flatMap((seed) => {
      const { contract, scenario } = randomTown(seed, { faults });
      return [...expectAgreement(JSON.stringify(contract), withPins(contract, scenario, seed), `seed ${seed}`)];
    });
    const runKeys = ["holds", "legMinutesLeft", "otherDays", "variants", "chances", "jitter"];
    expect(met).toEqual(expect.arrayContaining(["Interrupt", "Hold", "Resume", "nowhere", ...runKeys]));
  });

  test.each([false, true])("in featured random towns (faults: %s)", (faults) => {
    const met = seeds(20).flatMap((seed) => {
      const { contract, scenario } = randomTown(seed, { faults, features: FEATURES });
      const sample = (minutes) => randomFrom(seed).shuffled(minutes).slice(0, 15);
      return [...expectAgreement(JSON.stringify(contract), scenario, `seed ${seed}`, sample)];
    });
    expect(met).toEqual(expect.arrayContaining(["Absent", "holds", "legMinutesLeft", "picks", "variableValues"]));
  });
});

/** Random scenarios pin only variants. */
function withPins({ npcs }, scenario, seed) {
  if (seed % 3) return scenario;
  const chances = npcs.flatMap(({ npcId, schedule }) =>
    (schedule?.variants ?? []).map(({ variantId }, index) => ({
      npcId,
      variantId,
      comesUp: index === 0,
      day: seed % 2 ? index : undefined,
    })),
  );
  const jitter = [{ shift: "Latest" }, { shift: "Earliest", npcId: "n1", start: "15:00", day: scenario.days }];
  return { ...scenario, chances, jitter };
}

describe("a moment of a run", () => {
  const chat = { interruptionId: "chat", type: "PlayerInteraction", start: "08:05", end: "08:15" };
  const held = { events: [{ ...chat, returnToSchedule: false }] };

  test("says that the NPC is held on the road, and by what", () => {
    expect(townclock.requestAt(smithy(), held, "ivo", minutesOf("09:00")).moment).toEqual({
      npcId: "ivo",
      time: "09:00",
      currentLocationId: "cross",
      dayWeather: "None",
      events: [{ interruptionId: "chat", type: "PlayerInteraction", resolved: true, returnToSchedule: false }],
      frame: {},
      run: { previousState: "Held", holds: true, legMinutesLeft: 5 },
    });
    expect(answersAt(smithy(), held, "09:00")).toMatchObject({
      schedule: { blockId: "work", reason: expect.stringContaining('held where the event "chat" left it') },
      path: { path: null, reason: expect.stringContaining('5 minutes short of "cross", and has no target') },
      weather: { response: "None", reason: "There is no weather." },
      interruption: { command: { kind: "Hold", issued: true, pauseSchedule: true, priority: 80 } },
    });
  });

  test("is decided from the request alone, so that rain added to it ends the hold", () => {
    const town = smithy((_, { place }) => Object.assign(place("smithy"), { indoor: true }));
    const request = JSON.parse(townclock.requestAt(town, held, "ivo", minutesOf("09:00")).request);
    const { weather, interruption } = answersTo({ ...request, weather: { weatherId: "wet", weatherType: "Rain" } });
    expect(weather).toMatchObject({ event: null, reason: expect.stringContaining("only ends the hold") });
    expect(interruption.command).toMatchObject({ kind: "Resume", targetLocationId: "smithy" });
  });

  test("has no command issued for a suppressed event, but has for the return from it", () => {
    const scenario = { events: [{ ...chat, suppressCommand: true, targetLocationId: "barn" }] };
    const commandAt = (time) => answersAt(smithy(), scenario, time).interruption.command;
    expect(commandAt("08:14")).toMatchObject({ kind: "Interrupt", issued: false, targetLocationId: null });
    expect(commandAt("08:15")).toMatchObject({ kind: "Resume", issued: true, targetLocationId: "smithy" });
    expect(commandAt("08:16")).toBeNull();
  });

  test("knows yesterday's weather and tomorrow's", () => {
    const town = smithy(({ schedule }) => {
      const blocks = [block("watch 23:00-03:00 Idle barn"), block("early 06:00-07:00 Idle green")];
      schedule.variants = [{ variantId: "flood", mode: "Overlay", when: { weather: ["Storm"] }, blocks }];
    });
    const weather = ["Storm", "Fog", "Storm"].map((weatherType, index) => ({ weatherType, day: index + 1 }));
    const scheduleAt = (time) => answersAt(town, { days: 3, weather }, time).schedule;
    expect(scheduleAt("25:00")).toMatchObject({ blockId: "watch", minutesRemaining: 120 });
    expect(scheduleAt("47:00")).toMatchObject({ blockId: "bed", minutesRemaining: 420, nextBlockId: "early" });
  });

  test("replaces one that the file has, in any spelling, and leaves strict JSON", () => {
    const { npcId, schedule, ...town } = smithy();
    const text = `// A request already.
      { "NPC_id": "nobody", ${JSON.stringify({ ...town, npcs: [{ npcId, schedule }] }).slice(1, -1)}, /* } , */
        "currentHour": 3, "day": 9, "weatherState": { "id": "w", "weatherType": "Rain" }, "entity": { "type": "Enemy" },
        "_note": [1,], }  // The end.`;
    const { request, issues } = townclock.requestAt(text, null, "ivo", minutesOf("09:00"));
    expect(issues).toEqual([]);
    expect(JSON.parse(request)).toMatchObject({ ...town, _note: [1] });
    const answers = answersTo(request);
    expect(Object.values(answers).flatMap(codes)).toEqual([]);
    expect(answers).toMatchObject({
      schedule: { blockId: "work" },
      weather: { ruleId: null },
      entity: { type: "NPC" },
    });
  });

  test.each([
    [{ day: 3, days: 2 }, "invalid-value /run/day"],
    [{ days: 0 }, "invalid-value /run/days"],
    [{ legMinutesLeft: -1 }, "invalid-value /run/legMinutesLeft"],
    [{ previousState: "Asleep" }, "invalid-value /run/previousState"],
    [{ otherDays: [{ day: 2, weatherType: "Rain" }] }, "invalid-value /run/otherDays/0/day"],
    [{ variants: { ivo: ["off"] } }, "unknown-reference /run/variants/ivo/0"],
    [{ chances: [{ npcId: "ada", variantId: "off", comesUp: true }] }, "unknown-reference /run/chances/0/npcId"],
    [true, "invalid-value /run"],
  ])("that is written wrongly, as %j, is one issue", (run, finding) => {
    for (const answer of Object.values(answersTo({ ...smithy(), time: "09:00", run }))) {
      expect(findings(answer)).toEqual([finding]);
    }
  });
});

describe("there is no request, and an issue says why,", () => {
  const MILLBROOK = example("millbrook.json");
  function refusal(...args) {
    const { valid, issues, moment, request } = townclock.requestAt(...args);
    expect({ valid, moment, request }).toEqual({ valid: false, moment: null, request: null });
    return issues.map(({ code, message }) => `${code}: ${message}`).join("\n");
  }

  test.each([-1, DAY, 1.5, Number.NaN, 2 ** 32, "5", 5n, null, undefined])("for the minute %s", (minute) => {
    expect(refusal(MILLBROOK, null, "mara", minute)).toBe(
      "invalid-value: The minute must be a whole number from 0 to 1439, as the run lasts 1 day.",
    );
  });

  test("for an NPC that is unknown, or not named", () => {
    expect(refusal(MILLBROOK, null, "marra", 0)).toMatch(/^unknown-reference: There is no NPC "marra".*"mara"/);
    expect(refusal(MILLBROOK, null, null, 0)).toMatch(/^missing-field: A request needs an NPC's id/);
  });

  test("for a scenario or a contract that cannot be played", () => {
    expect(refusal(MILLBROOK, "ambush", "mara", 0)).toMatch(/^unknown-reference: There is no scenario "ambush"/);
    expect(refusal(MILLBROOK, { days: 0 }, "mara", 0)).toMatch(/^invalid-value: "days"/);
    expect(refusal("{}", null, "mara", 0)).toMatch(/^not-a-contract/);
  });

  test("for a day past the calendar's last", () => {
    expect(refusal(MILLBROOK, { startDay: 1e6, days: 2 }, "mara", DAY)).toMatch(/^limit-exceeded/);
  });
});
