// Finds room for the names of areas and places. A name with no room is left out at this zoom, so none overprints.
import RBush, { type BBox } from "rbush";
import type { TextMeter } from "../../views/text-meter.js";
import { clamp } from "../../views/time.js";
import { boxAround, type Point } from "./geometry.js";
import { type AreaFrame, type Sheet, type Site, TITLE_HEIGHT } from "./sheet.js";

export interface Label extends BBox {
  text: string;
  /** The middle of the text. */
  point: Point;
  /** Null for an area's name. */
  locationId: string | null;
}

/** The clear space at each end of a name. */
const PADDING = 2;
/** In pixels. A name is cut to the first of these at which it fits. */
const WIDTHS = [170, 90, 64, 44];
/** Below the place, and then above it. */
const SIDES = [1, -1];
/** With more places than this in view, almost none has room for a name, and trying is slow. */
const MAX_LABELLED_SITES = 500;

export class Labels {
  /** The places' names so far. Each is placed when it first comes into view, and then stays put as the map pans. */
  readonly #placed = new RBush<Label>();
  readonly #tried = new Set<Site>();
  /** The areas' names where they rest. */
  readonly #titles = new RBush<Label>();

  constructor(
    private readonly sheet: Sheet,
    private readonly placeMeter: TextMeter,
    private readonly areaMeter: TextMeter,
  ) {
    this.#titles.load(this.#titlesIn(sheet.bounds).all());
  }

  within(view: BBox): RBush<Label> {
    const sites = this.sheet.sites.search(view).filter(({ locationId }) => this.sheet.detailOf(locationId) === "name");
    if (sites.length <= MAX_LABELLED_SITES) this.#place(sites.filter((site) => !this.#tried.has(site)));
    const labels = this.#titlesIn(view);
    return labels.load(this.#placed.search(view).filter((label) => !labels.collides(label)));
  }

  #titlesIn(view: BBox): RBush<Label> {
    const titles = new RBush<Label>();
    for (const frame of this.sheet.frames) {
      const title = frame.hasTitle && this.#title(frame, view);
      if (title && !titles.collides(title)) titles.insert(title);
    }
    return titles;
  }

  /** In the corner of the part of the frame that is in view, so that one can tell the area from inside it. */
  #title(frame: AreaFrame, view: BBox): Label | undefined {
    const [left, top] = [Math.max(frame.minX, view.minX) + 4, Math.max(frame.minY, view.minY) + 1];
    const room = Math.min(frame.maxX, view.maxX) - left - PADDING;
    if (room <= 0 || Math.min(frame.maxY, view.maxY) - top < TITLE_HEIGHT) return;
    const name = this.sheet.replay.withoutPrefix(frame.name);
    // A name that must be cut has no room for an ellipsis at each end.
    const text = this.areaMeter.width(name) <= room ? name : this.areaMeter.fit(name.replace(/^…/, ""), room);
    if (!text) return;
    const halfWidth = this.areaMeter.width(text) / 2;
    const point: Point = [left + halfWidth, top + this.areaMeter.height / 2];
    return { text, point, locationId: null, ...boxAround(point, halfWidth + PADDING, this.areaMeter.height / 2) };
  }

  /** Every place gets a try at the best position before any takes a worse one. */
  #place(sites: Site[]): void {
    for (const site of sites) this.#tried.add(site);
    let waiting = sites.sort((a, b) => a.point[1] - b.point[1] || a.point[0] - b.point[0]);
    for (const width of WIDTHS) {
      for (const side of SIDES) waiting = waiting.filter((site) => !this.#tryToPlace(site, width, side));
    }
  }

  #tryToPlace({ locationId, point: [x, y] }: Site, maxWidth: number, side: number): boolean {
    const { sheet, placeMeter } = this;
    const text = placeMeter.fit(this.#ownName(locationId), maxWidth);
    const [halfWidth, halfHeight] = [placeMeter.width(text) / 2 + PADDING, placeMeter.height / 2];
    const point: Point = [
      clamp(x, halfWidth, sheet.size[0] - halfWidth),
      y + side * (sheet.markerRadius + 1 + halfHeight),
    ];
    const label = { text, point, locationId, ...boxAround(point, halfWidth, halfHeight) };
    const isOnSheet = label.minY >= 0 && label.maxY <= sheet.size[1];
    if (!isOnSheet || [sheet.sites, this.#titles, this.#placed].some((taken) => taken.collides(label))) return false;
    this.#placed.insert(label);
    return true;
  }

  /** Without the area's name, which its frame shows. */
  #ownName(locationId: string): string {
    const { replay } = this.sheet;
    const name = replay.placeName(locationId);
    const area = replay.withoutPrefix(replay.places.get(locationId)?.area ?? "");
    return area && name.startsWith(`${area} `) ? name.slice(area.length + 1) : name;
  }
}
