// Measures the script time of the dashboard's frames.
import { largeTown } from "../browser/support/large-town.mjs";

export const BUDGET_MS = 16;
// The page draws in microtasks, which Chromium's own figure for script time leaves out.
const SCRIPT_EVENTS = ["EventDispatch", "FunctionCall", "RunMicrotasks", "TimerFire", "FireAnimationFrame"];

export function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1];
  console.log(
    `${name}: median ${at(0.5).toFixed(1)} ms, 95th percentile ${at(0.95).toFixed(1)} ms, worst ${at(1).toFixed(1)} ms ` +
      `(${(at(0.95) / BUDGET_MS).toFixed(2)} of a ${BUDGET_MS} ms frame)`,
  );
  return at(0.95);
}

/**
 * Runs `act` on each input, a frame apart, and gives the pieces of script that the page's own thread ran for each,
 * in milliseconds. They are CPU time from Chromium's trace, so that a busy machine adds little.
 */
export async function trace(page, inputs, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  for (const input of inputs) {
    await page.evaluate(() => console.timeStamp("input"));
    await act(input);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const isMark = ({ name, args }) => name === "TimeStamp" && args.data.message === "input";
  const { pid, tid } = traceEvents.find(isMark);
  const own = traceEvents.filter((event) => event.pid === pid && event.tid === tid);
  const pieces = [];
  let countedUntil = 0;
  for (const event of own.sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    if (isMark(event)) pieces.push([]);
    else if (SCRIPT_EVENTS.includes(event.name) && event.ts >= countedUntil && event.dur) {
      pieces.at(-1)?.push((event.tdur ?? event.dur) / 1000);
      countedUntil = event.ts + event.dur;
    }
  }
  return pieces;
}

export const total = (pieces) => pieces.reduce((sum, piece) => sum + piece, 0);

export async function openLargeTown(browser, server, npcCount) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(server.url);
  await page.getByRole("button", { name: "Open", exact: true }).click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Files…").click()]);
  await chooser.setFiles({
    name: "large.json",
    mimeType: "application/json",
    buffer: Buffer.from(largeTown(npcCount)),
  });
  await page.locator('.npc-marker[data-npc="npc-0"]').waitFor();
  return page;
}
