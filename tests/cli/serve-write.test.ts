import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, lstatSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { scratch, townclock, writeFiles } from "./command.js";
import { serve } from "./server.js";

const ROOT = '{ "include": ["npcs/*.json", "week.csv"] }';
const TOWN = { "townclock.json": ROOT, "npcs/a.json": "{}", "week.csv": "npc,start", "secret.json": "{}" };

function change(path, from, to) {
  const replaces = createHash("sha256").update(from).digest("hex");
  return { path, replaces, base64: Buffer.from(to).toString("base64") };
}

const A = change("npcs/a.json", "{}", "{ }");
const WEEK = change("week.csv", "npc,start", "npc,end");

/** Every file in a folder, hidden ones too, with its text. */
function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/** `post` sends what the page would, but for the headers given. Not by `fetch`, which will not set Host. */
async function serveTown({ cwd = scratch(TOWN), args = [".", "--write"], root = "townclock.json" } = {}) {
  const address = await serve([...args, "--port", "0"], { cwd });
  const answer = await fetch(new URL("token", address));
  const { token = "none" } = answer.ok ? await answer.json() : {};
  const post = async (body, changed = {}, method = "POST") => {
    const all = Object.entries({ origin: address.origin, "townclock-token": token, ...changed });
    const headers = Object.fromEntries(all.filter(([, value]) => value !== undefined));
    const sent = request(new URL("save", address), { method, headers, agent: false }).end(body);
    const [response] = await once(sent, "response");
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  const bodyOf = (files) => JSON.stringify({ town: join(cwd, root), tabId: "tab", files });
  const save = async (...files) => {
    const { status, body } = await post(bodyOf(files));
    return { status, ...JSON.parse(body) };
  };
  return { cwd, address, token, post, bodyOf, save };
}

const refusal = (...problems) => ({ status: 409, saved: [], leftOut: [], problems });

test("writes the files by replacing them, keeps their modes, and leaves nothing else behind", async () => {
  const { cwd, save } = await serveTown();
  const file = join(cwd, "week.csv");
  chmodSync(file, 0o660);
  const before = statSync(file);
  expect(await save(A, WEEK)).toEqual({ status: 200, saved: ["npcs/a.json", "week.csv"], problems: [], leftOut: [] });
  expect(filesIn(cwd)).toEqual({ ...TOWN, "npcs/a.json": "{ }", "week.csv": "npc,end" });
  expect(statSync(file).mode).toBe(before.mode);
  expect(statSync(file).ino).not.toBe(before.ino);
});

test("a town in one file is saved under its name, byte for byte", async () => {
  const cwd = scratch({ "game/town.json": "{}" });
  const { save } = await serveTown({ cwd, args: ["game/town.json", "--write"], root: "game/town.json" });
  const bytes = Buffer.from('\ufeff{ "name": "Å" }\r\n', "utf16le");
  expect((await save(change("town.json", "{}", bytes))).status).toBe(200);
  expect(readFileSync(join(cwd, "game/town.json"))).toEqual(bytes);
});

test("without --write there is no token, and nothing is written", async () => {
  const { cwd, token, post, bodyOf } = await serveTown({ args: ["."] });
  expect([token, (await post(bodyOf([A]))).status]).toEqual(["none", 405]);
  expect(filesIn(cwd)).toEqual(TOWN);
});

test("--write needs a town, and the help says what it does", () => {
  const stderr = expect.stringContaining("--write needs a town");
  expect(townclock(["serve", "--write"])).toMatchObject({ status: 2, stderr });
  expect(townclock(["serve", "--help"]).stdout).toMatch(/--write +let Ctrl\+S[\s\S]*never over a/);
});

test("only its own page may save", async () => {
  const { cwd, address, token, post, bodyOf } = await serveTown();
  const other = await serveTown({ cwd });
  const rebound = `example.test:${address.port}`;
  for (const headers of [
    { origin: undefined },
    { origin: "null" },
    { origin: "http://example.test" },
    { origin: other.address.origin },
    { origin: `http://${rebound}`, host: rebound },
    { "townclock-token": undefined },
    { "townclock-token": token.slice(1) },
    { "townclock-token": other.token },
  ]) {
    expect((await post(bodyOf([A]), headers)).status, JSON.stringify(headers)).toBe(403);
  }
  const preflight = await post("", { origin: "http://example.test" }, "OPTIONS");
  expect([preflight.status, preflight.headers["access-control-allow-origin"]]).toEqual([405, undefined]);
  expect(filesIn(cwd)).toEqual(TOWN);
  const tunnel = { host: "localhost:8080", origin: "http://localhost:8080" };
  expect((await post(bodyOf([A]), tunnel)).status).toBe(200);
});

test("another site can neither read the token nor frame the page", async () => {
  const { address, token } = await serveTown();
  const { headers } = await fetch(new URL("token", address), { headers: { origin: "http://example.test" } });
  expect(token).toMatch(/^[0-9a-f]{64}$/);
  expect(headers.get("access-control-allow-origin")).toBeNull();
  expect(headers.get("cross-origin-resource-policy")).toBe("same-origin");
  const [rebound] = await once(
    request(new URL("token", address), { headers: { host: "example.test" } }).end(),
    "response",
  );
  expect(rebound.resume().statusCode).toBe(403);
  expect((await fetch(address)).headers.get("content-security-policy")).toBe("frame-ancestors 'none'");
});

test("a body that is malformed, too large or of no stated length is refused, and the server goes on", async () => {
  const { cwd, post, bodyOf, save } = await serveTown();
  const malformed = [[null], [A, A], [{ ...A, base64: "e30!" }], [{ ...A, replaces: undefined }], "files"].map(bodyOf);
  for (const body of ["", "null", "{", "{}", ...malformed]) expect((await post(body)).status, body).toBe(400);
  expect((await post("", { "content-length": 96 * 2 ** 20 + 1 })).status).toBe(413);
  expect((await post(bodyOf([A]), { "transfer-encoding": "chunked" })).status).toBe(411);
  expect(filesIn(cwd)).toEqual(TOWN);
  expect((await save(A)).status).toBe(200);
});

test("writes only files of the town, and makes none", async () => {
  const { cwd, save } = await serveTown();
  for (const path of ["secret.json", "npcs/../secret.json", join(cwd, "secret.json"), "npcs/new.json", "npcs", ""]) {
    expect(await save(A, change(path, "{}", "[]"))).toEqual(
      refusal(`${path} was deleted or moved, or is not one of the town's files.`),
    );
  }
  expect(filesIn(cwd)).toEqual(TOWN);
});

test("a save that was meant for another town is refused", async () => {
  const { cwd, save } = await serveTown({ root: "other/townclock.json" });
  expect(await save(A)).toEqual(refusal("The server now follows another town, townclock.json."));
  expect(filesIn(cwd)).toEqual(TOWN);
});

test.each([
  [
    "newer",
    (cwd) => writeFiles(cwd, { "week.csv": "npc,place" }),
    "week.csv has changed on disk since your edits began.",
  ],
  ["read-only", (cwd) => chmodSync(join(cwd, "week.csv"), 0o444), "week.csv is read-only."],
  ["deleted", (cwd) => rmSync(join(cwd, "week.csv")), expect.stringContaining("week.csv was deleted or moved")],
  ["a deleted root", (cwd) => rmSync(join(cwd, "townclock.json")), "townclock.json was deleted or moved."],
])("if one file is %s, none is written", async (_, spoil, problem) => {
  const { cwd, save } = await serveTown();
  spoil(cwd);
  const before = filesIn(cwd);
  expect(await save(A, WEEK)).toEqual(refusal(problem));
  expect(filesIn(cwd)).toEqual(before);
});

test("of two saves from one version only one is written, unless they are the same", async () => {
  const { cwd, save } = await serveTown();
  const rivals = await Promise.all([save(A), save(change("npcs/a.json", "{}", "{  }"))]);
  expect(rivals.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(filesIn(cwd)["npcs/a.json"]).toBe(rivals[0].status === 200 ? "{ }" : "{  }");
  expect((await Promise.all([save(WEEK), save(WEEK)])).map(({ status }) => status)).toEqual([200, 200]);
});

test("a link stays a link, and is written through only to a file of the town", async () => {
  const root = '{ "include": ["inside.json", "outside.json"] }';
  const cwd = scratch({ "town/townclock.json": root, "town/data/real.json": "{}", "shared.json": "{}" });
  symlinkSync("data/real.json", join(cwd, "town/inside.json"));
  symlinkSync("../shared.json", join(cwd, "town/outside.json"));
  const narrow = await serveTown({ cwd, args: ["town", "--write"], root: "town/townclock.json" });
  expect((await narrow.save(change("outside.json", "{}", "{ }"))).status).toBe(409);
  expect((await narrow.save(change("inside.json", "{}", "{ }"))).status).toBe(200);
  expect(filesIn(cwd)).toMatchObject({ "town/data/real.json": "{ }", "shared.json": "{}" });
  expect(lstatSync(join(cwd, "town/inside.json")).isSymbolicLink()).toBe(true);

  const wide = await serveTown({ cwd, args: ["town", "--write", "--root", "."], root: "town/townclock.json" });
  expect((await wide.save(change("town/outside.json", "{}", "{ }"))).status).toBe(200);
  expect(filesIn(cwd)["shared.json"]).toBe("{ }");
});

test("a workbook is not written", async () => {
  const cwd = scratch({ "townclock.json": '{ "include": ["week.xlsx"] }', "week.xlsx": "PK" });
  const { save } = await serveTown({ cwd });
  expect(await save(change("week.xlsx", "PK", "npc"))).toEqual(refusal(expect.stringContaining("is a workbook")));
});

test("says which files are as a tab saved them, until something else changes them", async () => {
  const { cwd, address, save } = await serveTown();
  const saves = async () => (await (await fetch(new URL("town", address))).json()).saves;
  await save(WEEK);
  expect(await saves()).toEqual([{ path: "week.csv", tabId: "tab" }]);
  for (const week of ["npc,place", "npc,end"]) {
    writeFiles(cwd, { "week.csv": week });
    expect(await saves()).toEqual([]);
  }
});

test("says which files a save leaves out of the town", async () => {
  const { save } = await serveTown();
  expect((await save(change("townclock.json", ROOT, '{ "include": ["week.csv"] }'))).leftOut).toEqual(["npcs/a.json"]);
});
