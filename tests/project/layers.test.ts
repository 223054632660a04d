import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";

const read = (file) => readFileSync(file, "utf8");
const matches = (file, pattern) => [...read(file).matchAll(pattern)].map(([, found]) => found);
const includes = (file) => matches(file, /^#include [<"](.+)[>"]/gm);

/** Each pair of a file and something that it uses which `isAllowed` does not allow. */
function forbiddenUses(files, usesOf, isAllowed) {
  const pairs = files.flatMap((file) => usesOf(file).map((used) => [file, used]));
  expect(pairs.length).toBeGreaterThan(files.length / 2);
  return pairs.filter(([file, used]) => !isAllowed(file, used)).map((pair) => pair.join(" uses "));
}

const coreFiles = globSync("core/src/**/*.{c,h}");

test("a folder of the core uses only those above it in the architecture page's table", () => {
  const table = read("docs/architecture.md").split("## The core")[1].split("\n## ")[0];
  const order = [...table.matchAll(/^\| `(\w+)` \|/gm)].map(([, folder]) => folder);
  const rank = (path) => order.indexOf(path.replace("core/src/", "").split("/")[0]);
  expect(coreFiles.filter((file) => rank(file) < 0)).toEqual([]);
  expect(
    forbiddenUses(coreFiles, includes, (file, header) => rank(header) <= rank(file) && !header.includes("..")),
  ).toEqual([]);
});

test("the core has no files, clock, printing or Emscripten, and only json/ knows cJSON", () => {
  const isAllowed = (file, header) =>
    !/^(stdio|time|unistd|locale|emscripten|sys\/)/.test(header) &&
    (!/cjson/i.test(header) || file.startsWith("core/src/json/"));
  expect(forbiddenUses(coreFiles, includes, isAllowed)).toEqual([]);
});

test("the WebAssembly boundary uses only the core's public header", () => {
  const isAllowed = (file, header) =>
    /^(townclock|std\w+|string)\.h$/.test(header) || existsSync(posix.join(posix.dirname(file), header));
  const exports = globSync("wasm/exports/**/*.{c,h}");
  expect(
    forbiddenUses(exports, includes, (file, header) => isAllowed(file, header) && !/\bcore\//.test(header)),
  ).toEqual([]);
});

test("the rules and the simulation only decide, and leave reporting to the checks", () => {
  const reports = (folder) => globSync(`core/src/${folder}/*.c`).filter((file) => /\btc_report/.test(read(file)));
  expect(reports("checks").length).toBeGreaterThan(0);
  expect(reports("{rules,sim}")).toEqual([]);
});

test("the core's messages use only %s and %d, the conversions that its formatter has", () => {
  const conversions = (file) =>
    matches(file, /'(?:\\.|[^'])'|\/\*.*?\*\/|"((?:\\.|[^"\\])*)"/gs).flatMap((text) => text?.match(/%./g) ?? []);
  expect(new Set(coreFiles.flatMap(conversions))).toEqual(new Set(["%s", "%d"]));
});

/** A module is a source file with its header, as in "rules/plan". */
const moduleOf = (path) => path.replace(/^.*core\/src\/|\.[cho]$/g, "");

/** Each pair of a module and one that it includes, or whose symbols its object file needs. */
function moduleDependencies() {
  const objects = globSync("core/src/**/*.c").map((file) => `build/native/${file.replace(/c$/, "o")}`);
  const listing = execFileSync("nm", ["-APg", ...objects], { encoding: "utf8" });
  const symbols = [...listing.matchAll(/^(\S+): (\S+) (\w)/gm)];
  const homes = new Map(symbols.filter(([, , , kind]) => kind !== "U").map(([, file, name]) => [name, file]));
  const linked = symbols.filter(([, , name]) => homes.has(name)).map(([, file, name]) => [file, homes.get(name)]);
  const included = coreFiles.flatMap((file) => includes(file).map((header) => [file, header]));
  return [...linked, ...included].map((pair) => pair.map(moduleOf)).filter(([from, to]) => from !== to);
}

/** Drops each pair that cannot be on a cycle, until no more can be dropped. */
function pairsOnCycles(pairs) {
  const [users, used] = [0, 1].map((side) => new Set(pairs.map((pair) => pair[side])));
  const left = pairs.filter(([from, to]) => used.has(from) && users.has(to));
  return left.length < pairs.length ? pairsOnCycles(left) : [...new Set(left.map((pair) => pair.join(" uses ")))];
}

test("no modules of the core depend on each other in a circle", () => {
  const pairs = moduleDependencies();
  expect(pairsOnCycles(pairs)).toEqual([]);
  expect(pairsOnCycles([...pairs, ["base/arena", "rules/plan"]])).toContain("base/arena uses rules/plan");
});

test("assertions are on in the native tests, and off in the library and the WebAssembly", () => {
  const asserts = (file) => /assert/.test(execFileSync("nm", ["-u", file], { encoding: "utf8" }));
  expect(asserts("build/tests/answer")).toBe(true);
  expect(asserts("build/libtownclock.a")).toBe(false);
  // An assertion carries the name of its file.
  expect(readFileSync("build/tests/answer").includes("base/arena.c")).toBe(true);
  expect(readFileSync("build/townclock.wasm").includes("base/arena.c")).toBe(false);
});

const MAY_USE = {
  "wasm/api": [],
  "wasm/catalogue": ["wasm/api"],
  "wasm/tables": ["wasm/api"],
  "wasm/maps": ["wasm/api"],
  "wasm/node": ["wasm/api", "wasm/tables"],
  "wasm/package": ["wasm/api", "wasm/tables", "wasm/maps", "wasm/node"],
  "wasm/cli": ["wasm/api", "wasm/catalogue", "wasm/tables", "wasm/maps", "wasm/node", "examples", "package.json"],
  "web/views": ["wasm/api"],
  "web/embed": ["wasm/api", "web/views"],
  "web/dashboard": ["wasm/api", "wasm/catalogue", "wasm/tables", "wasm/maps", "web/views", "examples"],
};

test("TypeScript's folders depend one way, and what browsers load has nothing of Node's", () => {
  const files = globSync(Object.keys(MAY_USE).map((folder) => `${folder}/**/*.ts`));
  const imports = (file) => matches(file, /(?:from |import\(|^import )"([^"]+)"/gm);
  const isAllowed = (file, specifier) => {
    const folder = file.split("/").slice(0, 2).join("/");
    if (!specifier.startsWith(".")) return ["wasm/cli", "wasm/node"].includes(folder) || !specifier.startsWith("node:");
    const target = posix.join(posix.dirname(file), specifier);
    return [folder, ...MAY_USE[folder]].some((allowed) => `${target}/`.startsWith(`${allowed}/`));
  };
  expect(forbiddenUses(files, imports, isAllowed)).toEqual([]);
});
