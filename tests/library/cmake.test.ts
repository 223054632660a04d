// Each suite compiles the whole core once, without optimising.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { captures, expectMarasDay, HEADER, publicFunctions, STRICT, VERSION, workspace } from "./support.js";

const MINGW = "x86_64-w64-mingw32";
const OFFLINE = '-DTOWNCLOCK_CJSON_DIR="$ROOT/build/cjson"';
const UNOPTIMISED = `-DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="${STRICT}" -DCMAKE_INSTALL_LIBDIR=lib`;
const BUILD_TIMEOUT = 900_000;

/** Without one of its tools a suite is skipped, with a notice. In CI it runs all the same, and fails. */
function lacks(...tools) {
  const missing = process.env.CI ? [] : tools.filter((tool) => spawnSync(tool, ["--version"]).error);
  if (missing.length) process.stderr.write(`Skipping tests of the C library: install ${missing.join(" and ")}.\n`);
  return missing.length > 0;
}

const build = (source, folder, options) =>
  `cmake -S "${source}" -B ${folder} ${options}; cmake --build ${folder} -j ${availableParallelism()}`;
const install = (folder) => `cmake --install ${folder} --prefix "$PWD"`;
const buildGameLoop = (options = "") =>
  build("$ROOT/tests/library/installed", "game-loop", `-DCMAKE_PREFIX_PATH="$PWD" ${options}`);
const play = (program) => `rm -f save.json; ${program} "$ROOT/examples/millbrook.json" mara save.json`;

describe.skipIf(lacks("cmake") || process.platform !== "linux")("the shared library", () => {
  const { folder, shell } = workspace();
  const buildShared = (source, into) => build(source, into, `-DBUILD_SHARED_LIBS=ON ${UNOPTIMISED}`);
  beforeAll(() => shell(`${buildShared("$ROOT/core", "build")}; ${install("build")}`), BUILD_TIMEOUT);

  test("exports the header's functions and nothing else", async () => {
    const listing = await shell("nm -D --defined-only lib/libtownclock.so");
    expect(captures(listing, /(\S+)$/gm).sort()).toEqual(publicFunctions());
  });

  test("is found by find_package and by pkg-config, and comes with cJSON's licence", async () => {
    await shell(buildGameLoop());
    expectMarasDay(await shell(play("game-loop/game-loop")));
    await shell('cc "$ROOT/examples/game-loop/main.c" $(pkg-config --cflags --libs townclock) -o by-pkg-config');
    expectMarasDay(await shell(play("LD_LIBRARY_PATH=lib ./by-pkg-config")));
    expect(await shell("pkg-config --modversion townclock")).toBe(`${VERSION}\n`);
    expect(await shell("cat share/licenses/townclock/cJSON-LICENSE")).toContain("Dave Gamble");
  });

  test("may be installed under a path with a space", async () => {
    await shell(`cmake --install build --prefix "$PWD/my games"; export PKG_CONFIG_PATH="$PWD/my games/lib/pkgconfig"
      eval cc '"$ROOT/tests/library/programs/version.c"' "$(pkg-config --cflags --libs townclock)" -o version`);
    expect(await shell('LD_LIBRARY_PATH="my games/lib" ./version')).toContain(VERSION);
  });

  test("and one whose structs have all grown answer alike, to bindings built for either", {
    timeout: BUILD_TIMEOUT,
  }, async () => {
    const header = readFileSync(HEADER, "utf8");
    const grown = header.replace(/(Grows\. \*\/\ntypedef struct [^}]*)/g, "$1  const char *later, *latest;\n");
    expect(grown.match(/\*latest/g).length).toBeGreaterThanOrEqual(10);
    cpSync("core", join(folder, "later"), { recursive: true });
    writeFileSync(join(folder, "later/include/townclock.h"), grown);
    await shell(buildShared("later", "later/lib"));

    const answers = [];
    for (const builtFor of [".", "later"]) {
      await shell(`cc -I ${builtFor}/include "$ROOT/tests/library/programs/binding.c" -L lib -ltownclock -o binding`);
      for (const runWith of [".", "later"]) answers.push(await shell(`LD_LIBRARY_PATH=${runWith}/lib ./binding`));
    }
    expect(answers[0]).toContain("\n480 forge\n500 forge\n600 home\n600 forge\nthief\n");
    expect(answers[0]).not.toContain('"valid":false');
    expect(new Set(answers).size).toBe(1);
  });
});

describe.skipIf(lacks("cmake"))("as a game's subdirectory", () => {
  const { folder, shell } = workspace();
  // A copy of core/ alone that cannot fetch.
  beforeAll(async () => {
    cpSync("core", join(folder, "core"), { recursive: true, filter: (path) => !path.endsWith("fetch-cjson.sh") });
    const options = `-DTOWNCLOCK_CORE="$PWD/core" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_INSTALL_LIBDIR=lib`;
    await shell(build("$ROOT/tests/library/game", "build", `${options} ${OFFLINE}`));
  }, BUILD_TIMEOUT);

  test("it links beside the game's cJSON, and the game's fast maths changes no answer", async () => {
    const position = { x: 0.30000000000000004, y: 1.2345678901234566e-7 };
    const town = JSON.stringify({
      locations: [
        { id: "well", bindingType: "Home", position },
        { id: "hut", bindingType: "Home" },
      ],
      npcs: [],
    });
    const [version, answer] = (await shell(`build/game '${town}'`)).split("\n");
    expect(version).toMatch(/^1\.7\./);
    expect(JSON.parse(answer)).toMatchObject({
      valid: true,
      places: [{ position: [position.x, position.y] }, { position: null }],
    });
  });

  test("its flags stay its own, and it leaves the game's version and type of build alone", async () => {
    const commands = JSON.parse(await shell("cat build/compile_commands.json")).map(({ command }) => command);
    const ofGame = commands.filter((command) => command.includes("game.dir"));
    expect(ofGame.length).toBeGreaterThan(0);
    expect(ofGame.join("\n")).not.toMatch(/contract=|aliasing|visibility|no-fast|-std=c11|core\/src|TC_/);
    expect(commands.find((command) => command.includes("decimal.c"))).toMatch(
      /-ffast-math.*-fno-fast-math -ffp-contract=off/,
    );
    const cache = await shell("cat build/CMakeCache.txt");
    expect(cache).toContain("CMAKE_BUILD_TYPE:STRING=\n");
    expect(cache).not.toContain(`=${VERSION}\n`);
  });

  test("it is installed only when asked, and then as a static library that others find", async () => {
    expect(await shell(`${install("build")} >/dev/null; sed "s|.*/||" build/install_manifest.txt`)).toMatch(
      /^game\s*$/,
    );
    await shell(`cmake -DTOWNCLOCK_INSTALL=ON build; ${install("build")}; test -f lib/libtownclock.a`);
    await shell(buildGameLoop());
    expectMarasDay(await shell(play("game-loop/game-loop")));
  });

  test("a folder with no cJSON is refused by name", async () => {
    await expect(shell('cmake -S core -B wrong -DTOWNCLOCK_CJSON_DIR="$PWD/core"')).rejects.toThrow(
      "TOWNCLOCK_CJSON_DIR must be a folder with cJSON.c",
    );
  });
});

describe.skipIf(lacks("cmake", `${MINGW}-gcc`))("for Windows, with MinGW and no warning", () => {
  const { shell } = workspace();
  const WINDOWS = `-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=${MINGW}-gcc`;
  // Imports and exports come before the long table of functions.
  const tablesOf = (file) => shell(`${MINGW}-objdump -p ${file} | sed "/Function Table/q"`);
  const importsOf = async (file) => captures(await tablesOf(file), /DLL Name: (.+)/g).sort();
  beforeAll(async () => {
    await shell(build("$ROOT/core", "build", `${WINDOWS} -DTOWNCLOCK_SHARED=ON ${UNOPTIMISED} ${OFFLINE}`));
    await shell(install("build"));
  }, BUILD_TIMEOUT);

  test("the DLL exports the header's functions and nothing else, and needs only Windows' own", async () => {
    const names = (await tablesOf("bin/townclock.dll")).split("[Ordinal/Name Pointer] Table")[1].split("\n\n")[0];
    expect(captures(names, /^\t\[.* (\S+)$/gm).sort()).toEqual(publicFunctions());
    expect(await importsOf("bin/townclock.dll")).toEqual(["KERNEL32.dll", "msvcrt.dll"]);
  });

  test("the game loop links to it", async () => {
    await shell(buildGameLoop(`${WINDOWS} -DCMAKE_C_FLAGS="${STRICT}"`));
    expect(await importsOf("game-loop/game-loop.exe")).toContain("townclock.dll");
  });
});
