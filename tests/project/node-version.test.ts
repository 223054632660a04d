import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { execute, ROOT, scratch } from "../cli/command.js";

test("Vite asks for the versions of Node that the Makefile does", () => {
  const { engines } = JSON.parse(readFileSync(join(ROOT, "node_modules/vite/package.json"), "utf8"));
  expect(engines.node).toBe("^20.19.0 || >=22.12.0");
});

test.each([
  [false, ["18.20.8", "20.9.0", "20.18.3", "21.7.3", "22.0.0", "22.11.0"]],
  [true, ["20.19.0", "20.20.2", "22.12.0", "23.0.0", "24.1.0"]],
])("the build's answer is %s for Node %j", (isAdmitted, versions) => {
  for (const version of versions) {
    const folder = scratch({ "as.cjs": `Object.defineProperty(process.versions, "node", { value: "${version}" });` });
    const env = { NODE_OPTIONS: `--require "${join(folder, "as.cjs")}"`, MAKEFLAGS: undefined };
    const { status, stderr } = execute("make", ["node-version"], { env });
    expect([status === 0, stderr.includes("install Node.js 22.12")], version).toEqual([isAdmitted, !isAdmitted]);
  }
});
