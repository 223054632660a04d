import { once } from "node:events";
import { renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, townclock, writeFiles } from "./command.js";
import { serve } from "./server.js";

const NAME = 'a "b" <c>$&.json';

async function serveFile() {
  const cwd = scratch({ [NAME]: "first", "secret.json": "secret" });
  return { cwd, address: await serve([NAME, "--port", "0"], { cwd }) };
}

/** Not `fetch`, which tidies the path and will not set Host. */
async function statusOf(address, options) {
  const [response] = await once(request(address, options).end(), "response");
  return response.resume().statusCode;
}

const textAt = async (address, path) => (await fetch(new URL(path, address))).text();

test("serves the dashboard on loopback, with the file's name and bytes", async () => {
  const { address } = await serveFile();
  const page = await textAt(address, "/?from=bookmark");
  const script = await fetch(new URL(page.match(/<script[^>]* src="([^"]+)"/)[1], address));
  expect(address.hostname).toBe("127.0.0.1");
  expect(page).toContain('<meta name="townclock-file" content="a &quot;b&quot; &lt;c&gt;$&amp;.json"></head>');
  expect(script.headers.get("content-type")).toContain("javascript");
  expect(await textAt(address, "contract")).toBe("first");
});

test("serves nothing else, to nobody else", async () => {
  const { address } = await serveFile();
  for (const path of ["/secret.json", "/../index.js", "/%2e%2e/index.js", "/assets/../../index.js", "/%", "//"]) {
    expect(await statusOf(address, { path }), path).toBe(404);
  }
  for (const host of ["example.test", `localhost.example.test:${address.port}`]) {
    expect(await statusOf(address, { path: "/contract", headers: { host } }), host).toBe(403);
  }
  expect(await statusOf(address, { path: "/contract", headers: { host: "localhost:8080" } })).toBe(200);
  expect(await statusOf(address, { path: "/contract", method: "PUT" })).toBe(405);
});

test("follows every way of saving", async () => {
  const { cwd, address } = await serveFile();
  const [file, draft] = [join(cwd, NAME), join(cwd, "draft")];
  const events = (await fetch(new URL("changes", address))).body.pipeThrough(new TextDecoderStream()).getReader();
  const renameOver = (text) => {
    writeFileSync(draft, text);
    renameSync(draft, file);
  };
  const recreate = (text) => {
    rmSync(file);
    writeFileSync(file, text);
  };
  for (const [index, save] of [(text) => writeFileSync(file, text), renameOver, renameOver, recreate].entries()) {
    save(`save ${index}`);
    while (!(await events.read()).value.includes("data:"));
    expect(await textAt(address, "contract")).toBe(`save ${index}`);
  }
  await events.cancel();
});

test("says which file it follows, and when that is gone", async () => {
  const { cwd, address } = await serveFile();
  const fetchContract = async () => {
    const { status, headers } = await fetch(new URL("contract", address));
    return [status, decodeURIComponent(headers.get("Townclock-File")), headers.has("Townclock-Missing")];
  };
  const file = join(cwd, NAME);
  expect(await fetchContract()).toEqual([200, file, false]);
  const events = (await fetch(new URL("changes", address))).body.pipeThrough(new TextDecoderStream()).getReader();
  rmSync(file);
  while (!(await events.read()).value.includes("event: missing"));
  expect(await fetchContract()).toEqual([404, file, true]);
  await events.cancel();
});

/** The text of each file that the server sends, or "outside", by its path. */
async function townAt(address) {
  const { files } = await (await fetch(new URL("town", address))).json();
  const textOf = ({ outside, base64 }) => (outside ? "outside" : Buffer.from(base64, "base64").toString());
  return Object.fromEntries(files.map((file) => [file.path, textOf(file)]));
}

test("serves a folder's town, follows each part and new matches of a glob, and sends no other file", async () => {
  const root = '{ "include": ["npcs/*.json", "week.csv"] }';
  const town = { "townclock.json": root, "npcs/a.json": "{}", "week.csv": "npc,start" };
  const cwd = scratch({ ...town, "secret.json": "{}", "npcs/notes.txt": "" });
  const address = await serve([".", "--port", "0"], { cwd });
  expect([await townAt(address), await textAt(address, "contract")]).toEqual([town, root]);
  for (const path of ["/week.csv", "/npcs/a.json", "/town/secret.json"])
    expect(await statusOf(address, { path }), path).toBe(404);

  const events = (await fetch(new URL("changes", address))).body.pipeThrough(new TextDecoderStream()).getReader();
  for (const save of [{ "week.csv": "npc,end" }, { "npcs/b.json": "{ }" }, { "npcs/b.json": "{  }" }]) {
    writeFiles(cwd, save);
    while (!(await events.read()).value.includes("data: saved"));
    expect(await townAt(address)).toEqual(Object.assign(town, save));
  }
  await events.cancel();
});

test("sends what is outside the town's folder, even through a link, only with --root", async () => {
  const root = '{ "include": ["../shared/places.json", "link.json"] }';
  const cwd = scratch({ "town/townclock.json": root, "shared/places.json": "{}", "shared/more.json": "{ }" });
  symlinkSync("../shared/more.json", join(cwd, "town/link.json"));
  const [narrow, wide] = [
    await serve(["town", "-p", "0"], { cwd }),
    await serve(["town", "--root", ".", "-p", "0"], { cwd }),
  ];
  expect(await townAt(narrow)).toEqual({ "townclock.json": root, "link.json": "outside" });
  expect(await townAt(wide)).toEqual({
    "town/townclock.json": root,
    "shared/places.json": "{}",
    "town/link.json": "{ }",
  });
  const stderr = expect.stringContaining("no townclock.json");
  expect(townclock(["serve", "shared"], { cwd })).toMatchObject({ status: 2, stderr });
});

test("with no file there is only the dashboard", async () => {
  const address = await serve(["--port", "0"]);
  expect(await textAt(address, "/")).not.toContain('<meta name="townclock-file"');
  expect(await statusOf(address, { path: "/contract" })).toBe(404);
});

test("a default port in use is replaced by a free one, and one that was asked for does not", async () => {
  const [first, second] = [await serve([]), await serve([])];
  expect(second.port).not.toBe(first.port);
  const stderr = expect.stringContaining("the port is in use");
  expect(townclock(["serve", "--port", first.port])).toMatchObject({ status: 2, stderr });
});
