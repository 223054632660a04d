/** Moves a town's limits to the edge of what its runs need, where a search that is off by one gives a wrong answer. */
import { townclock } from "../support/engine.js";
import { range } from "./lists.js";
import { isWithin, lengthOf, minuteAt, timeAt } from "./schedules.js";

/** The values that an expectation's limit can take, strictest first. One with no number has its window shrunk. */
function settingsOf(contract, expectation) {
  const [people, length] = [contract.npcs.length, lengthOf(expectation)];
  const numbers = {
    minCount: range(1, people).reverse(),
    maxCount: range(0, people),
    minMinutes: range(1, length).reverse(),
    maxMinutes: range(0, length),
  };
  const key = Object.keys(numbers).find((name) => name in expectation);
  const byNumber = key ? numbers[key].map((value) => ({ [key]: value })) : [];
  if (key && key !== "minCount") return byNumber;
  const start = minuteAt(contract, expectation.start);
  const byWindow = range(0, length - 1).map((cut) =>
    expectation.notes?.shrinks === "end"
      ? { end: timeAt(contract, start + length - cut) }
      : { start: timeAt(contract, start + cut) },
  );
  return [...byNumber, ...byWindow.map((window) => ({ ...byNumber.at(-1), ...window }))];
}

function limitsOf(contract) {
  const seats = range(1, contract.npcs.length).map((size) => ({ slots: range(1, size).map(String) }));
  const capacities = range(0, contract.npcs.length).map((capacity) => ({ capacity }));
  const places = contract.locations.flatMap((record, index) => {
    const limit = {
      code: "over-capacity",
      at: `/locations/${index}`,
      record,
      settings: record.slots ? seats : capacities,
    };
    return record.slots || record.capacity ? limit : [];
  });
  const expectations = contract.expectations.map((record, index) => ({
    code: "expectation-failed",
    at: `/expectations/${index}`,
    record,
    settings: settingsOf(contract, record),
  }));
  return [...places, ...expectations].map((limit) => ({ ...limit, index: 0 }));
}

const set = ({ record, settings }, index) => Object.assign(record, settings[index]);

const isBroken = (limit, { issues }) =>
  issues.some(({ code, pointer }) => code === limit.code && isWithin(pointer, limit.at));

/** Bisects for the strictest setting that a run keeps, or else takes the last. */
function loosen(contract, limit, scenario) {
  let [broken, kept] = [limit.index, limit.settings.length];
  while (kept - broken > 1) {
    const middle = (broken + kept) >> 1;
    set(limit, middle);
    if (isBroken(limit, townclock.simulate(contract, scenario))) broken = middle;
    else kept = middle;
  }
  limit.neverHolds = kept === limit.settings.length;
  limit.index = limit.neverHolds ? broken : kept;
  set(limit, limit.index);
}

/**
 * A copy in which each expectation is as strict as all the runs allow, and has a twin that is one step stricter. Every
 * other place holds just enough, and the rest one too few.
 */
export function tightened(original, scenarios) {
  const contract = structuredClone(original);
  const limits = limitsOf(contract);
  for (const limit of limits) set(limit, 0);
  let { town } = townclock.open(contract);
  for (const scenario of scenarios) {
    const run = town.simulate(scenario);
    const broken = limits.filter((limit) => !limit.neverHolds && isBroken(limit, run));
    if (!broken.length) continue;
    for (const limit of broken) loosen(contract, limit, scenario);
    town.release();
    ({ town } = townclock.open(contract));
  }
  town.release();
  for (const [order, limit] of limits.entries()) {
    const { code, index, record, settings } = limit;
    if (index === 0 || limit.neverHolds) continue;
    if (code === "expectation-failed")
      contract.expectations.push({ ...record, ...settings[index - 1], expectationId: `${record.expectationId}-past` });
    else if ((order + contract.routes.length) % 2) set(limit, index - 1);
  }
  return contract;
}
