// The embed on pages and servers that do not behave: themes that fade, and addresses that are slow or wrong.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { eventually, seriousViolations, useBrowser } from "./support/browser.js";
import { ROOT } from "./support/chromium.mjs";
import { HAMLET, MILLBROOK } from "./support/dashboard.js";

const openPage = useBrowser();
const SCRIPT = readFileSync(join(ROOT, "dist/townclock-embed.js"));
const EMBED = '<town-clock src="millbrook.json"></town-clock>';

const answer =
  (body, type = "application/json", status = 200) =>
  (response) =>
    response.writeHead(status, { "Content-Type": type }).end(body);
const redirect = (address) => (response) => response.writeHead(302, { Location: address }).end();

/** A site that, like a single-page app's host, answers any unknown address with its page. */
async function openSite(body, routes = {}, options = {}) {
  const index = `<!doctype html><html lang="en"><title>Docs</title><script type="module" src="/embed.js"></script>${body}`;
  const all = { "/embed.js": answer(SCRIPT, "text/javascript"), "/docs/millbrook.json": answer(MILLBROOK), ...routes };
  const server = createServer(({ url }, response) => (all[url] ?? answer(index, "text/html"))(response));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return openPage(`http://127.0.0.1:${server.address().port}/docs/`, options);
}

/** A route that keeps its response, for the test to answer. */
function held() {
  let route = null;
  const response = new Promise((resolve) => {
    route = resolve;
  });
  return { route, response };
}

const themeOf = (page) => page.locator(".townclock").evaluate((box) => getComputedStyle(box).colorScheme);
const set = (page, properties) =>
  page.locator("town-clock").evaluate((element, values) => void Object.assign(element, values), properties);
const mark = (selector, name, value) => (page, isDark) =>
  page.locator(selector).evaluate((element, pair) => element.setAttribute(...pair), [name, isDark ? value : ""]);

test.each([
  ["a class", "body.night { color: #eee }", mark("body", "class", "night")],
  ["an attribute of the site's own", "[data-mode=night] body { color: #eee }", mark("html", "data-mode", "night")],
  ["a class on a wrapper", "main.night { color: oklch(0.95 0 0) }", mark("main", "class", "night")],
  ["a known marker on a wrapper", "", mark("main", "data-theme", "dark")],
  [
    "a media query",
    "@media (prefers-color-scheme: dark) { body { color: #eee } }",
    (page, isDark) => page.emulateMedia({ colorScheme: isDark ? "dark" : "light" }),
  ],
  [
    "another style sheet",
    "",
    (page, isDark) => page.addStyleTag({ content: `body { color: ${isDark ? "#eee" : "#111"} }` }),
  ],
])("it follows a fading theme that is switched by %s", async (_, rule, switchTheme) => {
  const page = await openSite(`<style>* { transition: color 0.2s } ${rule}</style><main>${EMBED}</main>`);
  await page.getByRole("timer").waitFor();
  for (const theme of ["dark", "light", "dark"]) {
    await switchTheme(page, theme === "dark");
    await eventually(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
    await eventually(() => themeOf(page)).toBe(theme);
  }
});

test("it reads text colours in any colour space", async () => {
  const colors = ["color(display-p3 0.1 0.1 0.1)", "color(srgb 0.3 1 1)", "lab(10 0 0)", "rgb(255 255 255 / 0.87)"];
  const page = await openSite(colors.map((color) => `<div style="color: ${color}">${EMBED}</div>`).join(""));
  await eventually(() =>
    page.locator(".townclock").evaluateAll((boxes) => boxes.map((box) => getComputedStyle(box).colorScheme)),
  ).toEqual(["light", "dark", "light", "dark"]);
});

test("it catches up with a theme that changed while it was hidden", async () => {
  const page = await openSite(`<main>${EMBED}</main>`);
  await page.getByRole("timer").waitFor();
  await page.addStyleTag({ content: "main { display: none }" });
  await page.getByRole("timer").waitFor({ state: "hidden" });
  // Observers are told once a frame, so the embed learns that it is hidden only if one is drawn meanwhile.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await page.addStyleTag({ content: "body { color: #eee }" });
  await page.addStyleTag({ content: "main { display: block }" });
  await eventually(() => themeOf(page)).toBe("dark");
});

test("it sees a marker outside the component that holds it", async () => {
  const page = await openSite(`<div><template shadowrootmode="open">${EMBED}</template></div>`);
  await page.getByRole("timer").waitFor();
  await mark("html", "class", "dark")(page, true);
  await eventually(() => themeOf(page)).toBe("dark");
});

test("a new src shows that it is loading, without moving the page or playing the old town", async () => {
  const slow = held();
  const page = await openSite(EMBED, { "/docs/hamlet.json": slow.route });
  await page.getByRole("button", { name: "Play" }).click();
  const box = await page.locator("town-clock").boundingBox();
  await set(page, { src: "hamlet.json" });
  await set(page, { npc: "ben" });
  expect(await page.getByRole("status").allInnerTexts()).toEqual(["Loading hamlet.json…"]);
  expect(await page.locator("town-clock").boundingBox()).toEqual(box);
  expect(await page.locator("[inert] .play").getAttribute("aria-label")).toBe("Play");
  expect(await seriousViolations(page)).toEqual([]);

  answer(HAMLET)(await slow.response);
  await eventually(() => page.locator(".reason").innerText()).toMatch(/^Ben/);
  expect(await page.locator("[inert], .loading, .problem").count()).toBe(0);
});

test("a failure gives way to the next src, and a slow answer to a newer one", async () => {
  const [slow, newer] = [held(), held()];
  const page = await openSite('<town-clock src="absent.json"></town-clock>', {
    "/docs/slow.json": slow.route,
    "/docs/newer.json": newer.route,
  });
  await page.getByRole("alert").waitFor();
  await set(page, { src: "slow.json" });
  expect(await page.locator(".townclock").innerText()).toBe("Loading slow.json…");
  await slow.response;
  const [dropped] = await Promise.all([page.waitForEvent("requestfailed"), set(page, { src: "newer.json" })]);
  expect(dropped.url()).toMatch(/slow\.json$/);
  expect(await page.locator(".townclock").innerText()).toBe("Loading newer.json…");
  answer(HAMLET)(await newer.response);
  expect(await page.locator(".title").innerText()).toBe("Hamlet");
});

test("another scenario needs no second download", async () => {
  let downloads = 0;
  const count = (response) => {
    downloads++;
    answer(MILLBROOK)(response);
  };
  const page = await openSite(EMBED, { "/docs/millbrook.json": count });
  await page.getByRole("timer").waitFor();
  await set(page, { scenario: "ambush-in-rain" });
  await eventually(() => page.locator(".title").innerText()).toContain("Ambush");
  expect(downloads).toBe(1);
});

test("an address that gives no contract is named in full, with what it gave", async () => {
  const cases = {
    "fallback.json": /^SITE\/docs\/fallback\.json .*answered with a web page/,
    "private.json": /^SITE\/docs\/private\.json .*redirected to SITE\/login\. .*web page.*sign in/,
    "mislabelled.json": /^SITE\/docs\/mislabelled\.json .*web page/,
    "moved.json": /^SITE\/docs\/moved\.json .*redirected to SITE\/gone\. .*404/,
    "empty.json": /^SITE\/docs\/empty\.json .*empty/,
    "dropped.json": /^SITE\/docs\/dropped\.json .*could not be reached/,
    "text.json": /^SITE\/docs\/text\.json .*Line 1:/,
    "http://": /^"http:\/\/" is not an address/,
  };
  const embeds = [...Object.keys(cases), "as-html.json"].map((src) => `<town-clock src="${src}"></town-clock>`);
  const page = await openSite(embeds.join(""), {
    "/docs/private.json": redirect("/login?next=private.json"),
    "/docs/mislabelled.json": answer("\ufeff\n<!-- app --><html></html>"),
    "/docs/moved.json": redirect("/gone"),
    "/gone": answer("<h1>Not found</h1>", "text/html", 404),
    "/docs/empty.json": answer(""),
    "/docs/dropped.json": (response) => response.destroy(),
    "/docs/text.json": answer("Please try later", "text/plain"),
    "/docs/as-html.json": answer(HAMLET, "text/html"),
  });
  await eventually(() => page.getByRole("alert").count()).toBe(Object.keys(cases).length);
  const causes = (await page.getByRole("alert").allInnerTexts()).map((text) =>
    text.replace("This schedule cannot be shown. ", "").replaceAll(new URL(page.url()).origin, "SITE"),
  );
  expect(causes).toEqual(Object.values(cases).map((cause) => expect.stringMatching(cause)));
  expect(await page.locator(".title").innerText()).toBe("Hamlet");
});
