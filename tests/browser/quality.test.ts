import { expect, test } from "vitest";
import { seriousViolations } from "./support/browser.js";
import { BROKEN, HAMLET, useDashboard } from "./support/dashboard.js";

const open = useDashboard();

test.each(["light", "dark"])("axe-core finds nothing serious in the %s theme", async (colorScheme) => {
  const town = await open({ colorScheme });
  const check = async (...steps) => {
    for (const step of steps) await step();
    await town.settled();
    expect(await seriousViolations(town.page)).toEqual([]);
  };
  await check();
  await check(
    () => town.tab("Evaluators"),
    () => town.tab("Compare"),
    () => town.click("Places", /^Fight: Mara/, /^Calendar/),
  );
  await check(
    () => town.press("Escape"),
    () => town.upload({ "broken.json": BROKEN }),
    () => town.page.locator(".finding > button").first().click(),
    () => town.click("What if…"),
  );
  await check(() => town.click("Keyboard shortcuts"));
});

test("it fits 400 px, and every control can be reached by Tab", async () => {
  const town = await open({ viewport: { width: 400, height: 800 } });
  const { page } = town;
  await town.click("What if…", "Storm");
  await town.settled();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(400);
  const controls = page.locator("button:enabled, select, input, [role=slider]").filter({ visible: true });
  await page.locator(".masthead button").first().focus();
  await controls.evaluateAll((all) => {
    // Tabs and lanes are one stop each, with arrow keys inside.
    globalThis.unreached = new Set(
      all.filter((control) => control.tabIndex >= 0 && control !== document.activeElement),
    );
    addEventListener("focusin", ({ target }) => globalThis.unreached.delete(target));
  });
  await town.press(...Array(await controls.count()).fill("Tab"));
  expect(await page.evaluate(() => [...globalThis.unreached].map((control) => control.outerHTML))).toEqual([]);
  const rights = await controls.evaluateAll((all) => all.map((control) => control.getBoundingClientRect().right));
  expect(Math.max(...rights)).toBeLessThanOrEqual(400);
});

test("the theme can be switched, and is remembered", async () => {
  const town = await open({ colorScheme: "light" });
  const background = () => town.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await town.click("Switch between light and dark");
  const dark = await background();
  await town.page.reload();
  await town.settled();
  expect([dark === light, await background()]).toEqual([false, dark]);
});

test("markup in ids, names and notes stays text", async () => {
  const markup = (name) => `<img src=x class=injected onerror=alert(1)>${name}</svg>&amp;'`;
  const hostile = HAMLET.replace(
    /"(Hamlet|ada|Ada|yard|Yard|chop|hired|harvest|yard-is-open)"/g,
    (_, name) => `"${markup(name)}"`,
  )
    .replaceAll('"ben"', '"__proto__"')
    .replaceAll('"barn"', '"constructor"')
    .replace('"routes"', `"notes": "${markup("")}", "${markup("key")}": 1, "routes"`);
  const town = await open({ files: { "<b class=injected>.json": hostile } });
  expect(await town.lanes()).toEqual([markup("Ada"), "Ben"]);
  expect(await town.inspector()).toContain(markup("chop"));
  expect(await town.findings()).toEqual([expect.stringContaining("<img src=x")]);
  const steps = [
    () => town.page.locator(".npc-marker").first().waitFor(),
    () => town.click("What if…", "Fight", /^Fight: </),
    () => town.showPlaces(),
    () => town.page.locator(".finding > button").first().click(),
    () => town.tab("Evaluators"),
  ];
  for (const step of steps) {
    await step();
    expect(await town.page.locator(".injected").count()).toBe(0);
  }
});
