/** The search on towns too large for brute force, with authored scenarios; and the search in shards. */
import { expect, test } from "vitest";
import { townclock } from "../support/engine.js";
import { seeds } from "../support/random.js";
import { FEATURES, randomTown } from "../support/random-town.js";
import { sortedSet } from "./lists.js";
import { expectChangesShow, expectWitnesses, withoutExamples } from "./replay.js";
import { timeAt } from "./schedules.js";
import { smallTown } from "./small-town.js";

const featuresFor = (seed) => (seed % 2 ? FEATURES : []);

test.each(seeds(6))("every witness replays (seed %i)", (seed) => {
  const { contract, scenario } = randomTown(seed, { faults: seed % 3 === 0, features: featuresFor(seed) });
  contract.scenarios = [scenario];
  expectWitnesses(contract, withoutExamples(contract, townclock.verify(contract)));
});

test.each(seeds(2))("every change shows (seed %i)", (seed) => {
  const { contract } = randomTown(seed, { features: featuresFor(seed) });
  const after = structuredClone(contract);
  after.routes.pop();
  after.npcs[0].schedule?.variants.pop();
  after.npcs[1].schedule?.blocks.pop();
  Object.assign(after.npcs[2].schedule ?? {}, { jitterMinutes: 3 });
  const result = townclock.diff(contract, after);
  expect(result.changed).toBe(true);
  expectChangesShow(contract, after, result);
});

test.each(seeds(10))("the shards make up the whole (seed %i)", (seed) => {
  const contract = smallTown(seed, "everything");
  const [start, end] = [contract.notes.opens, contract.notes.closes].map((minute) => timeAt(contract, minute));
  const muster = { interruptionId: "muster", type: "Custom", targetLocationId: "pit", start, end };
  contract.scenarios = [{ scenarioId: "muster", days: 2, events: [muster] }];
  const whole = townclock.verify(contract);
  const shards = [1, 2, 3].map((index) => townclock.verify(contract, { shard: { index, count: 3 } }));
  for (const result of [whole, ...shards]) {
    expect(result.exhaustive).toBe(true);
    expectWitnesses(contract, withoutExamples(contract, result));
  }
  // Who is named for a crowd or a count depends on the witness.
  const names = ({ issues }) => issues.map(({ code, pointer }) => `${code} ${pointer}`);
  expect(sortedSet(shards.flatMap(names))).toEqual(sortedSet(names(whole)));
});
