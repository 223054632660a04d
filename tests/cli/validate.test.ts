import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { load } from "../../dist/index.js";
import { example, oneNpcTown, scratch, shell, townclock, townclockJson } from "./command.js";

const FAULTY = oneNpcTown({}, { locationId: "nowhere" });
const WARNED = oneNpcTown({ colour: "red" });
const filesOf = (args, cwd) => townclockJson(["validate", ...args], { cwd }).result.issues.map(({ file }) => file);

test("prints the API's result, with the file on each issue", async () => {
  const { issues, ...rest } = (await load()).validate(example("broken.json"));
  const file = "examples/broken.json";
  const result = { ...rest, issues: issues.map((issue) => ({ ...issue, file })) };
  expect(townclockJson(["validate", file])).toEqual({ status: 1, result });
});

test.each([
  ["a valid file", oneNpcTown(), [], 0],
  ["an error", FAULTY, [], 1],
  ["malformed JSON", "{", [], 1],
  ["an empty file", "", [], 1],
  ["a warning", WARNED, [], 0],
  ["as many warnings as allowed", WARNED, ["--max-warnings", "1"], 0],
  ["one warning too many", WARNED, ["--max-warnings", "0"], 1],
])("the exit status for %s", (_, contract, options, status) => {
  const cwd = scratch({ "a.json": contract });
  expect(townclockJson(["validate", "a.json", ...options], { cwd }).status).toBe(status);
});

describe("finding files", () => {
  test("takes each .json file below a folder once, in order, without hidden or installed ones", () => {
    const names = ["z.json", "b/deep/c.JSON", "a.json", "notes.txt", ".git/x.json", "node_modules/x/x.json"];
    const cwd = scratch(Object.fromEntries(names.map((name) => [name, FAULTY])));
    symlinkSync(cwd, join(cwd, "b/loop"));
    expect(filesOf([".", "z.json"], cwd)).toEqual(["a.json", "b/deep/c.JSON", "z.json"]);
  });

  test("expands globs, and takes a name that looks like one as it is", () => {
    const cwd = scratch({ "a/x.npc.json": FAULTY, "a/y.json": FAULTY, "[CP] mod/z.json": FAULTY });
    expect(filesOf(["**/*.npc.json", "[CP] mod"], cwd)).toEqual(["a/x.npc.json", "[CP] mod/z.json"]);
    expect(filesOf([`${cwd}/a/y*`], cwd)).toEqual([`${cwd}/a/y.json`]);
  });

  const ODD_FOLDERS = [
    "Game (old)",
    "[CP] Mod",
    "{old}",
    "{a,b}",
    "!new",
    "!(a)",
    "c++",
    "+(a)",
    "@(a|b)",
    "a [",
    "b)",
  ];
  test.each(ODD_FOLDERS)("a glob may name the folder %s, or be run in it", (name) => {
    const cwd = scratch({ [`${name}/a.json`]: FAULTY, [`x/${name}/b.json`]: FAULTY, "Game old/c.json": FAULTY });
    const [a, b] = [`${name}/a.json`, `x/${name}/b.json`];
    expect(filesOf([`${name}/*.json`, `${cwd}/x/${name}/{b,c}.json`], cwd)).toEqual([a, `${cwd}/${b}`]);
    expect(filesOf([`*/${name}/*.json`], cwd)).toEqual([b]);
    expect(filesOf(["*.json", `../x/${name}/**`], `${cwd}/${name}`)).toEqual(["a.json", `../${b}`]);
  });

  test.each([
    ["[ab]/*.json", "a/1.json b/2.json"],
    ["{a,c}/?.json", "a/1.json c/3.json"],
    ["@(a|b)/*", "a/1.json b/2.json"],
    ["(a|c)/*", "a/1.json c/3.json"],
    ["*/+([12]).json", "a/1.json b/2.json"],
    ["?/[!1].json", "b/2.json c/3.json"],
    ["t (1)*.{json,csv}", "t (1).json"],
    ["t \\(1\\)*", "t (1).json"],
    ["!t*", "!t.json"],
  ])("the glob %s gives %s", (glob, expected) => {
    const names = ["a/1.json", "b/2.json", "c/3.json", "t (1).json", "t 1.json", "!t.json"];
    expect(filesOf([glob], scratch(Object.fromEntries(names.map((name) => [name, FAULTY])))).join(" ")).toBe(expected);
  });

  test("skips other JSON in a folder, but not when it is named or malformed", () => {
    const cwd = scratch({ "a.json": oneNpcTown(), "package.json": { name: "game" } });
    const stderr = "townclock: passed over package.json: it is not a contract\n";
    expect(townclock(["validate", "."], { cwd })).toEqual({ status: 0, stdout: "No issues in a.json.\n", stderr });
    expect(filesOf([".", "package.json"], cwd)).toEqual(["package.json"]);
    expect(filesOf(["."], scratch({ "cut.json": '{"npcs": [' }))).toEqual(["cut.json"]);
  });

  test.each([
    ["*.jsno", "no file matches *.jsno"],
    ["text", "no .json file is below text"],
    ["other", "no contract is in other"],
  ])("fails when %s gives nothing to check", (path, cause) => {
    const cwd = scratch({ "text/a.txt": "", "other/a.json": [1] });
    expect(townclock(["validate", path], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });

  test("reads standard input and pipes", () => {
    const { result } = townclockJson(["validate", "-"], { input: JSON.stringify(FAULTY) });
    expect(result.issues).toMatchObject([{ file: "<stdin>", code: "location-unknown" }]);
    expect(shell("cat examples/millbrook.json | townclock validate /dev/stdin").status).toBe(0);
  });
});

describe("limits", () => {
  test("a huge file is refused without being read whole", () => {
    const cwd = scratch({ "huge.json": "" });
    truncateSync(join(cwd, "huge.json"), 5 * 2 ** 30);
    expect(townclock(["validate", "huge.json"], { cwd }).stdout).toContain("error[limit-exceeded]");
  });

  test("a large file's faults are quoted like a small one's", () => {
    const text = JSON.stringify(FAULTY, null, 2);
    const [small, large] = [text, text.padEnd(5 * 2 ** 20)].map((content) =>
      townclock(["validate", "a.json"], { cwd: scratch({ "a.json": content }) }),
    );
    expect(large.stdout).toContain('"locationId": "nowhere"');
    expect(large).toEqual(small);
  });

  test("endless input is refused", () => {
    expect(shell("yes | townclock validate -").stdout).toContain("error[limit-exceeded]");
  });

  test("many files list 10,000 issues between them, errors first, and count the rest", () => {
    const noisy = oneNpcTown(Object.fromEntries(Array.from({ length: 6000 }, (_, index) => [`key${index}`, 1])));
    const cwd = scratch({ "a.json": noisy, "b.json": noisy, "c.json": FAULTY });
    const { result } = townclockJson(["validate", "."], { cwd });
    expect([result.issues.length, result.omittedIssues, result.issues.at(-1).file]).toEqual([10_000, 2001, "c.json"]);
    expect(townclock(["validate", "a.json", "b.json", "--max-warnings", "11999"], { cwd }).status).toBe(1);
  });
});
