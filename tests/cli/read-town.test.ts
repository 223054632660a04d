import { symlinkSync, truncateSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { load } from "../../dist/index.js";
import { readTown } from "../../dist/node/index.js";
import { execute, scratch } from "./command.js";
import { csv, harbour, including, npc, week, xlsx } from "./harbour.js";

const engine = await load();

/** What reading a folder gives: the files that were read, and the town's NPCs and issues. */
async function read(folder, options) {
  const parts = await readTown(folder, options);
  return {
    files: parts.filter(({ content }) => content instanceof Uint8Array).map(({ path }) => relative(folder, path)),
    npcs: engine.describe(parts).npcs.map(({ npcId }) => npcId),
    codes: engine.validate(parts).issues.map(({ code }) => code),
  };
}

test("reads the root first, then what it includes at any remove, and nothing else", async () => {
  const more = { "more/index.json": { include: ["*.csv"] }, "more/week.csv": csv(week()) };
  const unrelated = { "notes.json": "{", "npcs/.osk.json": "{", "npcs/old/osk.json": "{" };
  const { files, ...town } = await read(
    scratch(harbour({ ...including("npcs/*.json", "more/index.json"), ...more, ...unrelated })),
  );
  expect(files[0]).toBe("townclock.json");
  expect(files.slice(1).sort()).toEqual([...Object.keys(more), "npcs/nell.json", "npcs/osk.json", "places.json"]);
  expect(town).toEqual({ npcs: ["nell", "osk", "pia"], codes: [] });
});

test("reads a table by itself", async () => {
  const parts = await readTown(join(scratch({ "week.xlsx": xlsx(week()) }), "week.xlsx"));
  expect(engine.simulate(parts)).toMatchObject({ valid: true, npcs: [{ npcId: "pia" }] });
});

test.each(["gone.json", "gone/*.json", "places.json/x.json", "npcs"])(
  "leaves %s for the core to report",
  async (path) => {
    expect((await read(scratch(harbour(including("npcs/*.json", path))))).codes).toEqual(["include-missing"]);
  },
);

test("rejects a path that is no town", async () => {
  const folder = scratch();
  await expect(readTown(folder)).rejects.toThrow("it is a folder with no townclock.json");
  await expect(readTown(join(folder, "a.json"))).rejects.toThrow("no such file or folder");
});

describe("links", () => {
  test.each([
    ["a file that is named", "pia.json", "pia.json", "../cast/pia.json"],
    ["a file that a glob matches", "npcs/p*.json", "npcs/pia.json", "../../cast/pia.json"],
    ["a folder on a file's path", "cast/pia.json", "cast", "../cast"],
    ["a folder that is searched", "cast/*.json", "cast", "../cast"],
    ["a folder below one", "npcs/*/*.json", "npcs/cast", "../../cast"],
  ])("do not lead out of the folder: %s", async (_, include, link, target) => {
    const root = scratch({ ...harbour(including("npcs/osk.json", include), "town/"), "cast/pia.json": npc("pia") });
    const town = join(root, "town");
    symlinkSync(target, join(town, link));
    const files = ["townclock.json", "places.json", "npcs/osk.json"];
    expect(await read(town)).toMatchObject({ files, codes: ["include-outside"] });
    expect(await read(town, { root })).toMatchObject({ npcs: ["osk", "pia"], codes: [] });
  });

  test("that lead out do no harm where no glob goes", async () => {
    const folder = scratch(harbour(including("npcs/*.json", "*/o*.json")));
    symlinkSync(join(scratch({ "a.json": "{" }), "a.json"), join(folder, "npcs/a.csv"));
    expect((await read(folder)).codes).toEqual([]);
  });

  test("to the town's own folder are followed", async () => {
    const link = join(scratch(), "town");
    symlinkSync(scratch(harbour()), link);
    expect(await read(link)).toMatchObject({ npcs: ["nell", "osk"], codes: [] });
  });

  test("in a loop end, and a file with two names is read once", async () => {
    const folder = scratch(harbour({ ...including("**/*"), "week.csv": csv(week()) }));
    symlinkSync("..", join(folder, "npcs/up"));
    symlinkSync("npcs", join(folder, "people"));
    symlinkSync("week.csv", join(folder, "x.csv"));
    symlinkSync("townclock.json", join(folder, "root.json"));
    const { files, ...town } = await read(folder);
    expect([files.length, town]).toEqual([5, { npcs: ["nell", "osk", "pia"], codes: [] }]);
  });

  test("to nothing are not passed over by a glob", async () => {
    const folder = scratch(harbour());
    symlinkSync("gone.json", join(folder, "npcs/pia.json"));
    await expect(readTown(folder)).rejects.toThrow("npcs/pia.json: it is a link to nothing");
  });
});

test("a pipe is never opened", async () => {
  const [globbed, named] = ["npcs/*.json", "npcs/pipe.json"].map((path) => scratch(harbour(including(path))));
  for (const cwd of [globbed, named]) execute("mkfifo", ["npcs/pipe.json"], { cwd });
  expect((await read(globbed)).codes).toEqual([]);
  await expect(readTown(named)).rejects.toThrow("pipe.json: it is not a file");
});

describe("limits", () => {
  function withEmptyFiles(count, size) {
    const names = Array.from({ length: count }, (_, index) => `npcs/${index}.json`);
    const folder = scratch(harbour(Object.fromEntries(names.map((name) => [name, ""]))));
    if (size) for (const name of names) truncateSync(join(folder, name), size);
    return folder;
  }

  test("one huge part is an issue", async () => {
    expect((await read(withEmptyFiles(1, 5 * 2 ** 30))).codes).toEqual(["limit-exceeded"]);
  });

  test("too many bytes are refused", async () => {
    await expect(readTown(withEmptyFiles(100, 60 * 2 ** 20))).rejects.toThrow("256 MiB");
  });

  test("links that multiply a folder without end are refused", async () => {
    const levels = Array.from({ length: 30 }, (_, level) => level);
    const folder = scratch(
      harbour({ ...including("**/*.json"), ...Object.fromEntries(levels.map((level) => [`${level}/a.txt`, ""])) }),
    );
    for (const level of levels)
      for (const name of "ab") symlinkSync(`../${level + 1}`, join(folder, `${level}/${name}`));
    await expect(readTown(folder)).rejects.toThrow("200,000 files and folders");
  });

  test("too many files are refused", async () => {
    await expect(readTown(withEmptyFiles(20_000))).rejects.toThrow(/20,?000/);
  });
});
