// The <town-map> element: draws the part of the town that the camera shows, and handles the pointer and the keys.
import { html, nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Issue } from "../../../wasm/api/index.js";
import { type DragListener, followDrag } from "../../views/drag.js";
import { MeasuredElement } from "../../views/measured-element.js";
import type { Replay } from "../../views/replay.js";
import { TextMeter } from "../../views/text-meter.js";
import { clamp } from "../../views/time.js";
import { memo } from "../state/memo.js";
import { setState } from "../state/redraw.js";
import { AREA_BAR_HEIGHT, areaBar } from "./area-bar.js";
import type { Target } from "./camera.js";
import { closedRoutes, closuresAt, closuresText } from "./closed-routes.js";
import { Crowds } from "./crowds.js";
import { EDIT_BAR_HEIGHT, editBar, ghost, placeActions } from "./edit-layer.js";
import { faultLayer, faultsIn, faultsOn } from "./faults.js";
import { Framing } from "./framing.js";
import { contains, grown, type Point } from "./geometry.js";
import { Labels } from "./labels.js";
import type { Layout } from "./layout.js";
import { type Listing, listedPlace, type MapState } from "./map-state.js";
import { npcMarkers, otherWays } from "./npc-markers.js";
import { floorPlans } from "./plan-layer.js";
import { handleAt, type Scene, targetAt, tooltipAt } from "./pointing.js";
import "./roster.js";
import type { Roster } from "./roster.js";
import { type AreaFrame, Sheet } from "./sheet.js";
import { areaFrames, labelText, placeMarks, roads } from "./static-layer.js";
import { outline } from "./ways.js";

const KEY_PAN = 40;
/** How many steps an arrow key moves a place with Shift. */
const LONG_KEY_STEPS = 5;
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
const groundOf = memo(({ description: { places, routes, floorPlans }, npcIds }: Replay) =>
  JSON.stringify([places, routes, floorPlans, npcIds.length]),
);

export class TownMap extends MeasuredElement {
  static override properties = {
    replay: { attribute: false },
    layout: { attribute: false },
    position: { attribute: false },
    npcId: { attribute: false },
    choose: { attribute: false },
    issues: { attribute: false },
    chosenIssue: { attribute: false },
    chooseIssue: { attribute: false },
    // It is changed in place.
    state: { attribute: false, hasChanged: () => true },
  };

  declare replay: Replay;
  declare layout: Layout;
  declare position: number;
  declare npcId: string | null;
  declare choose: (npcId: string) => void;
  declare issues: readonly Issue[];
  declare chosenIssue: Issue | undefined;
  declare chooseIssue: (issue: Issue) => void;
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

  readonly #faultsOn = memo(faultsOn);

  get #frameHeight(): number {
    return this.height - (this.state.editor.isOn ? EDIT_BAR_HEIGHT : 0) - (this.layout.atlasSize ? AREA_BAR_HEIGHT : 0);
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
    event.currentTarget.toggleAttribute("data-on-area", this.#areaToZoomTo(point) !== undefined);
    event.currentTarget.toggleAttribute("data-on-handle", this.#handleAt(point) !== undefined);
  }

  #handleAt(point: Point): string | undefined {
    return this.#scene && this.state.editor.isOn ? handleAt(this.#scene, point) : undefined;
  }

  get #framing(): Framing {
    return new Framing(this.state.camera, this.#panel, () => this.#drawn().sheet);
  }

  /** A click goes to an area that is still small. While editing, it may be the first half of a double click. */
  #areaToZoomTo(point: Point): AreaFrame | undefined {
    const { sheet } = this.#drawn();
    const frame = sheet.isAtlas && !this.state.editor.isOn ? sheet.frameAt(point) : undefined;
    return frame && this.#framing.isStillSmall(frame) ? frame : undefined;
  }

  #click(target: ReturnType<typeof targetAt>, point: Point): void {
    if (!target) {
      const frame = this.#areaToZoomTo(point);
      if (frame) this.#framing.showArea(frame);
    } else if ("issues" in target) this.chooseIssue(target.issues[0]);
    else if ("npcId" in target) this.choose(target.npcId);
    else setState(this.state, { listing: target });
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
        if (outcome === "clicked") this.#click(target, point);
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
      const step = event.shiftKey ? -LONG_KEY_STEPS : -1;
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
    if (state.tileToShow && this.width > 0) {
      this.#framing.showTile(state.tileToShow);
      state.tileToShow = null;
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

  #drawn(): { sheet: Sheet; allLabels: Labels } {
    const { replay, state } = this;
    const drawing = state.editor.drawn(replay, this.layout, (layout) =>
      this.#atZoom(groundOf(replay), layout, ...this.#panel, state.camera.zoom),
    );
    drawing.sheet.replay = replay;
    return drawing;
  }

  #target(sheet: Sheet): Target | undefined {
    const { replay, npcId, position } = this;
    const segment = npcId === null ? undefined : replay.segmentAt(npcId, position);
    const point = segment && sheet.ways.spotOf(npcId as string, segment, position)?.point;
    return point && { point, frame: sheet.isAtlas ? sheet.frameAt(point) : undefined };
  }

  /** The area in the middle of a zoomed map. */
  #shownArea(sheet: Sheet, target: Target | undefined): AreaFrame | undefined {
    const { camera } = this.state;
    if (camera.zoom === 1) return;
    return (camera.isFollowing && target?.frame) || sheet.frameNearest(camera.focus);
  }

  protected override render(): unknown {
    if (this.width === 0) return nothing;
    const { replay, position, npcId } = this;
    const { camera, editor, listing } = this.state;
    const [width, height] = this.#panel;
    const { sheet, allLabels } = this.#drawn();
    const segment = npcId === null ? undefined : replay.segmentAt(npcId, position);
    const target = this.#target(sheet);
    camera.measure([width, height], sheet);
    const isGliding = camera.track(target);
    cancelAnimationFrame(this.#nextFrame);
    if (isGliding) this.#nextFrame = requestAnimationFrame(() => this.requestUpdate());

    const { view } = camera;
    const labels = this.#labelsInView(allLabels, view.minX, view.minY, view.maxX, view.maxY);
    const crowds = new Crowds(sheet, view, position, npcId, labels);
    const closures = closuresAt(replay, position);
    const allFaults = this.#faultsOn(sheet, this.issues, this.chosenIssue);
    const faults = faultsIn(allFaults, view);
    this.#scene = { sheet, crowds, labels, closures, faults };
    const listed = this.#pointOfListed(listing);
    const viewBox = `${view.minX} ${view.minY} ${width} ${height}`;
    const isZoomed = camera.zoom > 1;
    return html`<div class="map-frame ${height < this.#frameHeight ? "stacked" : ""}" .style=${`height:${this.#frameHeight}px`}>
      <div class="map-view ${isZoomed ? "zoomed" : ""} ${editor.isOn ? "editing" : ""} ${sheet.isAtlas ? "atlas" : ""}" .style=${`width:${width}px;height:${height}px`} role="img"
        aria-label="Map of the town, with each NPC where it is now${closuresText(replay, closures)}" aria-busy=${isGliding} tabindex=${isZoomed || editor.isCarriedByKeys ? 0 : nothing}
        @pointerdown=${this.#press} @pointermove=${this.#hover} @wheel=${this.#wheel} @keydown=${this.#key}
        @dblclick=${this.#doubleClick} @blur=${() => editor.isCarriedByKeys && editor.putBack()}>
        <svg class="plan-layer" viewBox=${viewBox}>
          ${guard([sheet], () => areaFrames(sheet))} ${guard([sheet, viewBox], () => floorPlans(sheet, view))}
        </svg>
        <svg viewBox=${viewBox}>
          ${guard([sheet], () => roads(sheet))} ${closedRoutes(sheet, closures)} ${guard([sheet], () => placeMarks(sheet))}
          ${listed && svg`<circle class="listed-place" cx=${listed[0]} cy=${listed[1]} r=${sheet.markerRadius + 8}></circle>`}
          ${labels.all().map((label) => labelText(label, crowds.covers(label)))}
        </svg>
        <svg class="marker-layer" viewBox=${viewBox}>
          <path class="ways" d=${otherWays(sheet, crowds, listedPlace(listing))}></path>
          <path class="chosen-route" d=${segment ? outline(sheet.ways.ofWalk(npcId as string, segment)) : ""}></path>
          ${npcMarkers(sheet, crowds, npcId, this.#meters().marker)}
          ${ghost(sheet, editor)}
        </svg>
      </div>
      ${guard([allFaults, viewBox], () => faultLayer(faults, view))} ${this.#roster()}
    </div>
    ${sheet.isAtlas ? areaBar(sheet, this.#shownArea(sheet, target), (frame) => this.#framing.showArea(frame)) : nothing}
    ${editBar(sheet, editor)}`;
  }
}

customElements.define("town-map", TownMap);
