import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { example, scratch, shell, townclock } from "./command.js";

const TOWN = "examples/starter.json";

test("--version and --help answer on standard output", () => {
  expect(townclock(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  expect(townclock(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Exit status") });
  expect(townclock(["import", "stardew", "--help"]).stdout).toContain("--output");
});

test.each([
  ["", "Usage:"],
  ["validat x", "Did you mean validate?"],
  ["validate", "missing required argument"],
  [`validate ${TOWN} --format yaml`, "text, json, sarif, github, junit"],
  [`validate ${TOWN} --max-warnings many`, "whole number"],
  ["validate missing.json --format json", "cannot read missing.json: no such file or folder"],
  ["simulate examples", "cannot read examples: it is a folder"],
  [`simulate ${TOWN} --scenario missing.json`, "cannot read missing.json"],
  [`simulate ${TOWN} --npc adda`, 'the nearest is "ada"'],
  [`simulate ${TOWN} ${TOWN}`, "too many arguments"],
  [`evaluate mood ${TOWN}`, "binding, schedule, path"],
  [`verify ${TOWN} --shard 3/2`, "from 1/4 to 4/4"],
  [`verify ${TOWN} --shard two`, "from 1/4 to 4/4"],
  [`verify ${TOWN} --budget 0`, "whole number from 1"],
  [`verify ${TOWN} --budget -1`, "whole number from 1"],
  [`diff ${TOWN} ${TOWN} --budget NaN`, "whole number from 1"],
  ["diff - -", "only once"],
  [`report ${TOWN}`, "--output"],
  ["serve missing.json", "cannot read missing.json"],
  ["serve --port 70000", "from 0 to 65535"],
  ["import skyrim x", "unknown command"],
  ["explain block-overlap", "the nearest is blocks-overlap"],
])("`townclock %s` is a usage error", (line, cause) => {
  const answer = townclock(line.split(" ").filter(Boolean));
  expect(answer).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

describe("output that cannot be delivered", () => {
  const year = `townclock simulate examples/millbrook.json --scenario '{"days":112}'`;

  test("a closed pipe is no failure", () => {
    const { stdout, stderr } = shell(`{ ${year}; echo "status $?" >&2; } | head -n 1`);
    expect([stdout.split("\n").length, stderr]).toEqual([2, "status 0\n"]);
  });

  test.runIf(existsSync("/dev/full"))("a full disk is one", () => {
    const stderr = "townclock: cannot write the output: the disk is full\n";
    expect(shell(`${year} >/dev/full`)).toMatchObject({ status: 2, stderr });
  });
});

describe("explain", () => {
  test("shows a code's fault and fix", () => {
    const { stdout } = townclock(["explain", "unknown-key"]);
    expect(stdout).toMatch(/^warning\[unknown-key\]: .*Cure: .*\n- [^\n]*"capcity"[^\n]*\n\+ [^\n]*"capacity"/s);
  });

  test("lists the codes", () => {
    expect(townclock(["explain"]).stdout).toMatch(/^ {2}schedule-gap +warning +For a while/m);
  });
});

describe("init", () => {
  test("writes a valid contract", () => {
    const cwd = scratch();
    expect(townclock(["init"], { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, "town.json"), "utf8")).toBe(example("starter.json"));
  });

  test("never overwrites", () => {
    const cwd = scratch({ "mine.json": "mine" });
    const stderr = "townclock: cannot write mine.json: it exists already\n";
    expect(townclock(["init", "mine.json"], { cwd })).toMatchObject({ status: 2, stderr });
    expect(readFileSync(join(cwd, "mine.json"), "utf8")).toBe("mine");
  });

  test("points editors at the project's copy of the schema", () => {
    const cwd = scratch({ "node_modules/townclock/dist/schema.json": "{}" });
    townclock(["init", "data/town.json"], { cwd });
    const { $schema } = JSON.parse(readFileSync(join(cwd, "data/town.json"), "utf8"));
    expect($schema).toBe("../node_modules/townclock/dist/schema.json");
  });
});
