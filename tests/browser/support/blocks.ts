// Editing blocks, as a user does it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./chromium.mjs";
import { Dashboard, useDashboard } from "./dashboard.js";

export const FENWICK = readFileSync(join(ROOT, "tests/fixtures/browser/fenwick.jsonc"), "utf8");

export class EditedTown extends Dashboard {
  async settled() {
    await this.page.locator("main[aria-busy=false] .timeline-panel[aria-busy=false]").waitFor();
  }
  async startEditing() {
    await this.click("Edit");
    await this.settled();
  }
  /** The last on the lane whose label starts so. */
  block(name, label) {
    return this.lane(name).locator(`.blocks > [aria-label^="${label}"]`).last();
  }
  /** The labels of a lane's blocks and gaps, as they are drawn now. */
  drawn(name) {
    return this.lane(name)
      .locator(".blocks > button")
      .evaluateAll((all) => all.map((button) => button.ariaLabel.split(". ")[0]));
  }
  async blocks(name) {
    await this.settled();
    return this.drawn(name);
  }
  /** The times of what the NPC really does, walks aside. */
  stays(name) {
    return this.lane(name)
      .locator(".bar.stay")
      .evaluateAll((bars) => bars.map((bar) => bar.title.split(" ")[0]));
  }
  async focused() {
    await this.settled();
    return this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.title);
  }
  async select(name, label) {
    await this.block(name, label).click();
    await this.page.locator(".block-form").waitFor();
  }
  async pointOn(name, time, nudge = 0) {
    await this.lane(name).scrollIntoViewIfNeeded();
    const { y, height } = await this.lane(name).locator(".blocks").boundingBox();
    return { x: (await this.xOf(time)) + nudge, y: y + height / 2 };
  }
  /** Leaves the button down. `nudge` is in pixels, to take an edge from one side. */
  async hold(name, from, to, nudge = 0) {
    const [start, end] = [await this.pointOn(name, from, nudge), await this.pointOn(name, to, nudge)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
  }
  async drag(name, from, to, nudge = 0) {
    await this.hold(name, from, to, nudge);
    await this.page.mouse.up();
  }
  async answer(label) {
    await this.page.getByRole("dialog").getByRole("button", { name: label }).click();
  }
  /** The lines of the downloaded file that the original lacks. */
  async newLines(original = FENWICK) {
    await this.settled();
    const known = new Set(original.split("\n"));
    const { text } = await this.download();
    return text.split("\n").flatMap((line) => (known.has(line) ? [] : line.trim()));
  }
}

/** Opens Fenwick, or other `files`, with editing on unless `isEditing` is false. */
export function useEditedTown() {
  const open = useDashboard();
  return async ({ scenario, isEditing = true, files = { "fenwick.json": FENWICK }, ...options } = {}) => {
    const town = new EditedTown((await open({ files, ...options })).page);
    if (scenario) await town.play(scenario);
    if (isEditing) await town.startEditing();
    return town;
  };
}
