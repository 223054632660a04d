import { expect, test } from "vitest";
import { block, smithy } from "../support/smithy.js";
import { minutesOf } from "../support/time.js";
import { advanceTo, commandLines, startRun } from "./support.js";

function runAt(time, edit) {
  const run = startRun(smithy(edit));
  advanceTo(run, time);
  return run;
}

test("an NPC that was moved off its place walks back from where it was put", () => {
  const run = runAt("10:00");
  expect(run.place("ivo", "barn").commands).toMatchObject([
    { kind: "Travel", blockId: "work", targetLocationId: "smithy", arrivalMinute: minutesOf("10:25") },
  ]);
  expect(run.state("ivo").legs[0]).toMatchObject({ from: "barn", to: "cross", travelled: 0 });
  expect(commandLines(advanceTo(run, "16:00"))).toEqual(["10:25 Arrive smithy"]);
});

test("putting it at its target ends the walk, and gives it a seat", () => {
  const run = runAt("17:05", (_, { place }) => Object.assign(place("stool"), { slots: ["by_the_fire"] }));
  expect(run.place("ivo", "stool").commands).toMatchObject([
    { kind: "Arrive", targetLocationId: "stool", arrivalMinute: minutesOf("17:05"), slotId: "by_the_fire" },
  ]);
  expect(commandLines(advanceTo(run, "21:00"))).toEqual([]);
  run.place("ivo", "cross");
  expect(run.state("ivo").slotId).toBeNull();
});

test("it is sent on again even if its arrival stays the same", () => {
  const run = runAt("08:10");
  expect(run.place("ivo", "cross").commands).toMatchObject([{ kind: "Travel", arrivalMinute: minutesOf("08:30") }]);
});

test("putting it where it stands commands nothing", () => {
  expect(runAt("10:00").place("ivo", "smithy")).toMatchObject({ valid: true, commands: [] });
});

test("in a town with no routes, it is told to go straight back", () => {
  const run = runAt("10:00", (town) => Object.assign(town, { routes: [], waypoints: [] }));
  expect(run.place("ivo", "barn").commands).toMatchObject([{ kind: "Travel", arrivalMinute: minutesOf("10:00") }]);
  expect(run.state("ivo").locationId).toBe("smithy");
});

test("an NPC with no target stays where it is put, and resumes from there", () => {
  const run = runAt("10:00");
  run.raise({ interruptionId: "cutscene", type: "PlayerInteraction" });
  expect(run.place("ivo", "@home").commands).toEqual([]);
  advanceTo(run, "11:00");
  expect(run.state("ivo")).toMatchObject({ state: "Interrupted", locationId: "cottage" });
  expect(run.resolve("cutscene").commands).toMatchObject([{ kind: "Resume", arrivalMinute: minutesOf("11:30") }]);
});

test("an interruption that has a target sends it there again", () => {
  const run = runAt("10:00");
  run.setWeather({ weatherType: "Rain" });
  expect(run.place("ivo", "green").commands).toMatchObject([
    { kind: "Interrupt", targetLocationId: "barn", arrivalMinute: minutesOf("10:09") },
  ]);
});

test("a snapshot keeps the move", () => {
  const [run, copy] = [runAt("10:00"), runAt("00:00")];
  run.place("ivo", "green");
  copy.restore(run.save());
  expect(commandLines(copy.advance(60))).toEqual(["10:24 Arrive smithy"]);
});

const awayAtNoon = (_, { blocks }) => blocks.push(block("trip 12:00-13:00", { absent: true, priority: 1 }));

test.each([
  ["ivor", "barn", { code: "unknown-reference", suggestion: "ivo" }],
  ["ivo", "barm", { code: "unknown-reference", suggestion: "barn" }],
  ["ivo", undefined, { message: expect.stringContaining('"locationId"') }],
  [undefined, "barn", { message: expect.stringContaining('"npcId"') }],
  ["ivo", "barn", { code: "invalid-value", message: expect.stringContaining("not in town") }],
])("placing %s at %s while he is away is refused, and changes nothing", (npcId, locationId, issue) => {
  const run = runAt("12:30", awayAtNoon);
  const before = run.save();
  const { valid, issues, commands } = run.place(npcId, locationId);
  expect({ valid, commands }).toEqual({ valid: false, commands: [] });
  expect(issues).toContainEqual(expect.objectContaining(issue));
  expect(run.save()).toBe(before);
});
