import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { execute, ROOT, writeFiles } from "../cli/command.js";
import { serve } from "../cli/server.js";

const cwd = mkdtempSync(join(tmpdir(), "townclock-user-"));
const installed = (path) => join(cwd, "node_modules/townclock", path);
const tool = (name, ...args) => execute(join(ROOT, "node_modules/.bin", name), args, { cwd });
const command = (...args) => execute(join(cwd, "node_modules/.bin/townclock"), args, { cwd });
const script = (input) => execute(process.execPath, ["--input-type=module"], { cwd, input });
let tarball = "";

function succeed(answer) {
  expect(answer.status, answer.stdout + answer.stderr).toBe(0);
  return answer.stdout;
}

beforeAll(() => {
  const packed = succeed(execute("npm", ["pack", "--ignore-scripts", "--json", "--pack-destination", cwd]));
  tarball = join(cwd, JSON.parse(packed)[0].filename);
  writeFiles(cwd, { "package.json": { name: "game", private: true, type: "module" } });
  succeed(execute("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], { cwd }));
  succeed(command("init"));
});

afterAll(() => rmSync(cwd, { recursive: true }));

test("it brings no other package, and the licences of all that it bundles", () => {
  expect(readdirSync(join(cwd, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["townclock"]);
  expect(readFileSync(installed("dist/cJSON-LICENSE"), "utf8")).toContain("Dave Gamble");
  expect(readFileSync(installed("dist/cli/THIRD-PARTY-LICENSES.md"), "utf8")).toContain("## commander");
  for (const list of ["index.LICENSES.md", "node/THIRD-PARTY-LICENSES.md", "cli/THIRD-PARTY-LICENSES.md"]) {
    expect(readFileSync(installed(`dist/${list}`), "utf8")).toContain("## papaparse");
  }
});

test("the embed and the command's first script have no reader of tables, and townclock/node has no engine", () => {
  const has = (path, text) => readFileSync(installed(`dist/${path}`), "utf8").includes(text);
  const scripts = ["index.js", "townclock-embed.js", "cli/townclock.js", "node/index.js"];
  expect(scripts.filter((path) => has(path, "MissingQuotes"))).toEqual(["index.js"]);
  expect(scripts.filter((path) => has(path, "WebAssembly.compile"))).toEqual(scripts.slice(0, 3));
});

test("the command checks, reports and serves", async () => {
  expect(succeed(command("validate", "town*.json"))).toBe("No issues in town.json.\n");
  succeed(command("report", "town.json", "-o", "town.html"));
  expect(readFileSync(join(cwd, "town.html"), "utf8")).toContain('{"name":"town.json"');
  const address = await serve(["town.json", "--port", "0"], { cwd, bin: installed("dist/cli/townclock.js") });
  expect(await (await fetch(address)).text()).toContain("townclock-file");
});

test("a new contract points at the installed schema", () => {
  expect(existsSync(join(cwd, JSON.parse(readFileSync(join(cwd, "town.json"), "utf8")).$schema))).toBe(true);
});

test("the API, the schema and the embed load in Node", () => {
  const output = script(`
    import { createRequire } from "node:module";
    import { load } from "townclock";
    import "townclock/embed";
    const schema = createRequire(process.cwd() + "/")("townclock/schema.json");
    console.log((await load()).validate("{").issues[0].code, typeof schema.$schema);`);
  expect(succeed(output)).toBe("json-syntax string\n");
});

test("townclock/node reads a town, and the API reads a workbook by itself", () => {
  const output = script(`
    import { readFileSync } from "node:fs";
    import { load } from "townclock";
    import { readTown } from "townclock/node";
    const townclock = await load();
    const town = await readTown(${JSON.stringify(join(ROOT, "examples/saltmarsh"))});
    const content = readFileSync(${JSON.stringify(join(ROOT, "tests/fixtures/tables/harbour-week.xlsx"))});
    for (const parts of [town, [{ path: "week.xlsx", content }]]) console.log(townclock.simulate(parts).npcs.length);`);
  expect(succeed(output)).toBe("7\n3\n");
});

/** Ada works at the shop from 09:00, so the second sighting is wrong. */
const LOG = "day,time,npcId,locationId\n1,08:00,ada,cottage\n1,12:00,ada,park\n";

test("the command checks a log, and simulates one NPC", () => {
  writeFiles(cwd, { "day.csv": LOG });
  const { status, stdout } = command("check-log", "town.json", "day.csv", "--format", "json");
  expect([status, JSON.parse(stdout).issues]).toMatchObject([1, [{ code: "log-mismatch", file: "day.csv", line: 3 }]]);
  const town = join(ROOT, "examples/millbrook.json");
  const npcs = (...only) => JSON.parse(succeed(command("simulate", town, "--format", "json", ...only))).npcs;
  expect(npcs("--npc", "mara")).toEqual([npcs().find(({ npcId }) => npcId === "mara")]);
});

test("the API checks a log, and a run takes an NPC on from where it is placed", () => {
  const output = script(`
    import { readFileSync } from "node:fs";
    import { load } from "townclock";
    const townclock = await load();
    const contract = readFileSync("town.json");
    const { rows, mismatches } = townclock.checkLog(contract, ${JSON.stringify(LOG)});
    const { run } = townclock.open(contract).town.start();
    run.advance(12 * 60);
    run.place("ada", "park");
    const { kind, minute, targetLocationId } = run.advance(10).commands.at(-1);
    console.log(rows, mismatches, kind, minute, targetLocationId);`);
  expect(succeed(output)).toBe("2 1 Arrive 725 shop\n");
});

test.each(["nodenext", "preserve"])("its types hold under strict TypeScript with --module %s", (module) => {
  writeFiles(cwd, {
    "use.ts": `
      import { type Issue, type LogResult, load, type SightingSpan, type Update } from "townclock";
      import "townclock/embed";
      import { readTown } from "townclock/node";
      const townclock = await load();
      export const issues: Issue[] = townclock.validate(await readTown("town", { root: ".." })).issues;
      const log: LogResult = townclock.checkLog("{}", "", { tolerance: 2, sightings: true });
      export const spans: SightingSpan[] = log.npcs.flatMap(({ sightings }) => sightings);
      export const placed: Update | undefined = townclock.open("{}").town?.start().run?.place("ada", "park");
      townclock.simulate("{}", undefined, { npcIds: ["ada"] });
      // @ts-expect-error: it is a list
      townclock.simulate("{}", undefined, { npcIds: "ada" });
      // @ts-expect-error: it is a number
      export const minutes: string = townclock.simulate("{}").minutes;`,
  });
  succeed(tool("tsc", "--strict", "--noEmit", "--target", "es2022", "--module", module, "use.ts"));
});

test("the API bundles in a Vite project with no configuration and no warning", () => {
  writeFiles(cwd, {
    "index.html": '<script type="module" src="main.js"></script>',
    "main.js": `
      import { load } from "townclock";
      const table = [{ path: "week.csv", content: 'npc,"start' }];
      load().then((it) => console.log(it.validate("{").issues[0].code, it.validate(table).issues[0].code));`,
  });
  expect(tool("vite", "build", "--logLevel", "warn")).toEqual({ status: 0, stdout: "", stderr: "" });
  const [bundle] = readdirSync(join(cwd, "dist/assets"));
  const page = "globalThis.document = { createElement: () => ({ relList: { supports: () => true } }) };";
  expect(succeed(script(`${page} await import("./dist/assets/${bundle}");`))).toBe("json-syntax table-unreadable\n");
});

test("publint and arethetypeswrong find nothing", () => {
  expect(succeed(tool("publint", "run", tarball, "--strict"))).toContain("All good");
  succeed(tool("attw", tarball, "--profile", "esm-only"));
});
