import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { oneNpcTown, scratch, shell, townclock, townclockJson } from "./command.js";
import { csv, harbour, including, LOST_OSK, npc, PLACES, week, xlsx } from "./harbour.js";

const faulty = (folder) => scratch(harbour({ "npcs/osk.json": LOST_OSK }, folder));
const printed = (format, operand, cwd) => townclock(["validate", operand, "--format", format], { cwd }).stdout;
const sarifResult = (operand, cwd) => JSON.parse(printed("sarif", operand, cwd)).runs[0].results[0];

describe("a town in many files", () => {
  test.each([
    [".", "town", "npcs/osk.json"],
    ["townclock.json", "town", "npcs/osk.json"],
    ["town/", ".", "town/npcs/osk.json"],
    ["..", "town/npcs", "../npcs/osk.json"],
  ])("%s, from %s, has its fault in %s", (operand, folder, file) => {
    const cwd = join(faulty("town/"), folder);
    for (const command of ["validate", "verify", "simulate", "bundle"]) {
      const issues = [{ code: "location-unknown", file, line: 10, npcId: "osk" }];
      expect(townclockJson([command, operand], { cwd }), command).toMatchObject({ status: 1, result: { issues } });
    }
  });

  test("plays and verifies as the same town in one file does", () => {
    const cwd = scratch({ ...harbour({}, "town/"), "one.json": { ...PLACES, npcs: [npc("nell"), npc("osk")] } });
    for (const command of ["simulate", "verify"]) {
      expect(townclockJson([command, "town"], { cwd })).toEqual(townclockJson([command, "one.json"], { cwd }));
    }
    expect(townclockJson(["diff", "one.json", "town"], { cwd }).result).toMatchObject({ valid: true, changed: false });
  });

  test("a request may have includes", () => {
    const cwd = scratch(harbour({ "ask.json": { include: ["townclock.json"], npcId: "osk", time: "09:00" } }));
    const answer = JSON.parse(townclock(["evaluate", "schedule", "ask.json"], { cwd }).stdout);
    expect(answer).toMatchObject({ valid: true, blockId: "work", locationId: "quay" });
  });

  test("the includes of standard input are looked up in the current folder", () => {
    const { stdout } = shell("townclock validate - < townclock.json", { cwd: scratch(harbour()) });
    expect(stdout).toBe("No issues in 4 files.\n");
  });

  test("text quotes the part, and a related place in another", () => {
    const { stdout } = townclock(["validate", "."], { cwd: scratch(harbour({ "npcs/pia.json": npc("osk") })) });
    expect(stdout).toMatch(/^npcs\/pia.json:\d+:\d+: error\[duplicate-id\].*\n +\d+ \| "\w+": /);
    expect(stdout).toMatch(/\n {2}npcs\/osk.json:\d+:\d+: note: .*\n +\d+ \| "\w+": /);
  });

  test("each format points into the part", () => {
    const cwd = faulty();
    expect(printed("github", ".", cwd)).toMatch(/^::error file=npcs\/osk.json,line=10,/);
    expect(printed("junit", ".", cwd)).toMatch(/<testcase [^>]*file="npcs\/osk.json" line="10"/);
    const physicalLocation = { artifactLocation: { uri: "npcs/osk.json" }, region: { startLine: 10 } };
    expect(sarifResult(".", cwd).locations).toMatchObject([{ physicalLocation }]);
  });

  test("a single file's related places name no file", () => {
    const cwd = scratch({ "a.json": { ...PLACES, npcs: [npc("osk"), npc("osk")] } });
    const [{ related }] = townclockJson(["validate", "a.json"], { cwd }).result.issues;
    expect(related.map((span) => "file" in span)).toEqual([false]);
  });

  test("a replay command plays the whole town, with its --root", () => {
    const storm = { ruleId: "storm", weatherType: "Storm", response: "SeekShelter" };
    const yard = { locations: [{ locationId: "yard", bindingType: "Outdoor" }], weatherRules: [storm] };
    const { schedule } = oneNpcTown({}, { locationId: "yard" });
    const root = { include: ["../yard.json", "ada.json"] };
    const cwd = scratch({
      "yard.json": yard,
      "town/townclock.json": root,
      "town/ada.json": { npcId: "ada", schedule },
    });
    const { stdout } = townclock(["verify", "town", "--root", "."], { cwd });
    const [, code, replay] = /\[([\w-]+)\](?:.+\n)+? {2}replay: (.*)/.exec(stdout);
    expect(replay).toContain("simulate town/townclock.json --root .");
    expect(shell(replay, { cwd }).stdout).toContain(`[${code}]`);
  });

  test("diff names the part of each issue gained and fixed", () => {
    const odd = (npcId) => ({ [`npcs/${npcId}.json`]: { ...npc(npcId), [`${npcId}Colour`]: 1 } });
    const cwd = scratch({ ...harbour(odd("osk"), "old/"), ...harbour(odd("nell"), "new/") });
    expect(townclockJson(["diff", "old", "new"], { cwd }).result).toMatchObject({
      issuesCured: [{ file: "old/npcs/osk.json" }],
      issuesGained: [{ file: "new/npcs/nell.json" }],
    });
  });

  test("diff refuses an old root on standard input, which would get today's parts", () => {
    const answer = shell("townclock diff - . < townclock.json", { cwd: scratch(harbour()) });
    expect(answer).toMatchObject({ status: 2, stderr: expect.stringContaining("use --base") });
  });

  test("--root lets includes out of the town's folder, and no further", () => {
    const root = { "townclock.json": { include: ["../shared/places.json", "npcs/*.json"] } };
    const cwd = scratch({ ...harbour(root, "town/"), "shared/places.json": PLACES, "other/a.txt": "" });
    const codes = (...args) =>
      townclockJson(["validate", "town", ...args], { cwd }).result.issues.map(({ code }) => code);
    expect([codes(), codes("--root", "other")]).toEqual([["include-outside"], ["include-outside"]]);
    expect([codes("--root", "."), codes("--root", "shared")]).toEqual([[], []]);
    expect(townclock(["verify", "town", "--root", "shard"], { cwd }).stderr).toContain("cannot use shard as the root");
  });
});

describe("an issue in a table", () => {
  const withTable = (name, content) => scratch({ "places.json": PLACES, ...including(name), [name]: content });

  test("is shown on its cell, under the header", () => {
    const cwd = withTable("week.xlsx", xlsx([["The week"], [], ...week("qay")]));
    const [heading, ...lines] = printed("text", ".", cwd).split("\n");
    expect(heading).toMatch(/^week.xlsx, sheet Guards, E4: error\[location-unknown\]: /);
    expect(lines.slice(0, 4)).toEqual([
      "      | A   | B     | C     | D        | E",
      "    3 | npc | start | end   | activity | place",
      "    4 | pia | 08:00 | 16:00 | Work     | qay",
      "      |                                  ^^^^^",
    ]);
  });

  test("keeps its cell in sight in a wide table, and its text harmless", () => {
    const [header, ...rows] = week("\u001b[31m");
    const notes = Array.from({ length: 30 }, (_, index) => `_note${index}`);
    const widen = ([first, ...rest], filler) => [first, ...filler, ...rest];
    const table = [
      widen(header, notes),
      ...rows.map((row) =>
        widen(
          row,
          notes.map(() => "港".repeat(40)),
        ),
      ),
    ];
    const output = printed("text", ".", withTable("week.csv", csv(table)));
    const [letters, , row] = output.slice(output.indexOf("error[location-unknown]")).split("\n").slice(1);
    expect(letters).toMatch(/^ +\| A +\|.*\| AI$/);
    expect(letters.length).toBeLessThanOrEqual(120);
    expect(row).toMatch(/\| pia \|.*\| \\u001b\[31m$/);
  });

  test.each([
    ["plain", "npc,notes,start,end,activity,place\npia,,00:00,24:00,Work,qay\n", "qay"],
    ["quoted", 'npc;notes;start;end;activity;place\n"pia";"a ""b""; c";00:00;24:00;Work;"qay"\n', '"qay"'],
    ["with a BOM and sep=", "\ufeffsep=;\r\nnpc;start;end;activity;place\r\npia;00:00;24:00;Work;qay\r\n", "qay"],
    [
      "with line breaks in cells",
      '"The\nweek"\nnpc,notes,start,end,activity,place\npia,"a\r\n𝄞",00:00,24:00,Work,qay',
      "qay",
    ],
  ])("in a CSV file, %s, is at the cell's own text", (_, text, cell) => {
    const cwd = withTable("week.csv", text);
    const lines = readFileSync(join(cwd, "week.csv"), "utf8").split(/\r?\n/);
    const line = lines.findIndex((each) => each.includes("qay")) + 1;
    const column = lines[line - 1].indexOf(cell) + 1;
    const region = { startLine: line, startColumn: column, endLine: line, endColumn: column + cell.length };
    expect(sarifResult(".", cwd).locations[0].physicalLocation.region).toEqual(region);
    expect(printed("github", ".", cwd)).toContain(`file=week.csv,line=${line},endLine=${line},col=${column},`);
    expect(printed("text", ".", cwd)).toContain(`week.csv:${line}:${column}: error`);
  });

  test("in a workbook has no line of text, so each format names the cell", () => {
    const cwd = withTable("week.xlsx", xlsx(week("qay")));
    const issues = [{ file: "week.xlsx", sheet: "Guards", line: 2, column: 5 }];
    expect(townclockJson(["validate", "."], { cwd }).result.issues).toMatchObject(issues);
    expect(printed("github", ".", cwd)).toMatch(/^::error file=week.xlsx,title=[\w-]+::week.xlsx, sheet Guards, E2: /);
    expect(printed("junit", ".", cwd)).toContain('name="location-unknown at sheet Guards, E2"');
    const { message, locations } = sarifResult(".", cwd);
    expect([message.text.split(":")[0], locations[0].physicalLocation.region]).toEqual([
      "In sheet Guards, E2",
      { startLine: 1 },
    ]);
  });

  test.each([
    [
      "week.csv",
      Buffer.from("npc,start\nZo\xeb,08:00\n", "latin1"),
      /^week.csv:2:1: error\[json-syntax\]: .*CSV UTF-8/,
    ],
    ["week.xlsx", "not a workbook", /^week.xlsx: error\[table-unreadable\]/],
  ])("says why %s cannot be read", (name, content, start) => {
    expect(printed("text", name, scratch({ [name]: content }))).toMatch(start);
  });
});

test.each([
  ["week.csv", csv(week())],
  ["week.xlsx", xlsx(week())],
])("%s is a town by itself", (name, content) => {
  const cwd = scratch({ [name]: content, "later.csv": csv(week("quay", "17:00")) });
  expect(townclock(["simulate", name], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("at quay"),
  });
  expect(townclock(["verify", name], { cwd }).status).toBe(0);
  expect(townclockJson(["diff", name, "later.csv"], { cwd }).result.changes).toMatchObject([{ npcId: "pia" }]);
});
