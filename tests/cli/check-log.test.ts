import { describe, expect, test } from "vitest";
import { townclock as engine } from "../support/engine.js";
import { csv, jsonLines, seen } from "../support/log.js";
import { smithy } from "../support/smithy.js";
import { scratch, townclock, townclockJson } from "./command.js";

const RIGHT = [seen("1 07:00 ivo cottage"), seen("1 08:40 ivo smithy")];
const STUCK = [...RIGHT, seen("1 17:20 ivo smithy"), seen("1 18:00 ivo smithy")];
const { schedule, npcId, ...places } = smithy();

const project = () => ({
  cwd: scratch({
    "town.json": smithy(),
    "split/townclock.json": { ...places, include: ["ivo.json"] },
    "split/ivo.json": { npcId, schedule },
    "right.csv": csv(RIGHT),
    "stuck.csv": csv(STUCK),
    "stuck.jsonl": jsonLines(STUCK),
    "wet.json": { weather: [{ weatherType: "Rain" }] },
  }),
});

test("a row far down a CSV log is shown under its header, at its line in the text", () => {
  const right = Array.from({ length: 100 }, (_, row) => `1,07:00,ivo,cottage,${row === 70 ? '"two\nlines"' : ""}`);
  const log = ["day,time,npcId,locationId,note", ...right, "1,12:00,ivo,barn,lost", ""].join("\n");
  const { stdout } = townclock(["check-log", "town.json", "log.csv"], {
    cwd: scratch({ "town.json": smithy(), "log.csv": log }),
  });
  expect(stdout).toContain("log.csv:103:1: error[log-mismatch]");
  expect(stdout).toMatch(/1 \| day .* note\n +102 \| 1 .* lost\n/);
});

test("a log that is right passes, and says how much was checked", () => {
  expect(townclock(["check-log", "town.json", "right.csv"], project())).toMatchObject({
    status: 0,
    stdout: "Checked 2 sightings in 2 rows.\n\nNo issues in 2 files.\n",
  });
});

test.each([
  ["stuck.csv", "stuck.csv:4:1", /4 \| 1 +\| 17:20 \| ivo +\| smithy/],
  ["stuck.jsonl", "stuck.jsonl:3:1", /3 \| \{"day":1,"time":"17:20"/],
])("a mismatch in %s shows its row and its block", (log, place, row) => {
  const { status, stdout } = townclock(["check-log", "town.json", log], project());
  expect(status).toBe(1);
  expect(stdout).toContain(
    `${place}: error[log-mismatch]: On day 1 at 17:20, ivo is at "smithy" but should be on the road to "stool".`,
  );
  expect(stdout).toMatch(row);
  expect(stdout).toMatch(/town\.json:\d+:\d+: note: Block "ale" is here\./);
});

test("as JSON it is the API's result, with files", () => {
  const { result } = townclockJson(["check-log", "town.json", "stuck.jsonl"], project());
  const withoutFiles = JSON.parse(JSON.stringify(result, (key, value) => (key === "file" ? undefined : value)));
  expect(withoutFiles).toEqual(engine.checkLog(JSON.stringify(smithy(), null, 2), jsonLines(STUCK)));
  expect(result.issues).toMatchObject([{ file: "stuck.jsonl", related: [{ file: "town.json" }] }]);
});

test.each([
  ["github", "::error file=stuck.csv,line=4,"],
  ["junit", 'name="log-mismatch at row 4"'],
  ["sarif", '"ruleId": "log-mismatch"'],
])("it has the format %s", (format, text) => {
  const { status, stdout } = townclock(["check-log", "town.json", "stuck.csv", "--format", format], project());
  expect(status).toBe(1);
  expect(stdout).toContain(text);
});

test("the town may be in many files, and the log on standard input", () => {
  const { result } = townclockJson(["check-log", "split", "-"], { ...project(), input: csv(STUCK) });
  expect(result.issues).toMatchObject([{ file: "<stdin>", line: 4, related: [{ file: "split/ivo.json" }] }]);
});

describe("the exit status", () => {
  test.each([
    ["stuck.csv --tolerance 61", 0],
    ["right.csv --scenario wet.json", 1],
    ["right.csv --scenario nowhere", 1],
    ["-", 1],
    ["missing.csv", 2],
    ["split", 2],
    ["right.csv --tolerance soon", 2],
    ["- --scenario -", 2],
    ["- --watch", 2],
  ])("of %s is %i", (words, status) => {
    expect(townclock(["check-log", "town.json", ...words.split(" ")], project()).status).toBe(status);
  });
});
