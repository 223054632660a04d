import assert from "node:assert/strict";
import { load } from "../../dist/index.js";
import { heading, ms, race, row } from "./measure.mjs";
import { bytesOf, town } from "./towns.mjs";

const SHAPES = {
  "NPCs and their places": (times) => town(1000 * times),
  "NPCs, all homes in the shared list": (times) => town(1000 * times, { sharedHomes: true }),
  "NPCs, with routes and interruptions": (times) => town(1000 * times, { junctions: 250 * times, sharedHomes: true }),
  "places on the map": (times) => town(1000, { junctions: 2000 * times }),
  days: (times) => town(100, { junctions: 25, days: 10 * times }),
};

export async function scaling() {
  heading("Ten times the size: times the cost of simulate, from bytes to the whole result");
  for (const [shape, make] of Object.entries(SHAPES)) {
    const sizes = await Promise.all(
      [1, 10].map(async (times) => {
        const [contract, townclock] = [make(times), await load()];
        const bytes = bytesOf(contract);
        const job = () => townclock.simulate(bytes, contract.scenarios.at(-1).scenarioId);
        assert.equal(job().valid, true);
        return { job, memory: townclock.memorySize };
      }),
    );
    const [small, large] = sizes.map(({ job }) => race([job], { rounds: 7, warmUp: 2 })[0]);
    const megabytes = sizes.map(({ memory }) => `${(memory / 1e6).toFixed(0)} MB`).join(" to ");
    row(`${shape}: time`, large / small, `${ms(small)} to ${ms(large)}`, { atMost: 12 });
    row(`${shape}: memory`, sizes[1].memory / sizes[0].memory, megabytes, { atMost: 12 });
  }
}
