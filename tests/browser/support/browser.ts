import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import sirv from "sirv";
import { afterAll, beforeAll, expect, inject, onTestFinished, test, vi } from "vitest";
import { launch } from "./chromium.mjs";
import { launchFirefox, takeDownload } from "./firefox.mjs";

const TIMEOUT_MS = 45_000;

export const IN_FIREFOX = inject("browser") === "firefox";

/** For a test that needs what only Chromium's own protocol offers, such as touch, a double click or a hold on a worker. */
export const chromiumTest = test.skipIf(IN_FIREFOX);

/** Like `expect`, for something that the page will get to. */
export function eventually(read) {
  return expect.poll(read, { timeout: TIMEOUT_MS, interval: 25 });
}

/**
 * Gives a file's tests one browser. Each call of the result opens a page with a fresh profile,
 * and fails the test if the page throws or reaches for another origin.
 */
export function useBrowser() {
  let browser = null;
  beforeAll(async () => {
    browser = await (IN_FIREFOX ? launchFirefox() : launch());
  });
  afterAll(() => browser?.close());
  return async (url, options = {}) => {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      permissions: IN_FIREFOX ? [] : ["clipboard-read", "clipboard-write"],
      ...options,
    });
    context.setDefaultTimeout(TIMEOUT_MS);
    const faults = [];
    context.on("weberror", (fault) => {
      // Firefox reports that a policy forbade WebAssembly even where the page has caught it.
      const { stack } = fault.error();
      if (!/^Content-Security-Policy: .* blocked WebAssembly/.test(stack)) faults.push(stack);
    });
    context.on("request", (request) => {
      const address = new URL(request.url());
      if (address.protocol.startsWith("http") && address.origin !== new URL(url).origin) faults.push(request.url());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

/** The name and path of the next file that the page saves. */
export async function nextDownload(page) {
  if (IN_FIREFOX) return vi.waitUntil(takeDownload, { timeout: TIMEOUT_MS });
  const download = await page.waitForEvent("download");
  return { name: download.suggestedFilename(), path: await download.path() };
}

/** Serves a folder under a sub-path, as any static host would, until the test ends. */
export async function host(folder, base, headers = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(headers)));
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}${base}`;
}

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe-core rates serious or critical. */
export async function seriousViolations(page) {
  await page.evaluate(`globalThis.axe || (() => { ${axeSource} })()`);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}
