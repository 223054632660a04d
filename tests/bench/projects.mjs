// Towns in many files, and in tables.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { workbookOf } from "../support/workbook.mjs";
import { COMMAND, heading, ms, node, race, row } from "./measure.mjs";
import { bytesOf, town } from "./towns.mjs";

export function manyFiles(_townclock, folder) {
  heading("The whole validate command on 1,000 NPCs: times the cost of the same town in one file");
  const contract = town(1000);
  const { npcs, ...shared } = contract;
  const [single, split] = [join(folder, "single.json"), join(folder, "split")];
  writeFileSync(single, bytesOf(contract));
  mkdirSync(join(split, "npcs"), { recursive: true });
  writeFileSync(join(split, "townclock.json"), bytesOf({ ...shared, include: ["npcs/*.json"] }));
  for (const [index, npc] of npcs.entries()) {
    writeFileSync(join(split, `npcs/${String(index).padStart(4, "0")}.json`), bytesOf(npc));
  }
  const played = (path) => node(COMMAND, "simulate", path, "--format", "csv").stdout;
  assert.equal(played(split), played(single));

  const [many, one] = race([split, single].map((path) => () => node(COMMAND, "validate", path)));
  row("a file for each NPC", many / one, `${ms(many)} against ${ms(one)}`, { atMost: 2 });
}

const HEADER = ["npcId", "blockId", "start", "end", "activity", "locationId"];
const SAVE = { csv: (rows) => Buffer.from(rows.map((cells) => `${cells.join()}\r\n`).join("")), xlsx: workbookOf };

/** Everyone shares four places. The search for slips among many made-up names would hide how the rows cost. */
function rowsOf({ npcs }) {
  const blocks = npcs.flatMap(({ npcId, schedule }) =>
    schedule.blocks.map((block) => ({ ...block, npcId, locationId: block.locationId.split("_").at(-1) })),
  );
  return [HEADER, ...blocks.map((block) => HEADER.map((key) => block[key]))];
}

export function tableRows(townclock, folder) {
  heading("Ten times the rows, from 10,000: times the cost of validating a table alone");
  const tables = [1250, 12_500].map((npcCount) => ({ npcCount, rows: rowsOf(town(npcCount)) }));
  for (const [extension, save] of Object.entries(SAVE)) {
    const parts = tables.map(({ npcCount, rows }) => {
      const part = { path: join(folder, `${npcCount}.${extension}`), content: save(rows) };
      writeFileSync(part.path, part.content);
      const { issues, npcs } = townclock.describe([part]);
      assert.deepEqual([issues, npcs.length], [[], npcCount]);
      return part;
    });
    const ways = {
      "warm, from bytes": (part) => townclock.validate([part]),
      "the whole command": ({ path }) => node(COMMAND, "validate", path),
    };
    for (const [way, validate] of Object.entries(ways)) {
      const jobs = parts.map((part) => () => validate(part));
      const [small, large] = race(jobs, { rounds: 9, warmUp: 1 });
      row(`${extension.toUpperCase()}, ${way}`, large / small, `${ms(small)} to ${ms(large)}`, { atMost: 12 });
    }
  }
}
