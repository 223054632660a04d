import assert from "node:assert/strict";
import { eventLoopDay, prepare, yukaDay } from "./day-peers.mjs";
import { heading, ms, race, row } from "./measure.mjs";
import { town } from "./towns.mjs";

/** Starts a run, takes every NPC through every change of the days, and releases it. */
export function play(opened, scenario, { days = 1, commands = false } = {}) {
  const { run } = opened.start(scenario);
  const update = run.advance(days * 1440 - 1, { commands });
  run.release();
  return update;
}

function movesOf(peer, npcs) {
  const moves = npcs.map(() => []);
  peer(npcs, (npc, minute, place) => moves[npc].push([minute, place]));
  return moves;
}

function checkSameMoves(opened, npcs) {
  const { run } = opened.start("rain");
  const ours = new Map(run.states().map(({ npcId, locationId }) => [npcId, [[0, locationId]]]));
  for (const { npcId, minute, targetLocationId } of run.advance(1439).commands) {
    if (ours.get(npcId).at(-1)[1] !== targetLocationId) ours.get(npcId).push([minute, targetLocationId]);
  }
  assert.deepEqual([...ours.values()], movesOf(yukaDay, npcs));
  assert.deepEqual([...ours.values()], movesOf(eventLoopDay, npcs));

  const { run: skipped } = opened.start("rain");
  skipped.advance(1439, { commands: false });
  assert.deepEqual(skipped.states(), run.states());
}

export function day(townclock) {
  for (const count of [100, 1000, 10_000]) {
    heading(`A rainy day of ${count} NPCs, the contract already open`);
    const contract = town(count);
    const routed = town(count, { junctions: count / 4 });
    const [plain, eventful] = [contract, routed].map((source) => townclock.open(source).town);
    const npcs = prepare(contract);
    checkSameMoves(plain, npcs);

    const places = new Array(count);
    const moved = (npc, _minute, place) => {
      places[npc] = place;
    };
    const [first] = race([() => play(eventful, "eventful")], { rounds: 1, warmUp: 0 });
    const [yuka, ours, listed, whole, busy, loop] = race(
      [
        () => yukaDay(npcs, moved),
        () => play(plain, "rain"),
        () => play(plain, "rain", { commands: true }),
        () => plain.simulate("rain"),
        () => play(eventful, "eventful"),
        () => eventLoopDay(npcs, moved),
      ],
      count > 1000 ? { rounds: 9, warmUp: 3 } : { rounds: 41, warmUp: 20 },
    );
    const target = (bounds) => (count === 1000 ? bounds : {});
    const againstYuka = (what, time, atLeast) =>
      row(what, yuka / time, `${ms(time)} against ${ms(yuka)}`, target({ atLeast }));
    againstYuka("times as fast as Yuka, with every command as an object", listed, 10);
    againstYuka("  as simulate's whole result, with reasons", whole, 3);
    againstYuka("  skipping ahead, with no commands", ours, 20);
    row("skipping: times as fast as a loop for this town alone", loop / ours, `${ms(ours)} against ${ms(loop)}`);
    row("  with routes and interruptions: times the cost", busy / ours, ms(busy), target({ atMost: 4 }));
    row("  on the first day, before any distance is remembered", first / ours, ms(first));
    plain.release();
    eventful.release();
  }
}
