import { readFileSync } from "node:fs";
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
    const stdout = expect.stringMatching(
      /^Searched:\n {2}- .*\nNo issues in examples\/starter.json\. Every kind of day was searched\.\n$/s,
    );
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

describe("an incomplete search", () => {
  const TOWN = "tests/fixtures/plain-town.json";
  const callsOn = (before, after) => [
    ...["text", "sarif", "github", "junit"].map((format) => [format, ["verify", after]]),
    ...["text", "markdown"].map((format) => [format, ["diff", before, after]]),
  ];
  /** Each format has its own escapes. */
  const letters = (text) => text.replace(/&#?\w+;|%[0-9A-F]{2}|\W/g, "");
  /** An edit that changes no NPC's day, and that only a search can show to be harmless. */
  const project = (more = {}) => {
    const town = { ...JSON.parse(readFileSync(TOWN, "utf8")), ...more };
    const routes = [...town.routes, { from: town.routes[0].from, to: town.routes.at(-1).to, minutes: 600 }];
    return scratch({ "old.json": town, "new.json": { ...town, routes } });
  };

  function expectIncomplete(format, args, cwd) {
    const { exhaustive, notCovered } = townclockJson(args, { cwd }).result;
    const { stdout } = townclock([...args, "--format", format], { cwd });
    // SARIF also lists every rule, with words of its own.
    const said = format === "sarif" ? JSON.stringify(JSON.parse(stdout).runs[0].invocations) : stdout;
    expect([exhaustive, notCovered.length > 0]).toEqual([false, true]);
    for (const sentence of notCovered) expect(letters(said)).toContain(letters(sentence));
    expect(said).toContain("Not everything was searched");
    expect(said).not.toMatch(/no issues|no change in|0 changes|Every kind of day was/i);
    return said;
  }

  test.each(callsOn("old.json", "new.json"))("says what it left and a budget to try, as %s from %j", (format, args) => {
    expect(expectIncomplete(format, [...args, "--budget", "1"], project())).toMatch(/Try `?--budget 4`? to/);
  });

  test.each([
    ["verify", "town.json"],
    ["diff", "town.json", "town.json"],
  ])("%s advises no budget where none would help", (...args) => {
    const names = (count, prefix) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
    const calendar = { weekdays: names(31, "w"), seasons: names(29, "s"), daysPerSeason: 1999 };
    expect(expectIncomplete("text", args, scratch({ "town.json": oneNpcTown({ calendar }) }))).not.toMatch(/budget/i);
  });

  test.each([
    [[], 0, /^$/],
    [["--exit-code"], 0, /incomplete.*--fail-incomplete/],
    [["--fail-incomplete"], 1, /^$/],
    [["--exit-code", "--fail-incomplete", "--format", "json"], 1, /^$/],
  ])("diff %j exits with %i", (options, status, stderr) => {
    const answer = townclock(["diff", "old.json", "new.json", "--budget", "1", ...options], { cwd: project() });
    expect(answer).toMatchObject({ status, stderr: expect.stringMatching(stderr) });
  });

  test("takes a budget beyond 32 bits, as its advice may be", () => {
    expect(townclock(["verify", "examples/starter.json", "--budget", "9000000000"]).status).toBe(0);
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
    ["same.json", ["--exit-code", "--fail-incomplete"], 0, "Every kind of day was compared."],
    ["new.json", [], 0, "16:00"],
    ["new.json", ["--exit-code"], 1, "replay: townclock simulate new.json --npc ada"],
    ["cut.json", [], 1, "could not be compared"],
  ])("against %s %j exits with %i", (file, options, status, text) => {
    const answer = townclock(["diff", "old.json", file, ...options], { cwd: project() });
    expect(answer).toMatchObject({ status, stdout: expect.stringContaining(text) });
  });

  describe.each(["text", "markdown"])("as %s", (format) => {
    const printed = (before, after) =>
      townclock(["diff", "a.json", "b.json", "--format", format], {
        cwd: scratch({ "a.json": before, "b.json": after }),
      }).stdout;

    test("says in words what was searched", () => {
      const stdout = printed(oneNpcTown(), oneNpcTown({}, { activity: "Work" }));
      expect(stdout).toMatch(/Searched:?\n+ *- \w/);
      expect(stdout).toContain("1 change in behaviour. Every kind of day was compared.");
    });

    test("prints a new error once, and a new warning too", () => {
      const stdout = printed(oneNpcTown(), oneNpcTown({ colour: 1 }, { locationId: "hat" }));
      expect(stdout.match(/location-unknown|unknown-key/g)).toEqual(["location-unknown", "unknown-key"]);
    });
  });

  test("marks an NPC that became an enemy, with a line that replays the player's approach", () => {
    const cwd = scratch({ "a.json": oneNpcTown(), "b.json": oneNpcTown({ entity: { type: "Enemy" } }) });
    expect(townclock(["diff", "a.json", "b.json"], { cwd }).stdout).toMatch(
      /^~ .*Enemy.*\n {2}replay: .*PlayerInteraction/m,
    );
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
