import type { Description, NpcDescription, PlaceDescription } from "../../wasm/api/types/description.js";
import type { Segment, SimulationResult } from "../../wasm/api/types/simulation.js";
import { sharedPrefix } from "./names.js";
import { activityTints } from "./palette.js";
import { indexAt } from "./time.js";

/** If two records share an id, the first wins. */
function byId<Item>(items: readonly Item[], idOf: (item: Item) => string | null): Map<string, Item> {
  const index = new Map<string, Item>();
  for (const item of items) {
    const id = idOf(item);
    if (id !== null && !index.has(id)) index.set(id, item);
  }
  return index;
}

/** A played scenario with its contract's description, indexed for drawing. */
export class Replay {
  readonly npcs: ReadonlyMap<string, NpcDescription>;
  readonly places: ReadonlyMap<string, PlaceDescription>;
  readonly timelines: ReadonlyMap<string, readonly Segment[]>;
  readonly npcIds: readonly string[];
  readonly #tints: ReadonlyMap<string, string>;
  readonly #prefix: string;

  constructor(
    readonly description: Description,
    readonly run: SimulationResult,
  ) {
    this.npcs = byId(description.npcs, (npc) => npc.npcId);
    this.places = byId(description.places, (place) => place.locationId);
    this.timelines = new Map([...byId(run.npcs, (npc) => npc.npcId)].map(([id, npc]) => [id, npc.timeline]));
    this.npcIds = [...this.timelines.keys()];
    this.#tints = activityTints(description.activities);
    this.#prefix = sharedPrefix(description.places.map((place) => place.name ?? place.locationId));
  }

  npcName(npcId: string): string {
    return this.npcs.get(npcId)?.name ?? npcId;
  }

  placeName(locationId: string): string {
    return this.withoutPrefix(this.places.get(locationId)?.name ?? locationId);
  }

  /** Replaces the prefix that many places share with "…", or truncated labels would all look the same. */
  withoutPrefix(name: string): string {
    return this.#prefix && name.startsWith(this.#prefix) ? `…${name.slice(this.#prefix.length)}` : name;
  }

  /** The CSS variables that colour an activity. */
  tint(activity: string | null): string {
    return this.#tints.get(activity ?? "Idle") ?? "";
  }

  segmentAt(npcId: string, minute: number): Segment | undefined {
    const timeline = this.timelines.get(npcId) ?? [];
    return timeline[indexAt(timeline, minute)];
  }

  /** The nearest minute in `direction` at which one of these NPCs starts something new. */
  nearestChange(minute: number, direction: 1 | -1, npcIds: readonly string[]): number {
    let nearest = direction > 0 ? this.run.minutes - 1 : 0;
    for (const npcId of npcIds) {
      if (direction > 0) nearest = Math.min(nearest, this.segmentAt(npcId, minute)?.end ?? nearest);
      else nearest = Math.max(nearest, this.segmentAt(npcId, minute - 1)?.start ?? nearest);
    }
    return nearest;
  }
}
