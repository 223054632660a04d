import { MapView } from "./map.js";

/** The dialog that adds or renames something, as a user works it. */
export class TownForm {
  constructor(readonly town) {
    this.dialog = town.page.locator("dialog.town-form");
  }

  field(label) {
    return this.dialog.getByLabel(label, { exact: true });
  }
  button(name) {
    return this.dialog.getByRole("button", { name, exact: true });
  }
  /** Types into fields, and chooses from menus, by their labels. */
  async fill(values) {
    for (const [label, value] of Object.entries(values)) {
      const field = this.field(label);
      if (await field.evaluate(({ tagName }) => tagName === "SELECT")) await field.selectOption({ label: value });
      else await field.fill(value);
    }
  }
  async send(values = {}) {
    await this.fill(values);
    await this.dialog.locator("button.primary").click();
  }
  async finish(values = {}) {
    await this.send(values);
    await this.dialog.waitFor({ state: "detached" });
    await this.town.settled();
  }
  /** `what` is an item of the Add menu. */
  async add(what, values) {
    await this.town.click("Add", what);
    await this.finish(values);
  }
  /** What is said under a field that was refused. */
  complaintAt(label) {
    return this.dialog.locator(`div:has(> .field > span:text-is("${label}")) > [role=alert]`).innerText();
  }
}

/** The map, while its places can be moved. */
export class EditedMap extends MapView {
  /** Where each place is drawn in the window, by its id. */
  async points() {
    await this.town.settled();
    await this.still();
    return this.view.evaluate((view) => {
      const { description } = view.closest("town-map").replay;
      const matrix = view.querySelector("svg").getScreenCTM();
      // A mark starts at its left, and for a square at its top; its first line or arc then gives its size.
      const marks = view.querySelector(".places").getAttribute("d").split("M").slice(1);
      const middles = marks.map((mark) => {
        const [x, y, size] = mark.split(/[ ahv]/).map(Number);
        const middle = mark.includes("a") ? { x: x + size, y } : { x: x + size / 2, y: y + size / 2 };
        const onScreen = DOMPoint.fromPoint(middle).matrixTransform(matrix);
        return [onScreen.x, onScreen.y];
      });
      const { editor } = view.closest("town-map").state;
      const ids = editor.isHoldingStill
        ? description.places.map(({ locationId }) => locationId)
        : [...view.closest("town-map").layout.points.keys()];
      const isMarked = (id) => description.places.some((place) => place.locationId === id && place.bindingType);
      return Object.fromEntries(ids.filter(isMarked).map((id, index) => [id, middles[index]]));
    });
  }
  /** Presses on a place and moves the pointer, but does not let go. */
  async carry(locationId, dx, dy) {
    const { mouse } = this.town.page;
    const [x, y] = (await this.points())[locationId];
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + dx, y + dy, { steps: 3 });
  }
  async move(locationId, dx, dy) {
    await this.carry(locationId, dx, dy);
    await this.town.page.mouse.up();
    await this.landed();
  }
  landed() {
    return this.view.locator(".ghost").waitFor({ state: "detached" });
  }
}

/** The lines of the downloaded file that the original lacks, commas at their ends aside. */
export async function addedLines(town, original) {
  const linesOf = (text) => text.split("\n").map((line) => line.trim().replace(/,$/, ""));
  const known = new Set(linesOf(original));
  await town.settled();
  return linesOf((await town.download()).text).filter((line) => !known.has(line));
}
