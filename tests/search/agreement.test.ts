/** `verify` against brute force: no fault missed, and none invented. */
import { expect, test } from "vitest";
import { townclock } from "../support/engine.js";
import { seeds } from "../support/random.js";
import { faultsOf, planFaultsOf, playAll } from "./brute-force.js";
import { range, without } from "./lists.js";
import { expectWitnesses, withoutExamples } from "./replay.js";
import { expectCovered, scenariosOf } from "./scenarios.js";
import { isWithin } from "./schedules.js";
import { smallTown } from "./small-town.js";
import { THEMES, themesAndSeeds } from "./themes.js";
import { tightened } from "./tighten.js";

/** Each fault of the runs, with the first run that shows it. */
function faultsByBruteForce(contract, scenarios) {
  const [ofRuns, ofPlans] = [new Map(), new Map()];
  playAll(contract, scenarios, (run) => {
    for (const fault of faultsOf(contract, run.issues)) if (!ofRuns.has(fault)) ofRuns.set(fault, run.scenario);
    for (const fault of planFaultsOf(contract, run)) {
      const key = JSON.stringify(fault);
      if (!ofPlans.has(key)) ofPlans.set(key, { ...fault, scenario: run.scenario });
    }
  });
  return { ofRuns, ofPlans: [...ofPlans.values()] };
}

const tellsOf = ({ code, npcId, pointers }, issue) =>
  issue.code === code &&
  issue.npcId === npcId &&
  [issue, ...issue.related].some(({ pointer }) => pointers.some((block) => isWithin(pointer, block)));

test.each(themesAndSeeds({ calendar: 40, luck: 12, minutes: 4, midnight: 3, jitter: 5, showers: 2, everything: 16 }))(
  "verify finds what brute force does (%s, seed %i)",
  (theme, seed) => {
    const town = smallTown(seed, theme);
    const scenarios = scenariosOf(theme, town);
    const contract = tightened(town, scenarios);
    const { ofRuns, ofPlans } = faultsByBruteForce(contract, scenarios);

    const result = townclock.verify(contract);
    expect(result.exhaustive).toBe(true);
    const found = faultsOf(contract, result.issues);
    expect(
      [...ofRuns].filter(([fault]) => !found.includes(fault)),
      "Missed",
    ).toEqual([]);
    expect(
      ofPlans.filter((fault) => !result.issues.some((issue) => tellsOf(fault, issue))),
      "Missed",
    ).toEqual([]);

    const searched = withoutExamples(contract, result);
    expectWitnesses(contract, searched);
    for (const { scenario } of searched.issues) if (scenario) expectCovered(scenario, contract);
    if (!THEMES[theme].sampled) expect(without(found, [...ofRuns.keys()]), "Not in any run").toEqual([]);
    const onceOnly = found.filter((fault) => /^(over-capacity|expectation-failed) /.test(fault));
    expect(onceOnly, "Repeated").toEqual([...new Set(onceOnly)]);
  },
);

test.each(seeds(10))("with no budget to speak of, the faults of plain dates are still found (seed %i)", (seed) => {
  const contract = smallTown(seed, "calendar");
  const dates = range(1, 6).map((startDay) => ({ startDay }));
  const result = townclock.verify(contract, { budget: 1 });
  const plain = playAll(contract, dates, ({ issues }) => faultsOf(contract, issues)).flat();
  expect(without(plain, faultsOf(contract, result.issues))).toEqual([]);
  expectWitnesses(contract, withoutExamples(contract, result));
});
