// Drags a block in the dashboard with 300 NPCs. Fails unless 95% of the drag's frames take at most 16 ms of script.
import { loadavg } from "node:os";
import { launch, serve } from "../browser/support/chromium.mjs";
import { BUDGET_MS, openLargeTown, report, total, trace } from "./frames.mjs";

const NPCS = 300;
const FRAMES = 300;
/** The pointer goes to and fro by this many five-minute steps, and takes one in every frame. */
const SWING = 30;

const [browser, server] = await Promise.all([launch(), serve()]);
try {
  const page = await openLargeTown(browser, server, NPCS);
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  const lane = page.locator(".row").first();
  const block = await lane.getByRole("button", { name: /^Eat/ }).boundingBox();
  const step = ((await page.getByRole("slider").boundingBox()).width * 5) / 1440;
  const [x, y] = [block.x + block.width / 2, block.y + block.height / 2];
  await page.evaluate(() => {
    globalThis.replays = new Set();
    const timeline = document.querySelector("town-clock-timeline");
    timeline.addController({ hostUpdated: () => globalThis.replays.add(timeline.replay) });
  });

  await page.mouse.move(x, y);
  await page.mouse.down();
  const stops = Array.from({ length: FRAMES }, (_, frame) => 1 + Math.abs(((frame + SWING) % (2 * SWING)) - SWING));
  const frames = await trace(page, stops, (steps) => page.mouse.move(x + steps * step, y));
  const replays = await page.evaluate(() => globalThis.replays.size - 1);
  await page.mouse.up();
  await page.getByText(/Eat block is now 08:40–12:10/).waitFor();
  if (replays < 2) throw new Error("The day did not replay during the drag.");

  const slowest = report(`Dragging a block among ${NPCS} NPCs, script time a frame`, frames.map(total));
  console.log(
    `The day replayed ${replays} times in ${FRAMES} frames. The load average was ${loadavg()[0].toFixed(1)}.`,
  );
  if (slowest > BUDGET_MS) process.exitCode = 1;
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
