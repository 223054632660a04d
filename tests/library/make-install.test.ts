import { beforeAll, expect, test } from "vitest";
import { captures, expectMarasDay, STRICT, VERSION, workspace } from "./support.js";

const { shell } = workspace();
const FLAGS = `${STRICT} $(pkg-config --cflags --libs townclock)`;

beforeAll(() => shell('make -C "$ROOT" install PREFIX="$PWD"'));

test("the game loop builds against the installed library, plays a day, and goes on from its save", async () => {
  await shell(`cc -std=c11 "$ROOT/examples/game-loop/main.c" ${FLAGS} -o game-loop`);
  const play = () => shell('./game-loop "$ROOT/examples/millbrook.json" mara save.json');
  const day = await play();
  expectMarasDay(day);
  expect(await play()).toBe(day.slice(day.indexOf("12:25")));
});

test("every symbol has the prefix, and the library uses no file, clock or random number", async () => {
  const names = async (kind) => captures(await shell(`nm -g ${kind} lib/libtownclock.a`), / [A-Z] _?(\w+)$/gm);
  const defined = await names("--defined-only");
  expect(defined).toContain("tc_run_advance");
  expect(defined.filter((name) => !name.startsWith("tc_"))).toEqual([]);
  const isForbidden = (name) => /^(f?open|f?read|f?write|f?printf|f?puts|time|clock.*|rand.*|getenv)$/.test(name);
  expect((await names("-u")).filter(isForbidden)).toEqual([]);
});

test("pkg-config, the header and the library give the package's version, to C++ too", async () => {
  expect(await shell("pkg-config --modversion townclock")).toBe(`${VERSION}\n`);
  const [major, minor, patch] = VERSION.split(".").map(Number);
  const line = `${VERSION} ${major * 1e6 + minor * 1e3 + patch}\n`;
  const build = `c++ -std=c++11 -x c++ "$ROOT/tests/library/programs/version.c" ${FLAGS} -o version`;
  expect(await shell(`${build}; ./version`)).toBe(line + line);
});

test("the prefix may have a space", async () => {
  await shell(`make -C "$ROOT" install PREFIX="$PWD/my games"; export PKG_CONFIG_PATH="$PWD/my games/lib/pkgconfig"
    eval cc '"$ROOT/tests/library/programs/version.c"' "$(pkg-config --cflags --libs townclock)" -o spaced`);
  expect(await shell("./spaced")).toContain(VERSION);
});
