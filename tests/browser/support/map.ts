/** The dashboard's map, as a user sees and works it. */
export class MapView {
  constructor(readonly town) {
    this.view = town.page.getByRole("img", { name: /^Map of the town/ });
  }

  /** Waits until the map is drawn, and has stopped gliding. */
  still() {
    return this.view.and(this.town.page.locator(":not([aria-busy=true])")).waitFor();
  }
  async zoomIn(times) {
    await this.town.click(...Array(times).fill("Zoom the map in"));
    await this.still();
  }
  async drag(dx, dy) {
    const { mouse } = this.town.page;
    const { x, y, width, height } = await this.view.boundingBox();
    await mouse.move(x + width / 2, y + height / 2);
    await mouse.down();
    await mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 2 });
    await mouse.up();
  }

  /** Each piece of text that can be seen, with its box measured from the map's corner. */
  async texts(selector = "text") {
    await this.still();
    return this.view.evaluate((view, selector) => {
      const frame = view.getBoundingClientRect();
      return [...view.querySelectorAll(selector)].flatMap((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const [left, top] = [x - frame.x, y - frame.y];
        const isSeen = width > 0 && left + width > 0 && left < frame.width && top + height > 0 && top < frame.height;
        return isSeen ? [{ text: element.textContent, left, top, right: left + width, bottom: top + height }] : [];
      });
    }, selector);
  }
  async overprints() {
    const texts = await this.texts();
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
    return texts.flatMap((a, index) =>
      texts.slice(0, index).flatMap((b) => (overlap(a, b) ? [`${a.text} over ${b.text}`] : [])),
    );
  }
  async shows(npcId) {
    return (await this.texts(`[data-npc="${npcId}"] text`)).length === 1;
  }
  /** Where the map stands: it changes when the map pans or zooms, and not when NPCs move. */
  async roadsBox() {
    await this.still();
    return this.view.locator(".roads").boundingBox();
  }
  listed() {
    return this.town.texts("map-roster li b");
  }
}
