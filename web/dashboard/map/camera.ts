// Which part of the sheet the map shows. It keeps the chosen NPC in view until the user moves it.
import type { BBox } from "rbush";
import { clamp } from "../../views/time.js";
import { boxAround, middleOf, type Point, perAxis, sizeOf } from "./geometry.js";
import type { AreaFrame, Sheet } from "./sheet.js";

/** How far the NPC may stray from the middle, as a share of the panel. Within this the map stays still. */
const SLACK = 0.36;
const GLIDE_MS = 280;

/** Where the chosen NPC is. */
export interface Target {
  point: Point;
  /** Among floor plans, the area that it is in. The view keeps to that, and does not show its neighbours instead. */
  frame?: AreaFrame;
}

export class Camera {
  #zoom = 1;
  #maxZoom = Infinity;
  #isFollowing = true;
  #followedArea: string | undefined;
  /** The point in the middle of the panel, as shares of the sheet. */
  #centre: Point = [0.5, 0.5];
  #panel: Point = [1, 1];
  #sheet: Point = [1, 1];
  /** A move to the target that is under way. */
  #glide: { from: Point; startedAt: number } | undefined;

  constructor(private readonly changed: () => void) {}

  get zoom(): number {
    return this.#zoom;
  }

  get isFollowing(): boolean {
    return this.#isFollowing;
  }

  /** The part of the sheet that is in the panel. */
  get view(): BBox {
    const centre = this.#clamped(this.#centre);
    const middle = perAxis((axis) => centre[axis] * this.#sheet[axis]);
    return boxAround(middle, this.#panel[0] / 2, this.#panel[1] / 2);
  }

  /** What the view was last sent to. At the sheet's edge, that is not in its middle. */
  get focus(): Point {
    return perAxis((axis) => this.#centre[axis] * this.#sheet[axis]);
  }

  setFollowing(isFollowing: boolean): void {
    this.#isFollowing = isFollowing;
    this.#glide = undefined;
    this.changed();
  }

  /** Zooms about the NPC that is followed, or else about the middle. */
  zoomTo(zoom: number): void {
    this.#zoom = clamp(zoom, 1, this.#maxZoom);
    // With the whole town in view, the user has no spot to keep.
    this.setFollowing(this.#isFollowing || this.#zoom === 1);
    // A glide that is already over centres the NPC at the next drawing.
    this.#glide = { from: this.#centre, startedAt: -Infinity };
  }

  /** Zooms about the point that is `offset` pixels from the middle. */
  zoomAbout(factor: number, offset: Point): void {
    const zoom = clamp(this.#zoom * factor, 1, this.#maxZoom);
    const drift = 1 - this.#zoom / zoom;
    const centre = this.#clamped(this.#centre);
    this.#centre = perAxis((axis) => centre[axis] + (offset[axis] * drift) / this.#sheet[axis]);
    this.#zoom = zoom;
    this.setFollowing(zoom === 1);
  }

  /** Puts a point of the sheet in the middle, and stays there. */
  moveTo(point: Point): void {
    if (this.#zoom === 1) return;
    this.#centre = this.#shareOf(point);
    this.setFollowing(false);
  }

  /** Returns a function that slides the sheet by some pixels from where it is now. */
  grab(): (dx: number, dy: number) => void {
    const { minX, minY, maxX, maxY } = this.view;
    return (dx, dy) => {
      this.moveTo([(minX + maxX) / 2 - dx, (minY + maxY) / 2 - dy]);
      this.#centre = this.#clamped(this.#centre);
    };
  }

  /** Call it before each drawing. */
  measure(panel: Point, { size, maxZoom }: Pick<Sheet, "size" | "maxZoom">): void {
    this.#panel = panel;
    this.#sheet = size;
    this.#maxZoom = maxZoom;
  }

  /** Call it after `measure`. Returns true while more frames are needed. */
  track(target: Target | undefined): boolean {
    const isInNewArea = target?.frame?.name !== this.#followedArea;
    this.#followedArea = target?.frame?.name;
    if (!this.#isFollowing || !target) {
      this.#glide = undefined;
      return false;
    }
    const goal = this.#clamped(this.#shareOf(this.#bestCentre(target)));
    const now = performance.now();
    if (isInNewArea || this.#hasStrayed(target.point, goal))
      this.#glide ??= { from: this.#clamped(this.#centre), startedAt: now };
    if (!this.#glide) return false;
    const { from, startedAt } = this.#glide;
    const isInstant = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const remaining = isInstant ? 0 : Math.max(0, 1 - (now - startedAt) / GLIDE_MS);
    this.#centre = perAxis((axis) => goal[axis] + (from[axis] - goal[axis]) * remaining ** 3);
    if (remaining === 0) this.#glide = undefined;
    return remaining > 0;
  }

  #bestCentre({ point, frame }: Target): Point {
    if (!frame) return point;
    return perAxis((axis) => {
      const play = Math.max(0, sizeOf(frame)[axis] - this.#panel[axis]) / 2;
      return clamp(point[axis], middleOf(frame)[axis] - play, middleOf(frame)[axis] + play);
    });
  }

  /** False at the sheet's edge, where moving could bring the target no nearer to the middle. */
  #hasStrayed(target: Point, goal: Point): boolean {
    const centre = this.#clamped(this.#centre);
    return ([0, 1] as const).some(
      (axis) =>
        Math.abs(target[axis] - centre[axis] * this.#sheet[axis]) > SLACK * this.#panel[axis] &&
        Math.abs(goal[axis] - centre[axis]) * this.#sheet[axis] >= 1,
    );
  }

  #shareOf(point: Point): Point {
    return perAxis((axis) => point[axis] / this.#sheet[axis]);
  }

  #clamped(centre: Point): Point {
    return perAxis((axis) => {
      const half = this.#panel[axis] / this.#sheet[axis] / 2;
      return clamp(centre[axis], half, 1 - half);
    });
  }
}
