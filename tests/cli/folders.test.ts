import { describe, expect, test } from "vitest";
import { oneNpcTown, scratch, shell, townclock, townclockJson } from "./command.js";
import { csv, harbour, LOST_OSK, npc, PLACES, week } from "./harbour.js";

function found(files, operands = ["."]) {
  const { result } = townclockJson(["validate", ...operands], { cwd: scratch(files) });
  return result.issues.map(({ file, code }) => `${file} ${code}`);
}

describe("a folder with a townclock.json", () => {
  test("stands for it, at any depth", () => {
    const lost = { "npcs/osk.json": LOST_OSK };
    const files = { ...harbour(lost, "a/"), ...harbour(lost, "a/dlc/"), "b.json": "{" };
    const expected = ["a/dlc/npcs/osk.json location-unknown", "a/npcs/osk.json location-unknown", "b.json json-syntax"];
    expect(found(files)).toEqual(expected);
  });

  test("names the NPCs and parts that it leaves out, and nothing else", () => {
    const strays = { "npc/pia.json": npc("pia"), "map.json": PLACES, "week.csv": csv(week()) };
    const cwd = scratch(harbour({ ...strays, "package.json": { name: "game" }, "loot.csv": "item,gold\nring,3\n" }));
    const notices = ["map.json", "npc/pia.json", "week.csv"].map(
      (file) => `townclock: passed over ${file}: townclock.json does not include it\n`,
    );
    const answer = { status: 0, stdout: "No issues in 4 files.\n", stderr: notices.join("") };
    expect(townclock(["validate", "."], { cwd })).toEqual(answer);
  });

  test("does not blame the parts when the root cannot be read", () => {
    const cwd = scratch(harbour({ "townclock.json": '{"include": [' }));
    expect(townclock(["validate", "."], { cwd })).toMatchObject({ status: 1, stderr: "" });
  });

  test("is pointed to when a part fails by itself", () => {
    const stderr =
      "townclock: a file was checked by itself; if it is a part of townclock.json, validate that instead\n";
    expect(townclock(["validate", "npcs"], { cwd: scratch(harbour()) })).toMatchObject({ status: 1, stderr });
  });

  test("still checks a file in it that is named too", () => {
    expect(found(harbour({ "draft.json": "{" }), [".", "draft.json"])).toEqual(["draft.json json-syntax"]);
  });
});

describe("other folders, globs and lists of files", () => {
  const parts = { "a/osk.json": LOST_OSK, "map.json": PLACES, "z/town.json": oneNpcTown() };
  const files = { ...parts, "town.json": { include: ["map.json", "a/*.json"] } };

  test.each([[["."]], [["**/*.json"]], [["a/osk.json", "map.json", "town.json"]]])(
    "%j checks a part only with the file that includes it",
    (operands) => {
      expect(found(files, operands)).toEqual(["a/osk.json location-unknown"]);
    },
  );

  test("files that include each other are checked once", () => {
    const pair = { "a.json": { include: ["b.json"], ...PLACES }, "b.json": { include: ["a.json"], npcs: [LOST_OSK] } };
    expect(found(pair)).toEqual(["b.json location-unknown"]);
  });

  test("a fault in a part of two towns is listed once", () => {
    const town = { include: ["map.json", "osk.json"] };
    const shared = { "a.json": town, "b.json": town, "map.json": PLACES, "osk.json": LOST_OSK };
    expect(found(shared)).toEqual(["osk.json location-unknown"]);
  });

  test("a contract gone wrong is never passed over", () => {
    const { schedule, ...rest } = oneNpcTown();
    expect(found({ "ok.json": oneNpcTown(), "osk.json": { ...rest, schedul: schedule } })).toContain(
      "osk.json not-a-contract",
    );
  });

  test.each(["text", "json", "github", "sarif", "junit"])(
    "a part that nothing includes is a warning in %s",
    (format) => {
      const cwd = scratch({ "ok.json": oneNpcTown(), "map.json": PLACES });
      const stdout = expect.stringMatching(/map\.json/);
      const answer = townclock(["validate", ".", "--format", format], { cwd });
      expect(answer).toEqual({ status: 0, stdout, stderr: "" });
      expect(answer.stdout).toContain("part-not-included");
    },
  );

  test("a table of schedules is checked", () => {
    expect(found({ "week.csv": csv(week("quay", "25:99")) })[0]).toMatch(/^week.csv /);
  });

  test("a project's other files fail nothing", () => {
    const cwd = scratch({
      "ok.json": oneNpcTown(),
      "tsconfig.json": { compilerOptions: {}, include: ["**/*"] },
      "items.json": [{ Name: "Sword", damage: 3 }],
      "dialogue.csv": "npc,line\nada,Good morning.\n",
      "prices.csv": Buffer.from("item,price\ncaf\xe9,3\n", "latin1"),
      "budget.xlsx": "locked",
      "~$budget.xlsx": "owner",
      "settings.jsonc": "{ unfinished",
    });
    const answer = townclock(["validate", ".", "--max-warnings", "0"], { cwd });
    expect(answer).toMatchObject({ status: 0, stdout: "No issues in ok.json.\n" });
    expect(answer.stderr).toMatch(/passed over prices.csv: .*UTF-8/);
    expect(shell("townclock validate '*.csv'", { cwd }).stdout).toContain("prices.csv:2:1: error");
  });
});

test("a schedule that cannot be read is not passed over, though another such table is", () => {
  const ansi = (text) => Buffer.from(text, "latin1");
  const files = {
    "ok.json": { npcs: [] },
    "prices.csv": ansi("Item,Gold\n\xc9p\xe9e,3\n"),
    "quote.csv": 'NPC,Start,End,Activity,Place\n"zoe,00:00,24:00,Idle,hut\n',
    "week.csv": ansi("NPC,Start,End,Activity,Place\nZo\xeb,00:00,24:00,Idle,hut\n"),
  };
  expect(found(files, ["."])).toEqual(["quote.csv table-unreadable", "week.csv json-syntax"]);
});
