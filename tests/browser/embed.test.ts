import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { scratch } from "../cli/command.js";
import { eventually, host, seriousViolations, useBrowser } from "./support/browser.js";
import { ROOT } from "./support/chromium.mjs";
import { HAMLET, MILLBROOK, townclock } from "./support/dashboard.js";
import { WEND } from "./support/wend.js";

const openPage = useBrowser();
const SCRIPT = join(ROOT, "dist/townclock-embed.js");
const AMBUSH = '<town-clock src="millbrook.json" scenario="ambush-in-rain" npc="mara" time="12:10"></town-clock>';
const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

async function openSite(body, policy = STRICT, files = {}) {
  const folder = scratch({
    "embed.js": readFileSync(SCRIPT),
    "millbrook.json": MILLBROOK,
    "cut.json": MILLBROOK.slice(0, 200),
    ...files,
    "site.css": "button, p, b { color: rgb(255 0 255) !important }",
    // Twice, as a site with instant navigation would run it.
    "index.html": `<!doctype html><html lang="en"><title>Docs</title><link rel="stylesheet" href="site.css">
      <script type="module" src="embed.js"></script><script type="module" src="embed.js?again"></script>${body}`,
  });
  return openPage(await host(folder, "/docs/v2/", { "Content-Security-Policy": policy }));
}

const backgroundOf = (element) =>
  element.locator(".townclock").evaluate((box) => getComputedStyle(box).backgroundColor);
const [LIGHT, DARK] = ["rgb(255, 255, 255)", "rgb(28, 30, 35)"];

test("the one script is at most 150 KB gzipped, and can be imported on a server", () => {
  expect(gzipSync(readFileSync(SCRIPT)).length).toBeLessThanOrEqual(150_000);
  const code = 'await import("townclock/embed"); console.log(typeof HTMLElement)';
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd: ROOT, encoding: "utf8" })).toBe(
    "undefined\n",
  );
});

test("a town in many files plays through its bundle, and its root or its table says to bundle", async () => {
  const town = join(ROOT, "examples/saltmarsh");
  const files = {
    "bundle.json": townclock("bundle", town),
    "root.json": readFileSync(join(town, "townclock.json")),
    "week.csv": readFileSync(join(town, "design/townsfolk.csv")),
  };
  const elements = Object.keys(files).map((src) => `<town-clock src="${src}" npc="hild" time="23:00"></town-clock>`);
  const [bundle, root, table] = await (await openSite(elements.join(""), STRICT, files)).locator("town-clock").all();
  expect(await bundle.locator(".reason").innerText()).toMatch(/^Hild · At Causeway gate/);
  expect(await root.getByRole("alert").innerText()).toMatch(/root\.json includes other files.*townclock bundle/);
  expect(await table.getByRole("alert").innerText()).toMatch(/week\.csv is a table.*townclock bundle/);
  expect(readFileSync(SCRIPT, "utf8")).not.toMatch(/sharedStrings|Papa/);
});

test("several work on one page, under a sub-path and a strict policy, and keep their keys and styles", async () => {
  const page = await openSite(
    `${AMBUSH}<town-clock src="millbrook.json" scenario="first-week-of-winter" day="3" time="2:30 pm"></town-clock>`,
  );
  const [first, second] = await page.locator("town-clock").all();
  expect(await first.locator(".reason").innerText()).toMatch(/^Mara · Stopped on the road\..*wolves/);
  expect(await second.getByRole("slider").getAttribute("aria-valuetext")).toBe("Wed, Winter 3, 14:30");
  expect((await first.locator(".bar").first().boundingBox()).width).toBeGreaterThan(100);
  expect(await first.locator(".reason").evaluate((text) => getComputedStyle(text).color)).not.toBe("rgb(255, 0, 255)");
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(1);

  await page.evaluate(() => addEventListener("keydown", ({ key }) => (document.title += key)));
  await page.keyboard.press(".");
  await first.getByRole("slider").focus();
  for (const key of ["]", ".", "s", "/"]) await page.keyboard.press(key);
  expect([await page.getByRole("timer").allInnerTexts(), await page.title()]).toEqual([["12:26", "14:30"], "Docs."]);

  await first.evaluate((element) => element.setAttribute("npc", "bram"));
  expect(await first.locator(".reason").innerText()).toMatch(/^Bram/);
  await first.getByRole("button", { name: "Play" }).click();
  await eventually(() => first.getByRole("timer").innerText()).not.toBe("12:10");
  await first.getByRole("button", { name: "Pause" }).click();
  expect(await seriousViolations(page)).toEqual([]);
});

test("`time` is read as a contract reads it, from the start of the contract's day", async () => {
  const page = await openSite('<town-clock src="millbrook.json" time="7:30 p.m."></town-clock>');
  const element = page.locator("town-clock");
  const playhead = async () => [
    await element.getByRole("timer").innerText(),
    await element.getByRole("slider").getAttribute("aria-valuenow"),
  ];
  expect(await playhead()).toEqual(["19:30", "1170"]);
  const contract = HAMLET.replace('"npcs"', '"calendar": { "dayStart": "10:00" }, "npcs"');
  await element.evaluate((target, contract) => void Object.assign(target, { contract }), contract);
  await eventually(playhead).toEqual(["19:30", "570"]);
  await element.evaluate((target) => target.removeAttribute("time"));
  expect(await playhead()).toEqual(["09:00", "1380"]);
  expect(await element.locator(".problem").count()).toBe(0);
});

test("it follows the host's theme, unless it is given one", async () => {
  const page = await openSite(AMBUSH + AMBUSH.replace("src", 'theme="light" src'));
  const [following, fixed] = await page.locator("town-clock").all();
  for (const [tag, name, value] of [
    ["html", "class", "dark"],
    ["html", "data-theme", "dark"],
    ["body", "data-md-color-scheme", "slate"],
  ]) {
    await eventually(() => backgroundOf(following)).toBe(LIGHT);
    await page.locator(tag).evaluate((element, mark) => element.setAttribute(...mark), [name, value]);
    await eventually(() => backgroundOf(following)).toBe(DARK);
    expect(await backgroundOf(fixed)).toBe(LIGHT);
    await page.locator(tag).evaluate((element, name) => element.removeAttribute(name), name);
  }
});

test("a failure is shown in place", async () => {
  const cases = {
    'src="absent.json"': /absent\.json could not be loaded.*404/,
    'src="cut.json"': /Line \d+:/,
    'src="millbrook.json" scenario="ambush"': /cannot be shown.*ambush/,
    'src="millbrook.json" npc="<b>nobody</b>"': /no NPC "<b>nobody<\/b>"/,
    'src="millbrook.json" time="noon"': /"noon" is not a time/,
    "": /needs a src/,
  };
  const page = await openSite(
    Object.keys(cases)
      .map((attributes) => `<town-clock ${attributes}></town-clock>`)
      .join(""),
  );
  await eventually(() => page.locator(".problem").allInnerTexts()).toEqual(
    Object.values(cases).map((text) => expect.stringMatching(text)),
  );
  const last = page.locator("town-clock").last();
  await last.evaluate((element, contract) => void Object.assign(element, { contract }), JSON.parse(MILLBROOK));
  expect(await last.getByRole("timer").innerText()).toBe("09:00");

  const forbidding = await openSite(AMBUSH, "script-src 'self'");
  expect(await forbidding.getByRole("alert").innerText()).toContain("wasm-unsafe-eval");
});

test("the manual's recipe works in a real VitePress build", async () => {
  const manual = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");
  const recipe = manual.slice(manual.indexOf("## VitePress"), manual.indexOf("## MkDocs"));
  const files = [...recipe.matchAll(/`([^`]+)`:\n\n```.*\n([\s\S]*?)```/g)].map(([, path, text]) => [path, text]);
  expect(files).toHaveLength(3);
  const site = scratch({
    ...Object.fromEntries(files),
    "public/millbrook.json": MILLBROOK,
    "index.md": "[The smith](./smith)",
  });
  mkdirSync(join(site, "node_modules"));
  for (const name of ["vitepress", "vue"])
    symlinkSync(join(ROOT, "node_modules", name), join(site, "node_modules", name));
  for (const file of ["package.json", "dist/townclock-embed.js"])
    cpSync(join(ROOT, file), join(site, "node_modules/townclock", file));
  const vitepress = join(ROOT, "node_modules/vitepress/bin/vitepress.js");
  execFileSync(process.execPath, [vitepress, "build", "--base", "/game/"], {
    cwd: site,
    env: { ...process.env, NODE_ENV: "production" },
  });

  const page = await openPage(await host(join(site, ".vitepress/dist"), "/game/"));
  const complaints = [];
  page.on("console", (message) => /hydration/i.test(message.text()) && complaints.push(message.text()));
  await page.getByRole("link", { name: "The smith" }).click();
  expect(await page.getByRole("timer").innerText()).toBe("12:10");
  await page.reload();
  expect(await page.locator("town-clock .reason").innerText()).toContain("wolves");
  await page.getByRole("switch").first().click();
  await eventually(() => backgroundOf(page.locator("town-clock"))).toBe(DARK);
  expect(complaints).toEqual([]);
});

test("it shows who is away, the story, closed routes, the town's own weather and who broke an expectation", async () => {
  const elements = ["homecoming", "raid"].map(
    (id) => `<town-clock src="wend.json" scenario="${id}" npc="dot"></town-clock>`,
  );
  const page = await openSite(elements.join(""), STRICT, { "wend.json": WEND });
  const [homecoming, raid] = await page.locator("town-clock").all();
  expect(await homecoming.locator(".reason").innerText()).toMatch(/^Dot · Away\./);
  expect(await homecoming.locator(".chosen .away").getAttribute("title")).toMatch(/^00:00–12:00 · Away/);
  expect(await homecoming.locator(".chip.snow").innerText()).toBe("AshFall");
  await homecoming.getByRole("img", { name: "quest = 10, 12:00" }).waitFor();

  await raid.getByRole("img", { name: "Inn – Mill, 07:00–10:00" }).waitFor();
  await raid.getByRole("button", { name: /^milling: broken by Ada/ }).click();
  await eventually(() => raid.locator(".reason").innerText()).toMatch(/^Ada · Waiting at House\./);
  expect(await raid.getByRole("status").last().innerText()).toMatch(/^milling is broken\. \S/);
  expect(await seriousViolations(page)).toEqual([]);
});
