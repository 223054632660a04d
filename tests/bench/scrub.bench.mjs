// Scrubs and types in the dashboard with 1,000 NPCs. Fails unless 95% of scrubbing frames take at most 16 ms of script.
import { launch, serve } from "../browser/support/chromium.mjs";
import { largeTown } from "../browser/support/large-town.mjs";

const NPCS = 1000;
const FRAMES = 200;
const BUDGET_MS = 16;
// The page draws in microtasks, which Chromium's own figure for script time leaves out.
const SCRIPT_EVENTS = ["EventDispatch", "FunctionCall", "RunMicrotasks", "TimerFire", "FireAnimationFrame"];
const TYPED = "A thousand people live here. ";

function report(name, times) {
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
async function trace(page, inputs, act) {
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

const [browser, server] = await Promise.all([launch(), serve()]);
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(server.url);
  await page.getByRole("button", { name: "Open", exact: true }).click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Files…").click()]);
  await chooser.setFiles({ name: "large.json", mimeType: "application/json", buffer: Buffer.from(largeTown(NPCS)) });
  await page.locator('.npc-marker[data-npc="npc-0"]').waitFor();

  const { x, y, width } = await page.getByRole("slider").boundingBox();
  await page.mouse.move(x + 1, y + 10);
  await page.mouse.down();
  const stops = Array.from({ length: FRAMES }, (_, frame) => x + (width * (frame + 1)) / FRAMES);
  const scrubbing = await trace(page, stops, (stop) => page.mouse.move(stop, y + 10));
  await page.mouse.up();
  if ((await page.getByRole("timer").innerText()) < "23:50")
    throw new Error("The playhead did not follow the pointer.");

  await page.getByRole("tab", { name: "Source" }).click();
  await page.getByText('"Large town"').click();
  const typing = await trace(page, TYPED.repeat(2), (letter) =>
    page.keyboard.type(letter, { delay: letter === " " ? 300 : 0 }),
  );

  const slowest = report(
    `Scrubbing ${NPCS} NPCs, script time a frame`,
    scrubbing.map((pieces) => pieces.reduce((sum, piece) => sum + piece, 0)),
  );
  report(
    `Typing with ${NPCS} NPCs, longest run of script after a key`,
    typing.map((pieces) => Math.max(...pieces)),
  );
  if (slowest > BUDGET_MS) process.exitCode = 1;
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
