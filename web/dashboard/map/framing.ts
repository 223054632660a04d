// Brings an area of a town with floor plans into view, or one of its tiles.
import type { Tile } from "../../../wasm/api/index.js";
import type { Camera } from "./camera.js";
import { contains, grown, middleOf, type Point, perAxis, sizeOf } from "./geometry.js";
import type { AreaFrame, Sheet } from "./sheet.js";

/** The pixels that are left around an area that fills the panel. */
const SURROUND = 12;
/** The side of a tile, in pixels, when the map goes to one; and the least at which it shows the whole area instead. */
const [READABLE_TILE_SIZE, MIN_TILE_SIZE] = [12, 7];
/** A tile that is nearer than this to the edge of the panel does not count as in view. */
const EDGE = 40;
/** An area that would grow by less than this counts as in view. */
const MIN_GROWTH = 1.2;

export class Framing {
  constructor(
    private readonly camera: Camera,
    private readonly panel: Point,
    /** Gives the sheet for the camera's zoom. */
    private readonly sheetNow: () => Sheet,
  ) {}

  isStillSmall(frame: AreaFrame): boolean {
    return Math.min(this.#zoomToFit(frame), this.sheetNow().maxZoom) > MIN_GROWTH * this.camera.zoom;
  }

  /** With none, the whole town. */
  showArea(frame: AreaFrame | undefined): void {
    const index = this.sheetNow().frames.findIndex(({ name }) => name === frame?.name);
    const { frames, bounds } = this.#zoomTo(frame ? this.#zoomToFit(frame) : 1);
    this.camera.moveTo(middleOf(frames[index] ?? bounds));
  }

  /** Shows as much of the tile's area as leaves the tiles large enough to count. */
  showTile({ area, x, y }: Tile): void {
    const sheet = this.sheetNow();
    this.camera.measure(this.panel, sheet);
    const plan = sheet.plans.get(area);
    if (!plan) return;
    const frame = sheet.frameAt(middleOf(plan.room)) as AreaFrame;
    const zoomFor = (tileSize: number): number => (this.camera.zoom * tileSize) / plan.tileSize;
    const { view } = this.camera;
    if (plan.tileSize >= READABLE_TILE_SIZE && contains(grown(view, -EDGE), plan.pointOf([x, y])))
      this.camera.setFollowing(false);
    else if (this.#zoomToFit(frame) >= zoomFor(MIN_TILE_SIZE)) this.showArea(frame);
    else this.camera.moveTo(this.#zoomTo(zoomFor(READABLE_TILE_SIZE)).pointOf([x, y], area));
  }

  #zoomToFit(frame: AreaFrame): number {
    return this.camera.zoom * Math.min(...perAxis((axis) => (this.panel[axis] - SURROUND) / sizeOf(frame)[axis]));
  }

  #zoomTo(zoom: number): Sheet {
    const { camera, panel } = this;
    camera.measure(panel, this.sheetNow());
    camera.zoomTo(zoom);
    const sheet = this.sheetNow();
    camera.measure(panel, sheet);
    return sheet;
  }
}
