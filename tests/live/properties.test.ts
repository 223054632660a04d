import { describe, expect, test } from "vitest";
import { storiesOf } from "../api/model/story.js";
import { segmentAt, townclock } from "../support/engine.js";
import { randomFrom, seeds } from "../support/random.js";
import { FEATURES, PLAIN_AND_FEATURED, randomTown } from "../support/random-town.js";
import { clock, DAY } from "../support/time.js";
import { legsLeft } from "../support/timeline.js";
import { gameOf } from "./game.js";
import { randomAction, startRun } from "./support.js";

/** What a segment says of one of its minutes, or a state of its own. */
const momentOf = ({ start, end, npcId, reason, ...rest }, minute) => ({
  ...rest,
  legs: legsLeft({ ...rest, start: start ?? minute }, minute),
});

/** A seat that `advance` gave is kept when the game changes something in that minute, so a script may give another. */
const withoutSeat = ({ slotId, ...rest }) => rest;

function expectOneToASeat(states) {
  const seats = states.filter(({ slotId }) => slotId).map(({ locationId, slotId }) => `${locationId} ${slotId}`);
  expect(seats).toEqual([...new Set(seats)]);
}

describe.each(PLAIN_AND_FEATURED)("in a %s town", (_, features) => {
  test.each(seeds(30))("skipping hours equals stepping through them, and both equal simulate (seed %i)", (seed) => {
    const { contract, scenario } = randomTown(seed, { days: 3, features });
    const { int, pick } = randomFrom(seed);
    const { npcs } = townclock.simulate(contract, scenario);
    const [stepped, jumped, skipped] = [0, 1, 2].map(() => startRun(contract, scenario));
    // The third day is left out: a live run knows of a day after it, and simulate does not.
    while (stepped.minute < 2 * DAY) {
      const minutes = Math.min(int(1, pick([30, 600])), 2 * DAY - stepped.minute);
      const commands = Array.from({ length: minutes }, () => stepped.advance(1).commands).flat();
      expect(jumped.advance(minutes).commands).toEqual(commands);
      skipped.advance(minutes, { commands: false });
      const { minute } = stepped;
      expect([jumped.states(), skipped.states()]).toEqual([stepped.states(), stepped.states()]);
      expect(
        stepped.states().map((state) => momentOf(state, minute)),
        `minute ${minute}`,
      ).toEqual(npcs.map(({ timeline }) => momentOf(segmentAt(timeline, minute), minute)));
    }
  });

  test.each(seeds(30))("raising and resolving an event equals scripting it (seed %i)", (seed) => {
    const { contract } = randomTown(seed, { features });
    const { chance, int, pick } = randomFrom(seed);
    const interruption = {
      interruptionId: "alarm",
      type: pick(["Combat", "Weather", "Custom"]),
      targetLocationId: chance(0.5) ? pick(contract.locations).locationId : undefined,
      returnToSchedule: chance(0.5),
    };
    const live = startRun(contract);
    // At a change of block, where what was decided a moment ago has to be taken back.
    const start = live.advanceToNextChange(600).minute;
    const length = int(1, 200);
    const { dayStart } = townclock.simulate(contract);
    const times = { start: clock((dayStart + start) % DAY), end: clock((dayStart + start + length) % DAY) };
    const scripted = startRun(contract, { events: [{ ...interruption, ...times }] });
    scripted.advance(start + length);
    live.raise(interruption);
    live.advance(length);
    live.resolve("alarm");
    expect(live.states().map(withoutSeat)).toEqual(scripted.states().map(withoutSeat));
    expect(live.advance(DAY).commands.map(withoutSeat)).toEqual(scripted.advance(DAY).commands.map(withoutSeat));
  });

  test.each(seeds(30))("the commands alone tell a game what simulate does (seed %i)", (seed) => {
    const { contract, scenario } = randomTown(seed, { days: 3, features });
    const { npcs } = townclock.simulate(contract, scenario);
    const run = startRun(contract, scenario);
    const game = gameOf(run.states());
    const { commands } = run.advance(2 * DAY);
    const edges = npcs.flatMap(({ timeline }) => timeline.flatMap(({ start, end }) => [start, end - 1]));
    const minutes = new Set([...edges.filter((minute) => minute <= 2 * DAY), ...commands.map(({ minute }) => minute)]);
    for (const minute of [...minutes].sort((a, b) => a - b)) {
      game.obey(commands.filter((command) => command.minute === minute));
      for (const { npcId, timeline } of npcs) game.expectToKnow(npcId, segmentAt(timeline, minute), minute);
    }
    // With no routes, or direct ones, it may be somewhere else within the minute.
    const alwaysWalks = contract.routes.length > 0 && !contract.directRoutes;
    for (const spawn of commands.filter(({ kind }) => kind === "Spawn" && alwaysWalks)) {
      const { locationId, legs } = segmentAt(npcs.find(({ npcId }) => npcId === spawn.npcId).timeline, spawn.minute);
      if (spawn.targetLocationId) expect(legs?.[0].from ?? locationId).toBe(spawn.targetLocationId);
    }
  });

  test.each(seeds(30))("the commands alone tell a game what its own calls have done (seed %i)", (seed) => {
    const { contract, scenario } = randomTown(seed, { features });
    const random = randomFrom(seed);
    const run = startRun(contract, scenario);
    const game = gameOf(run.states());
    for (let turn = 0; turn < 80; turn++) {
      const { commands, minute, moved } = randomAction(random, contract)(run);
      game.obey(commands, moved);
      for (const state of run.states()) game.expectToKnow(state.npcId, { ...state, start: minute }, minute);
      expectOneToASeat(run.states());
    }
  });
});

test.each(seeds(40))("setting flags and variables equals scripting the changes (seed %i)", (seed) => {
  const { contract, scenario } = randomTown(seed, { features: FEATURES });
  const { int } = randomFrom(seed);
  const [, ...stories] = storiesOf(contract, scenario);
  // The game makes the first changes, and the scenario's later ones are made on top of those.
  const lastCalled = stories[int(0, stories.length)]?.minute ?? Infinity;
  const called = stories.filter(({ minute }) => minute <= lastCalled);
  const changes = stories.slice(called.length).map(({ index }) => scenario.changes[index]);
  const [scripted, live] = [startRun(contract, scenario), startRun(contract, { ...scenario, changes })];
  const stops = [...stories.flatMap(({ minute }) => [minute, minute + 1, minute + int(2, 200)]), scenario.days * DAY];
  for (const minute of new Set(stops.sort((a, b) => a - b))) {
    for (const run of [scripted, live]) run.advance(minute - run.minute);
    for (const { flags, index } of called.filter((story) => story.minute === minute)) {
      const updates = [live.setFlags(flags), live.setVariables(scenario.changes[index].variables ?? {})];
      expect(updates.flatMap(({ issues }) => issues)).toEqual([]);
    }
    expect(live.states().map(withoutSeat), `minute ${minute}`).toEqual(scripted.states().map(withoutSeat));
    expectOneToASeat(live.states());
  }
});
