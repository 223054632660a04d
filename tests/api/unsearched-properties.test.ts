/** `verify` and `diff` on towns with features that they do not search. */
import { describe, expect, test } from "vitest";
import { expectChangesShow, expectWitnesses } from "../search/replay.js";
import { townclock } from "../support/engine.js";
import { seeds } from "../support/random.js";
import { FEATURES, randomTown } from "../support/random-town.js";

const budget = 2000;

test.each(seeds(15))("what they find in a featured town replays, and is never said to be all (seed %i)", (seed) => {
  const { contract, scenario } = randomTown(seed, { faults: seed % 3 === 0, features: FEATURES });
  contract.scenarios = [{ scenarioId: "story", ...scenario }];
  const result = townclock.verify(contract, { budget });
  expectWitnesses(contract, result);

  const after = structuredClone(contract);
  after.routes.pop();
  for (const npc of after.npcs) npc.speed = 0.5;
  const diff = townclock.diff(contract, after, { budget });
  expectChangesShow(contract, after, diff);
  expect([result.exhaustive, diff.exhaustive]).toEqual([false, false]);
});

/** A town small enough to be searched to the end, so that only a feature can be why it is not. */
function smallTown(seed, features) {
  const { contract } = randomTown(seed, { randomness: false, npcCount: 1, features });
  for (const record of [contract, ...contract.npcs])
    Object.assign(record, { weatherRules: [], inheritWeatherRules: false });
  return contract;
}

describe.each([
  ["story", /"when":\{[^}]*"(variables|anyOf)"/],
  ["ownWeather", /"weatherTypes"/],
  ["blockConditions", /"priority":-?\d+[^{}]*,"when":\{[^}]*\}\}/],
  ["severalPlaces", /"locationIds"/],
  ["absence", /"absent"|"presentWhen"/],
  ["closures", /"closed"/],
  ["speeds", /"speed"/],
  ["expectations", /"(every|apart|together|maxCount|minMinutes|maxMinutes)"/],
])("with only %s", (feature, sign) => {
  test("neither claims to be exhaustive, and both say more of what they left", () => {
    const pairs = seeds(8)
      .map((seed) => [smallTown(seed, []), smallTown(seed, [feature])])
      .filter(([, featured]) => sign.test(JSON.stringify(featured)))
      .filter(([plain]) => townclock.verify(plain).exhaustive)
      .slice(0, 2);
    expect(pairs).not.toEqual([]);
    for (const [plain, featured] of pairs)
      for (const [result, ofPlain] of [
        [townclock.verify(featured), townclock.verify(plain)],
        [townclock.diff(plain, featured), townclock.diff(plain, plain)],
        [townclock.diff(featured, plain), townclock.diff(plain, plain)],
      ]) {
        expect(result.exhaustive).toBe(false);
        expect(result.notCovered.length).toBeGreaterThan(ofPlain.notCovered.length);
      }
  });
});
