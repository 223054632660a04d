// Changes a town from its map, while editing is on. A place that is carried is only a ghost until it is dropped.
import type { Description, MovePlace } from "../../../wasm/api/index.js";
import type { DragListener } from "../../views/drag.js";
import { pluralize } from "../../views/labels.js";
import type { Replay } from "../../views/replay.js";
import { showsBlocks } from "../day/blocks/edit-toggle.js";
import { askForPlace } from "../forms/place-form.js";
import { askForRename } from "../forms/rename-form.js";
import { askForRoute } from "../forms/route-form.js";
import { memo } from "../state/memo.js";
import { redraw } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { announce, editTown } from "../state/town-edits.js";
import { contains, nearest, type Point, perAxis } from "./geometry.js";
import { heldLayout } from "./held-layout.js";
import type { Layout } from "./layout.js";
import { moveNews } from "./move-news.js";
import { handleAt, type Scene } from "./pointing.js";
import { scaleIn } from "./scale.js";
import type { Sheet } from "./sheet.js";

/** How many pixels a place may be off, for the sake of a rounder number: one that is carried, and one that stays. */
const [SNAP, PIN_SNAP] = [3, 1];
/** How far an arrow key moves a place, in pixels. */
const KEY_STEP = 10;

export interface Carried {
  locationId: string;
  area: string | null;
  position: Point;
  /** Once `dropped`, it waits for the town to be played again. */
  by: "pointer" | "keys" | "dropped";
  hasMoved: boolean;
}

/** Gives each place that shares a scale with `area`, and has no position, the one at which it is drawn. */
function pinsFor(sheet: Sheet, { places }: Description, area: string | null): MovePlace[] {
  // A floor plan keeps its scale, whatever is on it.
  if (sheet.planOf(area)) return [];
  return places.flatMap(({ locationId, position, area: own }) => {
    const point = sheet.points.get(locationId);
    if (position || !point || scaleIn(sheet.layout, own) !== scaleIn(sheet.layout, area)) return [];
    return [{ kind: "movePlace", locationId, position: sheet.positionAt(point, own, PIN_SNAP) }];
  });
}

export class PlaceEditor {
  carried: Carried | null = null;
  /** A route that is being drawn. */
  link: { from: string; end: Point } | null = null;
  #held: Layout | null = null;
  #drops = Promise.resolve();
  #renamed: { from: string; to: string } | undefined;
  readonly #heldLayout = memo(heldLayout);
  readonly #fits = memo((sheet: Sheet) => [...sheet.points.values()].every((point) => contains(sheet.bounds, point)));

  constructor(private readonly session: Session) {}

  /** Only while the Edit button shows as pressed. */
  get isOn(): boolean {
    return showsBlocks(this.session) && this.session.content.kind === "contract";
  }

  get isHoldingStill(): boolean {
    return this.isOn && this.#held !== null;
  }

  get isCarriedByKeys(): boolean {
    return this.carried?.by === "keys";
  }

  refit(): void {
    this.#held = null;
    this.putBack();
  }

  /** Has `draw` use the layout that is held, for as long as that shows every place; or else the fitted one. */
  drawn<Drawing extends { sheet: Sheet }>(replay: Replay, fitted: Layout, draw: (layout: Layout) => Drawing): Drawing {
    const held = this.isOn && this.#held && this.#heldLayout(this.#held, replay.description.places);
    const drawing = held && draw(held);
    if (drawing && this.#fits(drawing.sheet)) return drawing;
    if (this.#held || (this.carried && !this.isOn)) this.refit();
    return draw(fitted);
  }

  #carry(sheet: Sheet, locationId: string, point: Point, by: Carried["by"], hasMoved = true): void {
    const area = sheet.replay.places.get(locationId)?.area ?? null;
    this.carried = {
      locationId,
      area,
      position: sheet.positionAt(point, area, hasMoved ? SNAP : PIN_SNAP),
      by,
      hasMoved,
    };
    redraw();
  }

  dragPlace(sheet: Sheet, locationId: string): DragListener {
    const [x, y] = sheet.points.get(locationId) as Point;
    return {
      move: (dx, dy) => this.#carry(sheet, locationId, [x + dx, y + dy], "pointer"),
      end: (outcome) => (outcome === "dragged" ? this.drop(sheet) : this.carried?.by === "pointer" && this.putBack()),
    };
  }

  pickUp(sheet: Sheet, locationId: string): void {
    const point = sheet.points.get(locationId);
    if (point) this.#carry(sheet, locationId, point, "keys", false);
  }

  /** Returns where the place then is. On a floor plan, a step is a tile. */
  nudge(sheet: Sheet, steps: Point): Point | undefined {
    if (!this.carried) return;
    const { locationId, area, position } = this.carried;
    const from = sheet.pointOf(position, area);
    const step = sheet.planOf(area)?.tileSize ?? KEY_STEP;
    const point = perAxis((axis) => from[axis] + steps[axis] * step);
    this.#carry(sheet, locationId, point, "keys");
    return point;
  }

  putBack(): void {
    this.carried = null;
    redraw();
  }

  drop(sheet: Sheet): void {
    const { carried } = this;
    if (!carried?.hasMoved) {
      this.putBack();
      return;
    }
    carried.by = "dropped";
    this.#held ??= sheet.layout;
    // Each waits for the one before, which may give the other places their positions.
    this.#drops = this.#drops.then(() => this.#write(sheet, carried));
    redraw();
  }

  async #write(sheet: Sheet, carried: Carried): Promise<void> {
    const { session } = this;
    const { locationId, area, position } = carried;
    const played = (): Promise<Replay> => new Promise((resolve) => session.whenPlayed(resolve));
    const before = await played();
    const needsPins = !before.places.get(locationId)?.position;
    const pins = needsPins
      ? pinsFor(sheet, before.description, area).filter((pin) => pin.locationId !== locationId)
      : [];
    const move: MovePlace = { kind: "movePlace", locationId, position };
    const outcome = await editTown(session, `Move ${before.placeName(locationId)}`, [move, ...pins]);
    if (outcome.complaint && pins.length > 0)
      outcome.complaint.message = `This move needs positions for ${pluralize(pins.length, "other place")} too. ${outcome.complaint.message}`;
    const { content } = session;
    const after = await played();
    if (this.carried === carried) this.putBack();
    if (session.content === content)
      announce(session, moveNews(before.description, after, locationId, pins.length), outcome);
  }

  dragRoute(scene: Scene, from: string, [x, y]: Point): DragListener {
    return {
      move: (dx, dy) => {
        this.link = { from, end: [x + dx, y + dy] };
        redraw();
      },
      end: (outcome) => {
        const to = outcome === "dragged" && this.link ? handleAt(scene, this.link.end) : undefined;
        this.link = null;
        redraw();
        if (to !== undefined && to !== from) this.addRoute(from, to);
      },
    };
  }

  addRoute(from: string, to?: string): void {
    askForRoute(this.session, from, to);
  }

  addPlaceAt(sheet: Sheet, point: Point): void {
    const area = sheet.areaAt(point);
    // Between tiles there is no map to put it on.
    if (!scaleIn(sheet.layout, area)) return;
    const all = [...sheet.points].map(([locationId, own]) => ({ locationId, point: own }));
    const onPlan = sheet.planOf(area) ? all.filter(({ locationId }) => sheet.areaOf(locationId) === area) : [];
    const places = onPlan.length > 0 ? onPlan : all;
    this.#held ??= sheet.layout;
    askForPlace(this.session, {
      area: area ?? undefined,
      position: sheet.positionAt(point, area, SNAP),
      nearestId: nearest(places, point)?.locationId,
      pinsFor: (town) => pinsFor(sheet, town, area),
    });
  }

  rename(from: string): void {
    void askForRename(this.session, { of: "place", id: from }, (to) => {
      this.#renamed = { from, to };
    });
  }

  /** What a place that is gone was renamed to from here, or was called before that was undone. */
  newIdOf(locationId: string): string | undefined {
    const { from, to } = this.#renamed ?? {};
    if (locationId === from) return to;
    return locationId === to ? from : undefined;
  }
}
