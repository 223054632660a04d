// The <town-map> element: pans, zooms, and draws the NPCs' markers over a cached static layer.
import { html, nothing } from "lit";
import { followDrag } from "../../views/drag.js";
import { MeasuredElement } from "../../views/measured-element.js";
import type { Replay } from "../../views/replay.js";
import { clamp } from "../../views/time.js";
import { memo } from "../state/memo.js";
import type { Layout, Point } from "./layout.js";
import { chosenRoute, layOutMarkers, type MarkerLayout, npcMarkers } from "./npc-markers.js";
import { type Projection, staticLayer } from "./static-layer.js";

const MARGIN: Point = [56, 30];
const TILED_MARGIN: Point = [5, 5];
const MAX_ZOOM = 32;
/** How far a map with given positions may be stretched out of shape to fill the panel. */
const MAX_STRETCH = 1.7;
const KEY_PAN = 40;
const PAN_DIRECTIONS: Record<string, Point> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** How near, in pixels, the pointer must be to pick an NPC. */
const HIT_RADIUS = 11;

interface Camera {
  zoom: number;
  /** The point of the layout that is in the middle. */
  centre: Point;
}

export class TownMap extends MeasuredElement {
  static override properties = {
    replay: { attribute: false },
    layout: { attribute: false },
    position: { attribute: false },
    npcId: { attribute: false },
    choose: { attribute: false },
  };

  declare replay: Replay;
  declare layout: Layout;
  declare position: number;
  declare npcId: string | null;
  declare choose: (npcId: string) => void;

  #camera: Camera = { zoom: 1, centre: [0.5, 0.5] };
  #markers: MarkerLayout = { npcs: [], overflow: [] };

  readonly #staticScene = memo(
    (replay: Replay, layout: Layout, { zoom, centre }: Camera, width: number, height: number) => {
      const [across, down] = this.#extent(zoom);
      const project: Projection = ([x, y]) => [
        width / 2 + (x - centre[0]) * across,
        height / 2 + (y - centre[1]) * down,
      ];
      const points = new Map([...layout.points].map(([id, point]) => [id, project(point)]));
      const radius = clamp(Math.sqrt((across * down) / points.size) / 6, 3.5, 9.5);
      const maxMarkersPerPlace = clamp(Math.floor(across / Math.sqrt(points.size) / (2 * radius)) - 2, 2, 5);
      return {
        points,
        radius,
        maxMarkersPerPlace,
        background: staticLayer(replay, layout, project, points, { x: 0, y: 0, width, height }, radius),
      };
    },
  );

  /** Zooms in on the chosen NPC, or out. */
  zoom(factor: number): void {
    const now = this.npcId === null ? undefined : this.replay.segmentAt(this.npcId, this.position);
    const chosen = this.layout.points.get(now?.locationId ?? now?.legs?.[0]?.to ?? "");
    const { zoom, centre } = this.#camera;
    this.#setCamera(clamp(zoom * factor, 1, MAX_ZOOM), zoom === 1 && chosen ? chosen : centre);
  }

  /** The whole town's size in pixels. */
  #extent(zoom: number): Point {
    const { aspect, isTiled } = this.layout;
    const margin = isTiled ? TILED_MARGIN : MARGIN;
    const [across, down] = [Math.max(1, this.width - 2 * margin[0]), Math.max(1, this.height - 2 * margin[1])];
    if (aspect === null) return [across * zoom, down * zoom];
    return [
      Math.min(across, down * aspect * MAX_STRETCH) * zoom,
      Math.min(down, (across / aspect) * MAX_STRETCH) * zoom,
    ];
  }

  #setCamera(zoom: number, centre: Point): void {
    const keepInView = (value: number): number => clamp(value, 0.5 / zoom, 1 - 0.5 / zoom);
    this.#camera = { zoom, centre: [keepInView(centre[0]), keepInView(centre[1])] };
    this.requestUpdate();
  }

  #pan({ zoom, centre }: Camera, dx: number, dy: number): void {
    const [across, down] = this.#extent(zoom);
    this.#setCamera(zoom, [centre[0] - dx / across, centre[1] - dy / down]);
  }

  /** Zooms about the point that is `dx` and `dy` pixels from the middle. */
  #zoomAbout(factor: number, dx: number, dy: number): void {
    const zoom = clamp(this.#camera.zoom * factor, 1, MAX_ZOOM);
    const drift = 1 - zoom / this.#camera.zoom;
    this.#pan({ zoom, centre: this.#camera.centre }, dx * drift, dy * drift);
  }

  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { left, top, width, height } = this.getBoundingClientRect();
    this.#zoomAbout(
      2 ** clamp(-event.deltaY / 100, -0.5, 0.5),
      event.clientX - left - width / 2,
      event.clientY - top - height / 2,
    );
  }

  #npcUnder({ clientX, clientY }: PointerEvent): string | undefined {
    const { left, top } = this.getBoundingClientRect();
    let nearest: { npcId?: string; distance: number } = { distance: HIT_RADIUS };
    for (const { npcId, point } of this.#markers.npcs) {
      const distance = Math.hypot(clientX - left - point[0], clientY - top - point[1]);
      if (distance < nearest.distance) nearest = { npcId, distance };
    }
    return nearest.npcId;
  }

  #hover(event: PointerEvent): void {
    const npcId = this.#npcUnder(event);
    this.title = npcId === undefined ? "" : this.replay.npcName(npcId);
  }

  #press(press: PointerEvent): void {
    const camera = this.#camera;
    const npcId = this.#npcUnder(press);
    followDrag(press, {
      move: (dx, dy) => this.#pan(camera, dx, dy),
      end: (outcome) => {
        if (outcome === "clicked" && npcId !== undefined) this.choose(npcId);
      },
    });
  }

  #key(event: KeyboardEvent): void {
    const direction = PAN_DIRECTIONS[event.key];
    if (!direction || this.#camera.zoom === 1) return;
    event.preventDefault();
    this.#pan(this.#camera, direction[0] * KEY_PAN, direction[1] * KEY_PAN);
  }

  protected override render(): unknown {
    if (this.width === 0) return nothing;
    const { replay, position, npcId } = this;
    const { zoom } = this.#camera;
    const { background, ...sizes } = this.#staticScene(replay, this.layout, this.#camera, this.width, this.height);
    const scene = { replay, position, npcId, ...sizes };
    this.#markers = layOutMarkers(scene);
    return html`<div class=${zoom > 1 ? "zoomed" : ""} role="img" aria-label="Map of the town, with each NPC where it is now"
      tabindex=${zoom > 1 ? 0 : nothing} @pointerdown=${this.#press} @pointermove=${this.#hover} @wheel=${this.#wheel} @keydown=${this.#key}>
      <svg>${background}</svg>
      <svg class="marker-layer"><polyline class="chosen-route" points=${chosenRoute(scene)}></polyline>${npcMarkers(scene, this.#markers)}</svg>
    </div>`;
  }
}

customElements.define("town-map", TownMap);
