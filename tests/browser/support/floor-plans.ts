import { MapView } from "./map.js";

const place = (locationId, area, position, more = {}) => ({
  locationId,
  bindingType: "Custom",
  area,
  position,
  ...more,
});
const visit = (start, locationId) => ({ start, activity: "Work", locationId });
/** As in leg("Quay", "1,1 3,1"). */
const leg = (area, points) => ({ area, points: points.split(" ").map((point) => point.split(",").map(Number)) });

export const QUAY = ["########+#", "#........#", "#.######.#", "#........#", "#####  ###"];

/**
 * Nell walks a tile a minute: up to the loft at 08:00, back at 12:00, and over a causeway that has no plan at 14:00.
 * Osk has routes with no path.
 */
export function harbour(more = {}) {
  return {
    floorPlans: [
      { area: "Quay", rows: QUAY },
      { area: "Loft", rows: ["#####", "#...#", "#...#", "#+###"] },
      { area: "Moor", rows: Array.from({ length: 140 }, (_, y) => (y % 7 ? "..#." : "....").repeat(50)) },
    ],
    locations: [
      place("nets", "Quay", [1, 3]),
      place("boats", "Quay", [5, 3]),
      place("bed", "Loft", [3, 1]),
      place("cairn", "Moor", [160, 130], { capacity: 1 }),
      place("stall", "Market", [4, 4]),
    ],
    routes: [
      { from: "nets", to: "bed", minutes: 14, path: [leg("Quay", "1,3 1,1 8,1 8,0"), leg("Loft", "1,3 1,1 3,1")] },
      {
        from: "nets",
        to: "cairn",
        minutes: 25,
        path: [leg("Quay", "1,3 6,3"), leg("Causeway", "0,0 10,0"), leg("Moor", "150,130 160,130")],
      },
      { from: "boats", to: "nets", minutes: 4 },
      { from: "boats", to: "stall", minutes: 10 },
    ],
    npcs: {
      nell: [visit("00:00", "nets"), visit("08:00", "bed"), visit("12:00", "nets"), visit("14:00", "cairn")],
      osk: [visit("00:00", "stall"), visit("09:00", "boats"), visit("10:00", "nets"), visit("11:00", "boats")],
    },
    ...more,
  };
}

const layer = (name, tiles) =>
  `<layer name="${name}" width="5" height="3"><data encoding="csv">${tiles}</data></layer>`;

/** A Stardew mod. Nell sets off round the table at 09:00, and on Sundays is sent off the map. */
export const HUT_MOD = {
  "Hut/content.json": {
    Format: "2.0.0",
    Changes: [
      { Action: "Load", Target: "Maps/Wren_Hut", FromFile: "hut.tmx" },
      {
        Action: "EditData",
        Target: "Data/Locations",
        Entries: { Wren_Hut: { CreateOnLoad: { MapPath: "Maps/Wren_Hut" } } },
      },
      { Action: "Load", Target: "Characters/schedules/Nell", FromFile: "nell.json" },
    ],
  },
  "Hut/nell.json": { spring: "0 Wren_Hut 0 2 2/900 Wren_Hut 4 2 2", Sun: "0 Wren_Hut 0 2 2/900 Wren_Hut 6 1 2" },
  "Hut/hut.tmx": `<map orientation="orthogonal" width="5" height="3" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="wood" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
    ${layer("Back", Array(15).fill(1))} ${layer("Buildings", "0,0,0,0,0, 0,1,1,1,0, 0,1,1,1,0")}
  </map>`,
};

/** A map with floor plans, read in tiles. */
export class PlanMap extends MapView {
  plan(area) {
    return this.view.locator(`.floor-plan[data-area="${area}"]`);
  }
  async showArea(label) {
    await this.town.field("Area").selectOption({ label });
    await this.still();
  }
  shownArea() {
    return this.town.text(".area-bar option:checked");
  }

  /** Where the middle of a tile is in the window. */
  async pointOf(area, x, y) {
    await this.still();
    return this.plan(area).evaluate(
      (plan, tile) => {
        const { x, y } = DOMPoint.fromPoint(tile).matrixTransform(plan.getScreenCTM());
        return [x, y];
      },
      { x: x + 0.5, y: y + 0.5 },
    );
  }
  async tileSize(area) {
    return (await this.pointOf(area, 1, 0))[0] - (await this.pointOf(area, 0, 0))[0];
  }
  /** The position on a plan of an element's middle, as in "3,1". */
  async positionOf(element, area) {
    const [[left, top], size] = [await this.pointOf(area, 0, 0), await this.tileSize(area)];
    const { x, y, width, height } = await element.boundingBox();
    return [x + width / 2 - left, y + height / 2 - top].map((pixels) => Math.round((pixels / size) * 5) / 5).join();
  }
  npcAt(npcId, area) {
    return this.positionOf(this.view.locator(`[data-npc="${npcId}"] circle`).first(), area);
  }
  async isFaded(npcId) {
    const marker = this.view.locator(`[data-npc="${npcId}"]`);
    return (await marker.evaluate((element) => getComputedStyle(element).opacity)) !== "1";
  }

  /** A plan's rows, as they are painted. */
  paintedRows(area, width, height) {
    return this.plan(area).evaluate(
      (plan, [width, height]) => {
        const isIn = (kind, x, y) =>
          [...plan.querySelectorAll(kind)].some((path) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)));
        const kinds = Object.entries({ "#": ".wall", ".": ".floor", "+": ".warp" });
        const tileAt = (x, y) => kinds.find(([, kind]) => isIn(kind, x, y))?.[0] ?? " ";
        return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => tileAt(x, y)).join(""));
      },
      [width, height],
    );
  }
  marks() {
    return this.town.page.getByRole("group", { name: "Faults on the map" }).getByRole("img");
  }
}
