import { expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { smithy } from "../../support/smithy.js";

const event = (type, fields = {}) => ({ interruptionId: type.toLowerCase(), type, ...fields });
const interrupt = (events, fields = {}) =>
  townclock.evaluateInterruption({ ...smithy(), time: "10:00", currentLocationId: "smithy", events, ...fields });

test.each([
  ["Combat", 100, "Combat", "CombatInterrupt", null],
  ["PlayerInteraction", 80, "PlayerInteraction", "PlayerInteraction", null],
  ["Weather", 50, "WeatherShelter", "SeekShelter", "barn"],
  ["Custom", 30, "Custom", "CustomInterrupt", null],
])("%s pauses the schedule with its defaults", (type, priority, activity, behavior, targetLocationId) => {
  expect(interrupt([event(type)]).command).toMatchObject({
    kind: "Interrupt",
    issued: true,
    pauseSchedule: true,
    resumeSchedule: false,
    priority,
    targetLocationId,
    routeIndoors: type === "Weather",
    interruptedBlockId: "work",
    tags: [`Schedule.Activity.${activity}`, `Behavior.Schedule.${behavior}`],
  });
});

test.each([
  [[event("Custom"), event("Combat"), event("Weather")], "combat"],
  [[event("Combat"), event("Custom", { priority: 101 })], "custom"],
  [[event("Custom", { priority: 100 }), event("Combat")], "custom"],
  [[event("Combat", { active: false }), event("Custom")], "custom"],
  [[], null],
])("of %j, %s wins", (events, winner) => {
  expect(interrupt(events).selectedInterruptionId).toBe(winner);
});

test("only a Weather event routes indoors, and only to an indoor place", () => {
  const routesIndoors = (type, targetLocationId) => interrupt([event(type, { targetLocationId })]).routeIndoors;
  expect([
    routesIndoors("Weather", "stool"),
    routesIndoors("Weather", "green"),
    routesIndoors("Combat", "barn"),
  ]).toEqual([true, false, false]);
});

test("a suppressed command still pauses the schedule", () => {
  const command = { issued: false, pauseSchedule: true };
  expect(interrupt([event("Combat", { suppressCommand: true })])).toMatchObject({ valid: true, command });
  expect(interrupt([event("Combat")], { issueCommand: false })).toMatchObject({ valid: true, command });
});

test("the schedule resumes with the block that is active now", () => {
  const events = [event("Custom", { resolved: true }), event("Combat", { resolved: true })];
  expect(interrupt(events, { time: "18:00", lastInterruptedBlockId: "work" })).toMatchObject({
    activeBlockId: "ale",
    resumeSchedule: true,
    command: {
      kind: "Resume",
      interruptionId: "combat",
      priority: 100,
      targetLocationId: "stool",
      interruptedBlockId: "work",
    },
  });
});

test.each([
  ["no interrupted block", {}, { lastInterruptedBlockId: null }],
  ["no return", { returnToSchedule: false }, {}],
  ["no active block", {}, { schedule: { blocks: smithy().schedule.blocks.slice(1) } }],
])("nothing resumes with %s", (_name, eventFields, fields) => {
  const result = interrupt([event("Combat", { resolved: true, ...eventFields })], {
    lastInterruptedBlockId: "work",
    ...fields,
  });
  expect(result).toMatchObject({ valid: true, resumeSchedule: false, command: null });
});

test.each([
  [[{ type: "Combat" }], ["interruption-id-missing"]],
  [[{ type: "Combat", resolved: true }], ["interruption-id-missing"]],
  [[{ type: "Combat", interruptionId: "None" }], ["interruption-id-missing"]],
  [[{ type: "Combat", active: false }], []],
  [[event("Combat"), event("Combat", { resolved: true })], ["duplicate-id"]],
  [[event("Combat"), event("Combat", { active: false })], []],
  [[event("Combat", { active: true, resolved: true })], ["invalid-value"]],
  [[event("Combat", { targetLocationId: "moon" })], ["location-unknown"]],
  [[event("Combat", { activityTag: "Fight back" })], ["command-invalid"]],
])("%j gives %j", (events, expected) => {
  const result = interrupt(events);
  expect(codes(result)).toEqual(expected);
  if (expected.length) expect(result.command?.issued).toBeFalsy();
});

test.each([
  ["Enemy", event("Combat"), true],
  ["Enemy", event("PlayerInteraction"), false],
  ["SemiNPC", event("PlayerInteraction"), true],
  ["SemiNPC", event("PlayerInteraction", { dialogue: true }), false],
  ["Object", event("Custom"), false],
])("whether an %s takes %j: %s", (type, sent, isTaken) => {
  const result = interrupt([sent], { entity: { type } });
  expect([result.command !== null, codes(result)]).toEqual([isTaken, isTaken ? [] : ["interruption-not-supported"]]);
});
