import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

const prefix = mkdtempSync(join(tmpdir(), "townclock-"));
const env = { ...process.env, MAKEFLAGS: "", PKG_CONFIG_PATH: join(prefix, "lib/pkgconfig") };
const shell = (command) => execFileSync("sh", ["-c", command], { cwd: prefix, env, encoding: "utf8" });
const FLAGS = "-Wall -Wextra -Wpedantic -Werror $(pkg-config --cflags --libs townclock)";

beforeAll(() => execFileSync("make", ["install", `PREFIX=${prefix}`], { env }));
afterAll(() => rmSync(prefix, { recursive: true }));

test("the game loop builds against the installed library, plays a day, and goes on from its save", () => {
  for (const file of ["game-loop/main.c", "millbrook.json"]) {
    writeFileSync(join(prefix, file.split("/").pop()), readFileSync(join("examples", file)));
  }
  shell(`cc -std=c11 main.c ${FLAGS} -o game-loop`);
  const day = shell("./game-loop millbrook.json mara save.json");
  expect(day).toMatch(/12:00 Interrupt +chapel.*\n12:05 Interrupt +- +Behavior.Schedule.CombatInterrupt\n/);
  expect(day).toMatch(/14:00 Resume +forge/);
  expect(shell("./game-loop millbrook.json mara save.json")).toBe(day.slice(day.indexOf("12:25")));
});

test("the header is C++ too", () => {
  const program = `#include <townclock.h>
    int main() { TcResult result = tc_validate(nullptr, {"{}", 2}); bool valid = result.valid; tc_result_free(&result); return valid; }`;
  writeFileSync(join(prefix, "main.cpp"), program);
  expect(shell(`c++ -std=c++11 main.cpp ${FLAGS} -o main && ./main && echo linked`)).toBe("linked\n");
});

test("every symbol has the prefix, and the library uses no file, clock or random number", () => {
  const names = (kind) =>
    [...shell(`nm -g ${kind} lib/libtownclock.a`).matchAll(/ [A-Z] _?(\w+)$/gm)].map(([, name]) => name);
  const defined = names("--defined-only");
  expect(defined).toContain("tc_run_advance");
  expect(defined.filter((name) => !name.startsWith("tc_"))).toEqual([]);
  expect(
    names("-u").filter((name) => /^(f?open|f?read|f?write|f?printf|f?puts|time|clock.*|rand.*|getenv)$/.test(name)),
  ).toEqual([]);
});

test("pkg-config gives the package's version", () => {
  expect(shell("pkg-config --modversion townclock").trim()).toBe(
    JSON.parse(readFileSync("package.json", "utf8")).version,
  );
});
