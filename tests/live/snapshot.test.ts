import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { codes } from "../support/engine.js";
import { randomFrom, seeds } from "../support/random.js";
import { PLAIN_AND_FEATURED, randomTown } from "../support/random-town.js";
import { block, route, smithy } from "../support/smithy.js";
import { DAY, minutesOf } from "../support/time.js";
import { randomAction, startRun } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "townclock-"));
afterAll(() => rmSync(folder, { recursive: true }));

function restored(contract, snapshot) {
  const run = startRun(contract);
  expect(run.restore(snapshot).issues).toEqual([]);
  return run;
}

describe.each(PLAIN_AND_FEATURED)("in a %s town", (_, features) => {
  test.each(seeds(40))("saving at any moment and restoring gives the same rest of the run (seed %i)", (seed) => {
    const { contract, scenario } = randomTown(seed, { features });
    const random = randomFrom(seed);
    const run = startRun(contract, scenario);
    let copy = restored(contract, run.save());
    for (let turn = 0; turn < 60; turn++) {
      const move = randomAction(random, contract);
      expect(move(copy)).toEqual(move(run));
      expect(copy.states()).toEqual(run.states());
      if (random.chance(0.3)) copy = restored(contract, copy.save());
    }
    expect(copy.advance(DAY)).toEqual(run.advance(DAY));
  });

  test.each(seeds(12))("a snapshot goes to the native library in another process, and back (seed %i)", (seed) => {
    const { contract, scenario } = randomTown(seed, { features });
    const random = randomFrom(seed);
    const run = startRun(contract, scenario);
    for (let turn = 0; turn < 25; turn++) randomAction(random, contract)(run);
    const [contractFile, snapshotFile] = [join(folder, "contract.json"), join(folder, "snapshot.json")];
    writeFileSync(contractFile, JSON.stringify(contract));
    writeFileSync(snapshotFile, run.save());

    const minutes = random.int(0, DAY);
    const output = execFileSync("build/tests/resume", [contractFile, snapshotFile, String(minutes)], {
      encoding: "utf8",
    });
    const [states, snapshot] = output.trim().split("\n");
    run.advance(minutes);
    expect(JSON.parse(states).states).toEqual(run.states());
    expect(snapshot).toBe(run.save());
    expect(restored(contract, snapshot).advance(DAY)).toEqual(run.advance(DAY));
  });
});

/** Ivo, stopped 15 minutes along the 20 from the crossroads to the smithy. */
function ambushed() {
  const run = startRun(smithy());
  run.advance(minutesOf("08:25"));
  run.raise({ interruptionId: "wolves", type: "Combat", npcId: "ivo" });
  run.advance(5);
  return run;
}

describe("a snapshot from an edited contract", () => {
  test("is matched by ids, whatever the order, and an NPC that is new starts at its planned place", () => {
    const { npcId, schedule, locations, ...town } = smithy();
    const newcomer = { npcId: "eve", schedule: { blocks: [block("wait 00:00-24:00 Leisure green")] } };
    const edited = { ...town, locations: locations.toReversed(), npcs: [newcomer, { npcId, schedule }] };
    const run = restored(edited, ambushed().save());
    expect(run.state("ivo")).toEqual(ambushed().state("ivo"));
    expect(run.state("eve").locationId).toBe("green");
  });

  test("puts an NPC at the end of a route that has become shorter than its walk", () => {
    const edited = smithy(({ routes }) => routes.push(route("cross 12 smithy")));
    expect(restored(edited, ambushed().save()).state("ivo").locationId).toBe("smithy");
  });

  test("goes on, with a warning, without an NPC that has gone", () => {
    const run = startRun(JSON.parse(JSON.stringify(smithy()).replaceAll("ivo", "eve")));
    expect(run.restore(ambushed().save())).toMatchObject({
      valid: true,
      issues: [{ code: "snapshot-mismatch", severity: "warning", npcId: "ivo" }],
    });
    expect(run.state("eve").state).toBe("Scheduled");
  });

  test("goes on, with a warning, when the target of an interruption has gone", () => {
    const summons = { interruptionId: "summons", type: "Custom", targetLocationId: "green" };
    const raised = startRun(smithy());
    raised.raise(summons);
    const scripted = startRun(smithy(), { events: [{ ...summons, start: "09:00", end: "10:00" }] });
    const run = startRun(JSON.stringify(smithy()).replaceAll("green", "common"));
    const issues = [{ code: "snapshot-mismatch", severity: "warning", message: expect.stringContaining('"green"') }];
    for (const saved of [raised, scripted]) expect(run.restore(saved.save())).toMatchObject({ valid: true, issues });
  });

  test.each([
    ['on the way to "smithy"', (text) => text.replaceAll("smithy", "forge")],
    [
      'on a route from "cross" to "smithy"',
      (text) => text.replace('"from":"smithy","to":"cross"', '"from":"smithy","to":"barn"'),
    ],
    ['interrupted in block "work"', (text) => text.replace('"work"', '"toil"')],
    ["days start at 00:00", (text) => text.replace("{", '{"calendar":{"dayStart":"04:00"},')],
  ])("is refused when the snapshot has %s", (reason, edit) => {
    const run = startRun(edit(JSON.stringify(smithy())));
    const before = run.save();
    const result = run.restore(ambushed().save());
    expect([codes(result), run.save()]).toEqual([["snapshot-mismatch"], before]);
    expect(result.issues[0].message).toContain(reason);
  });
});

describe("a damaged snapshot", () => {
  test("is refused wherever it is cut or changed, and the run is as it was", () => {
    const snapshot = ambushed().save();
    const run = startRun(smithy());
    const before = run.save();
    for (let at = 0; at < snapshot.length; at++) {
      const changed = snapshot.slice(0, at) + (snapshot[at] === "7" ? "8" : "7") + snapshot.slice(at + 1);
      expect([run.restore(snapshot.slice(0, at)).valid, run.restore(changed).valid]).toEqual([false, false]);
    }
    expect(run.save()).toBe(before);
  });

  test("is told apart from a later version's, and from other JSON", () => {
    const [run, saved] = [ambushed(), JSON.parse(ambushed().save())];
    expect(codes(run.restore({ ...saved, minute: 1 }))).toEqual(["snapshot-damaged"]);
    expect(codes(run.restore({ ...saved, snapshotVersion: 2 }))).toEqual(["unsupported-version"]);
    expect(run.restore(smithy()).issues[0].message).toContain("not a snapshot");
  });

  test("is not one that a game has only written again in its own way", () => {
    const reordered = Object.fromEntries(Object.entries(JSON.parse(ambushed().save())).reverse());
    expect(restored(smithy(), JSON.stringify(reordered, null, 2)).states()).toEqual(ambushed().states());
  });
});

test("a place and a block called None are still there after a restore", () => {
  const blocks = [{ id: "None", start: "00:00", end: "24:00", activity: "Idle", locationId: "None" }];
  const contract = { locations: [{ id: "None", bindingType: "Home" }], npcs: [{ id: "a", schedule: { blocks } }] };
  const run = startRun(contract);
  run.raise({ interruptionId: "talk", type: "Custom" });
  run.advance(10);
  expect(restored(contract, run.save()).state("a")).toMatchObject({ locationId: "None", interruptedBlockId: "None" });
});
