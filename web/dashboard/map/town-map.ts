// The <town-map> element: draws the part of the town that the camera shows, and handles the pointer and the keys.
import { html, nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { type DragListener, followDrag } from "../../views/drag.js";
import { MeasuredElement } from "../../views/measured-element.js";
import type { Replay } from "../../views/replay.js";
import { TextMeter } from "../../views/text-meter.js";
import { clamp } from "../../views/time.js";
import { memo } from "../state/memo.js";
import { setState } from "../state/redraw.js";
import { closedRoutes, closuresAt, closuresText } from "./closed-routes.js";
import { Crowds, pointOf } from "./crowds.js";
import { EDIT_BAR_HEIGHT, editBar, ghost, placeActions } from "./edit-layer.js";
import { contains, grown, type Point } from "./geometry.js";
import { Labels } from "./labels.js";
import type { Layout } from "./layout.js";
import { type Listing, listedPlace, type MapState } from "./map-state.js";
import { npcMarkers, routePoints } from "./npc-markers.js";
import { handleAt, type Scene, targetAt, tooltipAt } from "./pointing.js";
import "./roster.js";
import type { Roster } from "./roster.js";
import { Sheet } from "./sheet.js";
import { ground, labelText, placeMarks } from "./static-layer.js";

const KEY_PAN = 40;
/** How far an arrow key moves a place, in pixels; and with Shift. */
const [KEY_STEP, LONG_KEY_STEP] = [10, 50];
const PAN_DIRECTIONS: Record<string, Point> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ROSTER_WIDTH = 220;
/** In a narrower panel, the roster is under the map. */
const MIN_WIDTH_FOR_SIDE_ROSTER = 500;

/** All that a sheet is made from. It stays the same while a block is dragged, so no replay lays the names out again. */
const groundOf = memo(({ description: { places, routes }, npcIds }: Replay) =>
  JSON.stringify([places, routes, npcIds.length]),
);

export class TownMap extends MeasuredElement {
  static override properties = {
    replay: { attribute: false },
    layout: { attribute: false },
    position: { attribute: false },
    npcId: { attribute: false },
    choose: { attribute: false },
    // It is changed in place.
    state: { attribute: false, hasChanged: () => true },
  };

  declare replay: Replay;
  declare layout: Layout;
  declare position: number;
  declare npcId: string | null;
  declare choose: (npcId: string) => void;
  declare state: MapState;

  #scene: Scene | undefined;
  #nextFrame = 0;
  #listing: Listing | null | undefined;

  /** The sizes are those in stage.css. */
  readonly #meters = memo(() => ({
    place: new TextMeter(this, "10.5px"),
    area: new TextMeter(this, "500 9.5px"),
    marker: new TextMeter(this, "650 9px"),
  }));

  readonly #atZoom = memo((_ground: string, layout: Layout, width: number, height: number, zoom: number) => {
    const sheet = new Sheet(this.replay, layout, [width, height], zoom);
    const { place, area } = this.#meters();
    return { sheet, allLabels: new Labels(sheet, place, area) };
  });

  readonly #labelsInView = memo((labels: Labels, minX: number, minY: number, maxX: number, maxY: number) =>
    labels.within({ minX, minY, maxX, maxY }),
  );

  get #frameHeight(): number {
    return this.height - (this.state.editor.isOn ? EDIT_BAR_HEIGHT : 0);
  }

  /** The room that the roster leaves for the map. */
  get #panel(): Point {
    const [width, height] = [this.width, this.#frameHeight];
    if (!this.state.listing) return [width, height];
    return width < MIN_WIDTH_FOR_SIDE_ROSTER ? [width, Math.round(height / 2)] : [width - ROSTER_WIDTH, height];
  }

  #sheetPoint({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.getBoundingClientRect();
    const { minX, minY } = this.state.camera.view;
    return [minX + clientX - left, minY + clientY - top];
  }

  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { left, top } = this.getBoundingClientRect();
    const [width, height] = this.#panel;
    const offset: Point = [event.clientX - left - width / 2, event.clientY - top - height / 2];
    this.state.camera.zoomAbout(2 ** clamp(-event.deltaY / 100, -0.5, 0.5), offset);
  }

  #hover(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!this.#scene) return;
    const point = this.#sheetPoint(event);
    event.currentTarget.title = tooltipAt(this.#scene, point);
    event.currentTarget.toggleAttribute("data-on-target", targetAt(this.#scene, point) !== undefined);
    event.currentTarget.toggleAttribute("data-on-handle", this.#handleAt(point) !== undefined);
  }

  #handleAt(point: Point): string | undefined {
    return this.#scene && this.state.editor.isOn ? handleAt(this.#scene, point) : undefined;
  }

  #press(press: PointerEvent): void {
    const scene = this.#scene;
    if (!scene) return;
    const { camera, editor } = this.state;
    const point = this.#sheetPoint(press);
    const held = this.#handleAt(point);
    const target = targetAt(scene, point) ?? (held === undefined ? undefined : { locationId: held });
    let drag: DragListener = { move: camera.grab() };
    if (held !== undefined)
      drag = press.shiftKey ? editor.dragRoute(scene, held, point) : editor.dragPlace(scene.sheet, held);
    followDrag(press, {
      move: drag.move,
      end: (outcome) => {
        drag.end?.(outcome);
        if (outcome !== "clicked" || !target) return;
        if ("npcId" in target) this.choose(target.npcId);
        else setState(this.state, { listing: target });
      },
    });
  }

  #doubleClick(event: MouseEvent): void {
    const [scene, point] = [this.#scene, this.#sheetPoint(event)];
    if (scene && this.state.editor.isOn && !targetAt(scene, point) && this.#handleAt(point) === undefined)
      this.state.editor.addPlaceAt(scene.sheet, point);
  }

  /** Hands the arrow keys to a place, until it is dropped or put back. */
  readonly #pickUp = async (locationId: string): Promise<void> => {
    if (!this.#scene) return;
    this.state.editor.pickUp(this.#scene.sheet, locationId);
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>(".map-view")?.focus();
  };

  #carryKey(event: KeyboardEvent, sheet: Sheet): void {
    const { camera, editor } = this.state;
    const direction = PAN_DIRECTIONS[event.key];
    if (direction) {
      const step = -(event.shiftKey ? LONG_KEY_STEP : KEY_STEP);
      const point = editor.nudge(sheet, [direction[0] * step, direction[1] * step]);
      if (point && !contains(camera.view, point)) camera.moveTo(point);
    } else if (["Enter", " ", "Escape"].includes(event.key)) {
      if (event.key === "Escape") editor.putBack();
      else editor.drop(sheet);
      this.querySelector<HTMLElement>(".place-actions button")?.focus();
    } else return;
    event.preventDefault();
  }

  #key(event: KeyboardEvent): void {
    const { camera, editor } = this.state;
    if (editor.isCarriedByKeys && this.#scene) {
      this.#carryKey(event, this.#scene.sheet);
      return;
    }
    const direction = PAN_DIRECTIONS[event.key];
    if (!direction || camera.zoom === 1) return;
    event.preventDefault();
    camera.grab()(direction[0] * KEY_PAN, direction[1] * KEY_PAN);
  }

  #pointOfListed(listing: Listing | null): Point | undefined {
    const locationId = listedPlace(listing);
    return locationId === null ? undefined : this.#scene?.sheet.points.get(locationId);
  }

  /** Lists a place that was picked by name, and brings it into view. */
  readonly #list = (listing: Listing | null): void => {
    const { camera } = this.state;
    const point = this.#pointOfListed(listing);
    if (point && !contains(grown(camera.view, -KEY_PAN), point)) camera.moveTo(point);
    setState(this.state, { listing });
  };

  protected override willUpdate(): void {
    const { state, npcId, replay } = this;
    if (npcId !== state.npcId) {
      state.npcId = npcId;
      state.camera.setFollowing(true);
    }
    const locationId = listedPlace(state.listing);
    if (locationId === null || replay.places.has(locationId)) return;
    const renamed = state.editor.newIdOf(locationId);
    setState(state, { listing: renamed !== undefined && replay.places.has(renamed) ? { locationId: renamed } : null });
  }

  /** Moves the focus to a roster that has just been opened. */
  protected override async updated(): Promise<void> {
    const isNew = this.#listing !== undefined && this.#listing !== this.state.listing;
    this.#listing = this.state.listing;
    const roster = isNew ? this.querySelector<Roster>("map-roster") : null;
    await roster?.updateComplete;
    if (!roster?.matches(":focus-within")) roster?.focus();
  }

  #roster(): unknown {
    const { listing } = this.state;
    if (!listing) return nothing;
    const actions = placeActions(this.state.editor, listedPlace(listing), this.#pickUp);
    return html`<map-roster .replay=${this.replay} .minute=${Math.floor(this.position)} .npcId=${this.npcId}
      .listing=${listing} .choose=${this.choose} .list=${this.#list} .actions=${actions}></map-roster>`;
  }

  protected override render(): unknown {
    if (this.width === 0) return nothing;
    const { replay, position, npcId } = this;
    const { camera, editor, listing } = this.state;
    const [width, height] = this.#panel;
    const { sheet, allLabels } = editor.drawn(replay, this.layout, (layout) =>
      this.#atZoom(groundOf(replay), layout, width, height, camera.zoom),
    );
    sheet.replay = replay;
    const segment = npcId === null ? undefined : replay.segmentAt(npcId, position);
    const isGliding = camera.track([width, height], sheet.size, segment && pointOf(sheet, segment, position));
    cancelAnimationFrame(this.#nextFrame);
    if (isGliding) this.#nextFrame = requestAnimationFrame(() => this.requestUpdate());

    const { view } = camera;
    const labels = this.#labelsInView(allLabels, view.minX, view.minY, view.maxX, view.maxY);
    const crowds = new Crowds(sheet, view, position, npcId, labels);
    const closures = closuresAt(replay, position);
    this.#scene = { sheet, crowds, labels, closures };
    const listed = this.#pointOfListed(listing);
    const viewBox = `${view.minX} ${view.minY} ${width} ${height}`;
    const isZoomed = camera.zoom > 1;
    return html`<div class="map-frame ${height < this.#frameHeight ? "stacked" : ""}">
      <div class="map-view ${isZoomed ? "zoomed" : ""} ${editor.isOn ? "editing" : ""}" .style=${`width:${width}px;height:${height}px`} role="img"
        aria-label="Map of the town, with each NPC where it is now${closuresText(replay, closures)}" aria-busy=${isGliding} tabindex=${isZoomed || editor.isCarriedByKeys ? 0 : nothing}
        @pointerdown=${this.#press} @pointermove=${this.#hover} @wheel=${this.#wheel} @keydown=${this.#key}
        @dblclick=${this.#doubleClick} @blur=${() => editor.isCarriedByKeys && editor.putBack()}>
        <svg viewBox=${viewBox}>
          ${guard([sheet], () => ground(sheet))} ${closedRoutes(sheet, closures)} ${guard([sheet], () => placeMarks(sheet))}
          ${listed && svg`<circle class="listed-place" cx=${listed[0]} cy=${listed[1]} r=${sheet.markerRadius + 8}></circle>`}
          ${labels.all().map((label) => labelText(label, crowds.covers(label)))}
        </svg>
        <svg class="marker-layer" viewBox=${viewBox}>
          <polyline class="chosen-route" points=${routePoints(sheet, segment)}></polyline>
          ${npcMarkers(sheet, crowds, npcId, this.#meters().marker)}
          ${ghost(sheet, editor)}
        </svg>
      </div>
      ${this.#roster()}
    </div>
    ${editBar(replay, editor)}`;
  }
}

customElements.define("town-map", TownMap);
