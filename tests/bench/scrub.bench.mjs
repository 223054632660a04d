// Scrubs and types in the dashboard with 1,000 NPCs. Fails unless 95% of scrubbing frames take at most 16 ms of script.
import { launch, serve } from "../browser/support/chromium.mjs";
import { BUDGET_MS, openLargeTown, report, total, trace } from "./frames.mjs";

const NPCS = 1000;
const FRAMES = 200;
const TYPED = "A thousand people live here. ";

const [browser, server] = await Promise.all([launch(), serve()]);
try {
  const page = await openLargeTown(browser, server, NPCS);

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

  const slowest = report(`Scrubbing ${NPCS} NPCs, script time a frame`, scrubbing.map(total));
  report(
    `Typing with ${NPCS} NPCs, longest run of script after a key`,
    typing.map((pieces) => Math.max(...pieces)),
  );
  if (slowest > BUDGET_MS) process.exitCode = 1;
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
