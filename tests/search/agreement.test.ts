import { describe, expect, test } from "vitest";
import { townclock } from "../support/engine.js";
import { seeds } from "../support/random.js";
import { randomTown } from "../support/random-town.js";
import { behaviorOf, everyScenario, faultsOf, playAll } from "./brute-force.js";
import { expectChangesShow, expectWitnesses } from "./replay.js";
import { edited, smallTown } from "./small-town.js";

const sorted = (items) => [...new Set(items)].sort();

function winners(runs) {
  const names = ({ npcId, timeline }) => timeline.map(({ variantId, blockId }) => `${npcId} ${variantId} ${blockId}`);
  return new Set(runs.flatMap(({ npcs }) => npcs.flatMap(names)));
}

/** Each block, with whether an issue says that it, its variant or its list never wins. */
function blocksOf(contract, { issues }) {
  const losers = issues.filter(({ code }) => /^(block|variant)-never-wins$/.test(code)).map(({ pointer }) => pointer);
  return contract.npcs.flatMap(({ npcId, schedule }, npc) =>
    [schedule, ...schedule.variants].flatMap(({ variantId = null, blocks }, list) =>
      blocks.map(({ blockId }, index) => {
        const pointer = `/npcs/${npc}/schedule${list ? `/variants/${list - 1}` : ""}/blocks/${index}/`;
        return { name: `${npcId} ${variantId} ${blockId}`, loses: losers.some((at) => pointer.startsWith(`${at}/`)) };
      }),
    ),
  );
}

const hasGap = ({ npcs }, npcId) =>
  npcs.find((npc) => npc.npcId === npcId).timeline.some(({ blockId }) => blockId === null);

describe.each([
  ["calendar", 8],
  ["jitter", 6],
  ["minutes", 2],
])("small towns: %s", (theme, count) => {
  test.each(seeds(count))("verify and diff find what playing every day does (seed %i)", (seed) => {
    const contract = smallTown(seed, theme);
    const scenarios = everyScenario(contract, theme);
    const runs = playAll(contract, scenarios);
    const weatherless = theme === "jitter" ? { ...contract, weatherRules: [] } : contract;
    const result = townclock.verify(weatherless);
    expect(result.exhaustive).toBe(true);
    expect(sorted(faultsOf(result))).toEqual(sorted(runs.flatMap(faultsOf)));
    expectWitnesses(weatherless, result);
    const seen = winners(runs);
    const blocks = result.valid ? blocksOf(contract, result) : [];
    expect(blocks.filter(({ name, loses }) => loses === seen.has(name))).toEqual([]);
    for (const { npcId } of contract.npcs.filter(({ npcId }) => runs.some((run) => hasGap(run, npcId)))) {
      if (result.valid) expect(result.issues).toContainEqual(expect.objectContaining({ code: "schedule-gap", npcId }));
    }

    const after = edited(seed, weatherless);
    const runsAfter = playAll(after, scenarios);
    const differs = (npcId) =>
      runs.some((run, index) => behaviorOf(run, npcId) !== behaviorOf(runsAfter[index], npcId));
    const diff = townclock.diff(weatherless, after);
    expect(sorted(diff.changes.map(({ npcId }) => npcId))).toEqual(
      contract.npcs.map(({ npcId }) => npcId).filter(differs),
    );
    expectChangesShow(weatherless, after, diff);
  });
});

describe("towns that use every rule", () => {
  const budget = 60_000;

  test.each(seeds(10))("every witness replays, and the shards make up the whole (seed %i)", (seed) => {
    const { contract, scenario } = randomTown(seed, { faults: seed % 3 === 0 });
    contract.scenarios = [scenario];
    const whole = townclock.verify(contract, { budget });
    expectWitnesses(contract, whole);
    const shards = [1, 2, 3].map((index) => townclock.verify(contract, { budget, shard: { index, count: 3 } }));
    const names = ({ issues }) => issues.map(({ code, pointer }) => `${code} ${pointer}`);
    if ([whole, ...shards].every(({ exhaustive }) => exhaustive))
      expect(sorted(shards.flatMap(names))).toEqual(sorted(names(whole)));
  });

  test.each(seeds(5))("every change between two of them shows (seed %i)", (seed) => {
    const { contract } = randomTown(seed);
    const after = structuredClone(contract);
    after.routes.pop();
    after.npcs[0].schedule?.variants.pop();
    after.npcs[1].schedule?.blocks.pop();
    Object.assign(after.npcs[2].schedule ?? {}, { jitterMinutes: 3 });
    expectChangesShow(contract, after, townclock.diff(contract, after, { budget }));
  });
});
