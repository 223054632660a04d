import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { example, scratch, shell, townclock } from "./command.js";

const TOWN = example("starter.json");
const embedded = (path) => JSON.parse(readFileSync(path, "utf8").match(/id="townclock-report">(\{.*?)<\/script>/)[1]);

test("holds the contract's own bytes and name", () => {
  const [name, bytes] = ["<!--<script>$&.json", Buffer.from(`\ufeff// </script>\n${TOWN}`, "utf16le")];
  const cwd = scratch({ [name]: bytes });
  expect(townclock(["report", name, "-o", "out/page.html"], { cwd }).status).toBe(0);
  expect(embedded(join(cwd, "out/page.html"))).toEqual({ name, base64: bytes.toString("base64") });
  expect(readFileSync(join(cwd, "out/page.html"), "utf8")).not.toContain(name);
});

test("holds a town's own files under short paths, and takes the place of none", () => {
  const files = { "townclock.json": '{ "include": ["npcs/*.json"] }', "npcs/a.json": TOWN, "secret.json": "{}" };
  const folder = scratch(Object.fromEntries(Object.entries(files).map(([path, text]) => [`dale/${path}`, text])));
  expect(townclock(["report", join(folder, "dale"), "-o", "a.html"], { cwd: folder }).status).toBe(0);
  const sent = (path) => ({ path, base64: Buffer.from(files[path]).toString("base64") });
  expect(embedded(join(folder, "a.html"))).toEqual({
    name: "dale",
    files: ["townclock.json", "npcs/a.json"].map(sent),
  });
  expect(townclock(["report", "dale", "-o", "dale/npcs/a.json"], { cwd: folder }).status).toBe(2);
  expect(readFileSync(join(folder, "dale/npcs/a.json"), "utf8")).toBe(TOWN);
});

test("is written for a contract with errors too, which fails", () => {
  const cwd = scratch({ "a.json": example("broken.json") });
  expect(townclock(["report", "a.json", "-o", "a.html"], { cwd }).status).toBe(1);
  expect(embedded(join(cwd, "a.html")).name).toBe("a.json");
});

test("never takes the place of its contract", () => {
  const cwd = scratch({ "a.json": TOWN });
  expect(townclock(["report", "a.json", "-o", "./a.json"], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, "a.json"), "utf8")).toBe(TOWN);
});

test("a write that fails part of the way leaves the old file, and nothing else", () => {
  const cwd = scratch({ "a.json": TOWN, "a.html": "old" });
  const answer = shell("trap '' XFSZ; ulimit -f 8; townclock report a.json -o a.html", { cwd });
  expect(answer).toMatchObject({ status: 2, stderr: expect.stringContaining("cannot write a.html") });
  expect([readdirSync(cwd).sort(), readFileSync(join(cwd, "a.html"), "utf8")]).toEqual([["a.html", "a.json"], "old"]);
});

test("writes through a link, and keeps the file's permissions", () => {
  const cwd = scratch({ "a.json": TOWN, "real.html": "old" });
  chmodSync(join(cwd, "real.html"), 0o600);
  symlinkSync("real.html", join(cwd, "link.html"));
  townclock(["report", "a.json", "-o", "link.html"], { cwd });
  expect(embedded(join(cwd, "real.html")).name).toBe("a.json");
  expect(lstatSync(join(cwd, "link.html")).isSymbolicLink()).toBe(true);
  expect(statSync(join(cwd, "real.html")).mode & 0o777).toBe(0o600);
});

test("-o - prints the page, and writes no file", () => {
  const cwd = scratch({ "a.json": TOWN });
  const { stdout } = townclock(["report", "a.json", "-o", "-"], { cwd });
  expect(readdirSync(cwd)).toEqual(["a.json"]);
  townclock(["report", "a.json", "-o", "a.html"], { cwd });
  expect(stdout === readFileSync(join(cwd, "a.html"), "utf8")).toBe(true);
});
