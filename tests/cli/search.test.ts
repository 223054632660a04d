import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { example, oneNpcTown, scratch, shell, townclock, townclockJson } from "./command.js";

/** The store is empty on one day of the year, and only with a flag whose name a shell would misread. */
function withDayOff() {
  const town = JSON.parse(example("starter.json"));
  const when = { seasons: ["Fall"], dates: [26], flags: ["ada's $day"] };
  const blocks = [{ blockId: "off", start: "12:00", end: "14:00", activity: "Leisure", locationId: "park" }];
  town.npcs[0].schedule.variants = [{ variantId: "picnic", mode: "Overlay", when, blocks }];
  return { ...town, expectations: [{ expectationId: "open", locationId: "shop", start: "10:00", end: "16:00" }] };
}

describe("verify", () => {
  test("says what it searched, and draws no progress in a pipe", () => {
    const stdout = expect.stringMatching(/^Searched:\n {2}- .*\nNo issues in examples\/starter.json, over /s);
    expect(townclock(["verify", "examples/starter.json"])).toEqual({ status: 0, stdout, stderr: "" });
  });

  test("gives a line that replays a finding", () => {
    const cwd = scratch({ "my town.json": withDayOff() });
    const { status, stdout } = townclock(["verify", "my town.json"], { cwd });
    expect(status).toBe(1);
    expect(shell(stdout.match(/replay: (.*)/)[1], { cwd }).stdout).toMatch(/Fall 26.*\[expectation-failed\]/s);
  });

  test("the shards together find what the whole search does", () => {
    const input = JSON.stringify(withDayOff());
    const codes = (...args) => townclockJson(["verify", "-", ...args], { input }).result.issues.map(({ code }) => code);
    expect(new Set([...codes("--shard", "1/2"), ...codes("--shard", "2/2")])).toEqual(new Set(codes()));
  });

  test("a file that cannot be read as a contract is not searched", () => {
    const stdout = expect.stringContaining("1 error in <stdin>, which could not be searched.");
    expect(townclock(["verify", "-"], { input: "{" })).toMatchObject({ status: 1, stdout });
  });

  test("a shard does not speak for the whole", () => {
    expect(townclock(["verify", "examples/starter.json", "--shard", "1/2"]).stdout).toContain(
      "in the part that was searched",
    );
  });

  test("a search that gave up never looks clean", () => {
    const args = ["verify", "tests/fixtures/plain-town.json", "--budget", "1"];
    const { stdout } = townclock(args);
    expect(stdout).toMatch(/Not searched:\n {2}- .*Incomplete\./s);
    expect(stdout).not.toContain("No issues");
    expect(townclock([...args, "--max-warnings", "0"]).status).toBe(1);
  });
});

describe("a town that uses what is not searched", () => {
  const TOWN = "examples/millbrook.json";
  const calls = [
    ...["text", "sarif", "github", "junit"].map((format) => [format, ["verify", TOWN]]),
    ...["text", "markdown"].map((format) => [format, ["diff", TOWN, TOWN]]),
  ];
  /** Each format has its own escapes. */
  const letters = (text) => text.replace(/&#?\w+;|%[0-9A-F]{2}|\W/g, "");

  test.each(calls)("is told what was left out, as %s from %j", (format, args) => {
    const { exhaustive, notCovered } = townclockJson(args).result;
    const { stdout } = townclock([...args, "--format", format]);
    // SARIF also lists every rule, with words of its own.
    const said = format === "sarif" ? JSON.stringify(JSON.parse(stdout).runs[0].invocations) : stdout;
    expect([exhaustive, notCovered.length > 0]).toEqual([false, true]);
    for (const sentence of notCovered) expect(letters(said)).toContain(letters(sentence));
    expect(said).toContain("Not everything was searched");
    expect(said).not.toMatch(/no issues|no change|0 changes|budget|gave up/i);
  });

  test("fails --max-warnings 0", () => {
    expect(townclock(["verify", TOWN, "--max-warnings", "0"]).status).toBe(1);
  });
});

describe("diff", () => {
  const old = example("starter.json");
  const project = () =>
    scratch({
      "old.json": old,
      "same.json": old.replaceAll('"17:00"', '"5pm"'),
      "new.json": old.replaceAll('"17:00"', '"16:00"'),
      "cut.json": "{",
    });

  test.each([
    ["same.json", [], 0, "No change in behaviour"],
    ["same.json", ["--exit-code"], 0, "No change in behaviour"],
    ["new.json", [], 0, "16:00"],
    ["new.json", ["--exit-code"], 1, "replay: townclock simulate new.json --npc ada"],
    ["cut.json", [], 1, "could not be compared"],
  ])("against %s %j exits with %i", (file, options, status, text) => {
    const answer = townclock(["diff", "old.json", file, ...options], { cwd: project() });
    expect(answer).toMatchObject({ status, stdout: expect.stringContaining(text) });
  });

  test("names the file of each issue gained and fixed", () => {
    const cwd = scratch({ "a.json": oneNpcTown({ colour: 1 }), "b.json": oneNpcTown({}, { end: "20:00" }) });
    expect(townclockJson(["diff", "a.json", "b.json"], { cwd }).result).toMatchObject({
      issuesCured: [{ code: "unknown-key", file: "a.json" }],
      issuesGained: [{ code: "schedule-gap", file: "b.json" }],
    });
  });

  test("users' text stays text in Markdown", () => {
    const npcId = "# <img src=x> [a](http://b.example) *c* `d` @e www.f.example";
    const cwd = scratch({ "a.json": oneNpcTown(), "b.json": oneNpcTown({ npcId }) });
    const html = marked.parse(townclock(["diff", "a.json", "b.json", "--format", "markdown"], { cwd }).stdout);
    expect(html).not.toMatch(/<(img|a|em|code|h1)\b|@e/);
    expect(html.replaceAll("&#8203;", "")).toContain(npcId.replace("<", "&lt;").replace(">", "&gt;"));
  });
});
