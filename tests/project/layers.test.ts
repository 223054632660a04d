import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";

const read = (file) => readFileSync(file, "utf8");
const matches = (file, pattern) => [...read(file).matchAll(pattern)].map(([, found]) => found);
const includes = (file) => matches(file, /^#include [<"](.+)[>"]/gm);

/** Each pair of a file and something that it uses which `isAllowed` does not allow. */
function trespasses(files, usesOf, isAllowed) {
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
    trespasses(coreFiles, includes, (file, header) => rank(header) <= rank(file) && !header.includes("..")),
  ).toEqual([]);
});

test("the core has no files, clock, printing or Emscripten, and only json/ knows cJSON", () => {
  const isAllowed = (file, header) =>
    !/^(stdio|time|unistd|locale|emscripten|sys\/)/.test(header) &&
    (!/cjson/i.test(header) || file.startsWith("core/src/json/"));
  expect(trespasses(coreFiles, includes, isAllowed)).toEqual([]);
});

const MAY_USE = {
  "wasm/api": [],
  "wasm/catalogue": ["wasm/api"],
  "wasm/cli": ["wasm/api", "wasm/catalogue", "examples", "package.json"],
  "web/views": ["wasm/api"],
  "web/embed": ["wasm/api", "web/views"],
  "web/dashboard": ["wasm/api", "wasm/catalogue", "web/views", "examples"],
};

test("TypeScript's folders depend one way, and what browsers load has nothing of Node's", () => {
  const files = globSync(Object.keys(MAY_USE).map((folder) => `${folder}/**/*.ts`));
  const imports = (file) => matches(file, /(?:from |import\(|^import )"([^"]+)"/gm);
  const isAllowed = (file, specifier) => {
    const folder = file.split("/").slice(0, 2).join("/");
    if (!specifier.startsWith(".")) return folder === "wasm/cli" || !specifier.startsWith("node:");
    const target = posix.join(posix.dirname(file), specifier);
    return [folder, ...MAY_USE[folder]].some((allowed) => `${target}/`.startsWith(`${allowed}/`));
  };
  expect(trespasses(files, imports, isAllowed)).toEqual([]);
});
