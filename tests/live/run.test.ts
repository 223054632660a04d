import { describe, expect, test } from "vitest";
import { codes, townclock } from "../support/engine.js";
import { seeds } from "../support/random.js";
import { randomTown } from "../support/random-town.js";
import { block, smithy } from "../support/smithy.js";
import { DAY, minutesOf } from "../support/time.js";
import { advanceTo, commandLines, startRun } from "./support.js";

const withVariant = (when) =>
  smithy(({ schedule }) => {
    schedule.variants = [{ variantId: "home", when, blocks: [block("rest 00:00-24:00 Sleep cottage")] }];
  });

describe("commands", () => {
  test("a day gives only what changed", () => {
    expect(commandLines(startRun(smithy()).advance(DAY))).toEqual([
      "08:00 Travel smithy",
      "08:30 Arrive smithy",
      "17:00 Travel stool",
      "17:26 Arrive stool",
      "22:00 Travel cottage",
      "22:16 Arrive cottage",
    ]);
  });

  test("a command has its fields in a fixed order, and keeps any text whole", () => {
    const run = startRun(smithy());
    const [interruptionId, activityTag] = ["\u{1F43A} loups", 'Say."\uFEFFé"\\'];
    const { commands } = run.raise({ interruptionId, type: "Custom", activityTag, behaviorTag: activityTag });
    expect(JSON.stringify(commands)).toBe(
      JSON.stringify([
        {
          kind: "Interrupt",
          minute: 0,
          npcId: "ivo",
          issued: true,
          blockId: "bed",
          targetLocationId: null,
          arrivalMinute: null,
          slotId: null,
          activityTag,
          behaviorTag: activityTag,
          interruptionId,
          interruptionType: "Custom",
          interruptedBlockId: "bed",
        },
      ]),
    );
  });

  test("past a million, the latest are left out, and the run goes on", () => {
    const patrol = block("patrol 00:00-24:00 Patrol", { locationIds: ["gate", "wall"], everyMinutes: 1 });
    const town = {
      locations: patrol.locationIds.map((locationId) => ({ locationId, bindingType: "Outdoor" })),
      npcs: Array.from({ length: 50 }, (_, index) => ({ npcId: `guard_${index}`, blocks: [patrol] })),
    };
    const [run, skipped] = [startRun(town), startRun(town)];
    const { commands, omittedCommands } = run.advance(15 * DAY + 1);
    expect([commands.length, omittedCommands]).toEqual([1_000_000, 50 * (15 * DAY + 1) - 1_000_000]);
    const isInOrder = ({ minute, npcId }, index) =>
      minute === 1 + Math.floor(index / 50) && npcId === town.npcs[index % 50].npcId;
    expect(commands.every(isInOrder)).toBe(true);
    skipped.advance(15 * DAY + 1, { commands: false });
    expect(run.states()).toEqual(skipped.states());
  });

  test("a dialogue in mid-walk stops the NPC, and she goes on from there", () => {
    const run = startRun(smithy());
    advanceTo(run, "08:15");
    expect(run.raise({ interruptionId: "chat", type: "PlayerInteraction", npcId: "ivo" }).commands).toMatchObject([
      { kind: "Interrupt", issued: true, interruptionId: "chat", interruptedBlockId: "work", arrivalMinute: null },
    ]);
    expect(commandLines(advanceTo(run, "08:25"))).toEqual([]);
    expect(run.state("ivo").legs).toEqual([{ from: "cross", to: "smithy", minutes: 20, travelled: 5 }]);
    expect(run.resolve("chat").commands).toMatchObject([
      { kind: "Resume", interruptionId: "chat", blockId: "work", arrivalMinute: minutesOf("08:40") },
    ]);
  });

  test("setting the same weather again commands nothing, and a sleeper is left in bed", () => {
    const run = startRun(smithy());
    expect(commandLines(run.setWeather({ weatherType: "Rain" }))).toEqual([]);
    expect(commandLines(advanceTo(run, "09:00"))).toEqual(["08:00 Interrupt barn", "08:15 Arrive barn"]);
    expect(commandLines(run.setWeather({ weatherType: "Rain", precipitationIntensity: 1 }))).toEqual([]);
    expect(commandLines(run.setWeather(null))).toEqual(["09:00 Resume smithy"]);
  });

  test("a hold lasts until the block ends, and names its cause", () => {
    const run = startRun(smithy());
    advanceTo(run, "09:00");
    run.raise({ interruptionId: "summons", type: "Custom", targetLocationId: "green", returnToSchedule: false });
    advanceTo(run, "10:00");
    expect(commandLines(run.resolve("summons"))).toEqual(["10:00 Hold null"]);
    run.advance(1);
    expect(run.state("ivo").reason).toContain('"summons"');
    expect(commandLines(run.advanceToNextChange())).toEqual(["17:00 Resume stool"]);
  });

  test("advanceToNextChange stops at its limit when nothing changes", () => {
    expect(startRun(smithy()).advanceToNextChange(60)).toMatchObject({ minute: 60, commands: [] });
  });
});

describe("the day's conditions", () => {
  test("flags take effect at once", () => {
    const run = startRun(withVariant({ flags: ["ill"] }));
    advanceTo(run, "10:00");
    expect(commandLines(run.setFlags(["ill"]))).toEqual(["10:00 Travel cottage"]);
  });

  test("a shower does not change today's variant, but rain at dawn does, and so does saying it", () => {
    const run = startRun(withVariant({ weather: ["Rain"] }));
    advanceTo(run, "10:00");
    run.setWeather({ weatherType: "Rain" });
    expect(run.state("ivo").variantId).toBeNull();
    run.advance(DAY);
    expect(run.state("ivo").variantId).toBe("home");
    run.setDayWeather("Sunny");
    expect(run.state("ivo").variantId).toBeNull();
  });
});

describe("refusals", () => {
  test.each([
    ["invalid-value", (run) => run.advance(-1)],
    ["invalid-value", (run) => run.advance(1.5)],
    ["invalid-value", (run) => run.advance("ten")],
    ["invalid-value", (run) => run.setWeather({ weatherType: "Rian" })],
    ["unknown-reference", (run) => run.raise({ interruptionId: "b", type: "Combat", npcId: "iva" })],
    ["location-unknown", (run) => run.raise({ interruptionId: "b", type: "Custom", targetLocationId: "pier" })],
    ["interruption-id-missing", (run) => run.raise({ type: "Combat" })],
    ["duplicate-id", (run) => run.raise({ interruptionId: "a", type: "Combat" })],
    ["unknown-reference", (run) => run.resolve("b")],
  ])("%s leaves the run as it was", (code, call) => {
    const run = startRun(smithy());
    run.raise({ interruptionId: "a", type: "Combat", npcId: "ivo" });
    const before = run.save();
    const update = call(run);
    expect([update.valid, codes(update), update.commands, run.save()]).toEqual([false, [code], [], before]);
  });

  test("what cannot be opened or started gives issues and no handle", () => {
    expect(townclock.open("{")).toMatchObject({ town: null, issues: [{ code: "json-syntax" }] });
    expect(townclock.open(smithy()).town.start("fair")).toMatchObject({ run: null, valid: false });
  });

  test("a released handle throws, and releasing a town releases its runs", () => {
    const { town } = townclock.open(smithy());
    const [first, second] = [town.start().run, town.start().run];
    first.release();
    first.release();
    expect(() => first.advance(1)).toThrow("This run has been released.");
    expect(second.advance(1).minute).toBe(1);
    town.release();
    expect(() => second.states()).toThrow("This run has been released.");
    expect(() => town.simulate()).toThrow("This town has been released.");
  });
});

test("a town gives paths, and simulates as the one-shot call does", () => {
  const { town } = townclock.open(smithy());
  expect(town.path("cottage", "barn")).toEqual({ path: ["cottage", "cross", "barn"], minutes: 15 });
  expect(town.path("cottage", "pier")).toBeNull();
  for (const seed of seeds(10)) {
    const { contract, scenario } = randomTown(seed, { faults: true });
    expect(townclock.open(contract).town.simulate(scenario)).toEqual(townclock.simulate(contract, scenario));
  }
});
