// What users stored with the first release. These fixtures are never edited, and must always open.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { townclock } from "../support/engine.js";
import { clock } from "../support/time.js";

const fixture = (name) => readFileSync(`tests/fixtures/format-1/${name}.json`);
const commandLines = ({ commands }) =>
  commands.map((c) => `${clock(c.minute + 240)} ${c.npcId} ${c.kind} ${c.targetLocationId}`);

test("the contract opens with no issue, and its scenario gives the same day", () => {
  expect(townclock.validate(fixture("contract")).issues).toEqual([]);
  const { run } = townclock.open(fixture("contract")).town.start("squall");
  expect(commandLines(run.advance(2 * 1440 - 1))).toMatchInlineSnapshot(`
    [
      "05:35 nell Travel quay",
      "05:55 nell Arrive quay",
      "07:00 osk Travel quay",
      "07:23 osk Arrive quay",
      "09:00 osk Interrupt dunes",
      "09:34 osk Arrive dunes",
      "10:00 osk Hold null",
      "11:00 nell Interrupt boathouse",
      "11:12 nell Arrive boathouse",
      "12:30 nell Resume quay",
      "12:42 nell Arrive quay",
      "15:01 nell Travel loft",
      "15:21 nell Arrive loft",
      "17:00 osk Resume huts",
      "17:28 osk Arrive huts",
      "18:00 nell Interrupt null",
      "18:00 osk Interrupt null",
      "18:20 nell Resume loft",
      "18:20 osk Resume huts",
      "22:01 nell Travel quay",
      "22:21 nell Arrive quay",
      "25:55 nell Travel loft",
      "26:15 nell Arrive loft",
      "29:34 nell Travel quay",
      "29:54 nell Arrive quay",
      "31:00 osk Travel quay",
      "31:23 osk Arrive quay",
      "39:08 nell Travel loft",
      "39:28 nell Arrive loft",
      "41:00 osk Travel huts",
      "41:23 osk Arrive huts",
      "46:08 nell Travel quay",
      "46:28 nell Arrive quay",
      "50:08 nell Travel loft",
      "50:28 nell Arrive loft",
    ]
  `);
});

test("the snapshot opens whole, with its hold, its interrupted block and its trip", () => {
  const { run } = townclock.open(fixture("contract")).town.start();
  expect(run.restore(fixture("snapshot")).issues).toEqual([]);
  expect(run.minute).toBe(430);
  expect(run.states()).toMatchObject([
    {
      state: "Interrupted",
      interruptionId: "gulls",
      interruptedBlockId: "nets",
      legs: [{ from: "quay", to: "boathouse", travelled: 5 }],
    },
    { state: "Held", locationId: "dunes" },
  ]);
  expect([...commandLines(run.resolve("gulls")), ...commandLines(run.advance(1000))]).toMatchInlineSnapshot(`
    [
      "11:10 nell Interrupt boathouse",
      "11:17 nell Arrive boathouse",
      "15:01 nell Resume loft",
      "15:33 nell Arrive loft",
      "17:00 osk Resume huts",
      "17:28 osk Arrive huts",
      "18:00 nell Interrupt null",
      "18:00 osk Interrupt null",
      "18:20 nell Resume loft",
      "18:20 osk Resume huts",
      "22:01 nell Interrupt boathouse",
      "22:33 nell Arrive boathouse",
      "25:55 nell Resume loft",
      "26:27 nell Arrive loft",
    ]
  `);
});
