import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./chromium.mjs";

/** A town with a story, a patrol, seats, a route that closes, and NPCs who go away. */
export const WEND = readFileSync(join(ROOT, "tests/fixtures/browser/wend.jsonc"), "utf8");
export const files = { "wend.json": WEND };

/** The first line of each tooltip in a lane. */
export async function barsOf(town, name, selector = ".bar") {
  await town.settled();
  return town
    .lane(name)
    .locator(selector)
    .evaluateAll((bars) => bars.map((bar) => bar.title.split("\n")[0]));
}
