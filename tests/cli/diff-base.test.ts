import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { execute, scratch, townclock, townclockJson, writeFiles } from "./command.js";
import { csv, harbour, including, LOST_OSK, npc, PLACES, week, xlsx } from "./harbour.js";

const env = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };

function git(cwd, ...args) {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  const { status, stderr } = execute("git", [...identity, ...args], { cwd, env });
  expect(status, stderr).toBe(0);
}

/** A repository with these files in its one commit. */
function repository(files, prepare = () => {}) {
  const cwd = scratch(files);
  git(cwd, "init");
  prepare(cwd);
  git(cwd, "add", ".");
  git(cwd, "commit", "-m", "Start the town");
  return cwd;
}

function changes(cwd, ...args) {
  const { result } = townclockJson(["diff", "--base", "HEAD", ...args], { cwd, env });
  expect(result.issues).toEqual([]);
  return result.changes.map(({ kind, npcId }) => `${kind} ${npcId}`).sort();
}

test("takes the parts and the globs' files from the revision, from any folder", () => {
  const top = repository(harbour({ "npcs/zoë q.json": npc("zoe") }, "game/town/"));
  const town = join(top, "game/town");
  expect(changes(town, ".")).toEqual([]);
  writeFiles(town, { "npcs/nell.json": npc("nell", { until: "17:00" }), "npcs/pia.json": npc("pia") });
  rmSync(join(town, "npcs/osk.json"));
  const expected = ["behavior nell", "npc-added pia", "npc-removed osk"];
  expect(changes(top, "game/town")).toEqual(expected);
  expect(changes(join(town, "npcs"), "../townclock.json")).toEqual(expected);
  expect(changes(scratch(), town)).toEqual(expected);
  expect(townclock(["diff", "--base", ":/Start", ".", "--exit-code"], { cwd: town, env }).status).toBe(1);
});

test("works in a hook, where GIT_DIR is set", () => {
  const cwd = repository(harbour({}, "town/"));
  const options = { cwd, env: { ...env, GIT_DIR: join(cwd, ".git") } };
  expect(townclock(["diff", "--base", "HEAD", "town"], options).stdout).toContain("No change");
});

test("reads a workbook as it was", () => {
  const cwd = repository({ "week.xlsx": xlsx(week()) });
  writeFiles(cwd, { "week.xlsx": xlsx(week("quay", "17:00")) });
  expect(changes(cwd, "week.xlsx")).toEqual(["behavior pia"]);
});

test("reads a workbook that is kept in Git LFS", () => {
  const store = join(scratch(), "object");
  const cwd = repository({ "week.xlsx": xlsx(week()), ".gitattributes": "*.xlsx filter=lfs\n" }, (folder) => {
    git(folder, "config", "filter.lfs.clean", `cat > '${store}'; echo version https://git-lfs.github.com/spec/v1`);
  });
  writeFiles(cwd, { "week.xlsx": xlsx(week("quay", "17:00")) });
  expect(townclock(["diff", "--base", "HEAD", "week.xlsx"], { cwd, env }).stderr).toContain("it is kept in Git LFS");
  git(cwd, "config", "filter.lfs.smudge", `cat > /dev/null; cat '${store}'`);
  expect(changes(cwd, "week.xlsx")).toEqual(["behavior pia"]);
});

test("a checkout with CRLF is no change", () => {
  const files = harbour({ ...including("npcs/*", "week.csv"), "week.csv": csv(week()) });
  const cwd = repository({ ...files, ".gitattributes": "* text eol=crlf\n" });
  for (const name of Object.keys(files)) rmSync(join(cwd, name));
  git(cwd, "checkout", ".");
  expect(changes(cwd, ".")).toEqual([]);
});

test("follows the revision's links, as far as --root allows", () => {
  const files = {
    "town/townclock.json": { include: ["*/*.json"] },
    "shared/map.json": PLACES,
    "town/a/osk.json": npc("osk"),
  };
  const cwd = repository(files, (folder) => {
    symlinkSync("../shared", join(folder, "town/shared"));
    symlinkSync("loop", join(folder, "town/loop"));
  });
  expect(changes(cwd, "town", "--root", ".")).toEqual([]);
  const { issues } = townclockJson(["diff", "--base", "HEAD", "town"], { cwd, env }).result;
  expect(issues).toContainEqual(expect.objectContaining({ code: "include-outside", document: "old" }));
});

test("an old issue is named and quoted from the revision", () => {
  const cwd = repository(harbour({ "npcs/osk.json": JSON.stringify(LOST_OSK).replace("{", "{ oops ") }));
  writeFiles(cwd, harbour());
  expect(townclock(["diff", "--base", "HEAD", "."], { cwd, env }).stdout).toMatch(
    /^HEAD:npcs\/osk.json:1:\d+: .*\n.*oops/,
  );
});

test.each([
  [["--base", "nope", "."], 'git has no revision "nope"'],
  [["--base=--output=x", "."], '"--output=x" is not a revision'],
  [["--base", "HEAD\nHEAD", "."], "is not a revision"],
  [["--base", "HEAD", "new.csv"], "new.csv is not in HEAD"],
  [["--base", "HEAD", "-"], "not standard input"],
  [["--base", "HEAD", ".", "."], "diff takes two towns, or --base REV and one town"],
  [["."], "diff takes two towns"],
])("%j is refused", (args, cause) => {
  const cwd = repository(harbour());
  writeFiles(cwd, { "new.csv": csv(week()) });
  expect(townclock(["diff", ...args], { cwd, env })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("says when there is no repository, or no git", () => {
  const cwd = scratch(harbour());
  const complaint = (more) => townclock(["diff", "--base", "HEAD", "."], { cwd, env: { ...env, ...more } }).stderr;
  expect(complaint({ GIT_CEILING_DIRECTORIES: join(cwd, "..") })).toContain("it is not in a git repository");
  expect(complaint({ PATH: cwd })).toBe("townclock: --base needs git, which is not on the PATH\n");
});
