import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readCells } from "../../wasm/tables/index.js";
import { townclock } from "../support/engine.js";

const read = (content) => readCells({ path: "week.xlsx", content }, townclock.decode);

test("a workbook that LibreOffice saved has its times, formulas and merged cells", () => {
  const [{ sheet, rows }] = read(readFileSync("tests/fixtures/tables/harbour-week.xlsx")).sheets;
  expect(sheet).toBe("Week");
  expect(rows.map((row) => row.join())).toEqual([
    "Harbour week, second draft",
    "",
    "NPC,Start,End,Activity,Place",
    "Maren,06:00,12:00,Work,Fish market",
    "Maren,12:00,13:00,Eat,The Anchor",
    "Maren,13:00,18:30,Work,Fish market",
    "Maren,18:30,22:00,Socialize,The Anchor",
    "Maren,22:00,06:00,Sleep,Net loft",
    "Osric,07:15,17:00,Work,Boatyard",
    "Osric,17:00,21:45,Socialize,The Anchor",
    "Osric,21:45,07:15,Sleep,Quay cottage",
    "Tilde,09:00,11:00,Idle,Fish market",
    "Tilde,11:00,25:00,Work,The Anchor",
    "Tilde,01:00,09:00,Sleep,Attic room",
  ]);
});
