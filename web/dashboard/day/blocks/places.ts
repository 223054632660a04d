// Asks the core where a block could be.
import type { PlaceChoice, PlaceChoices, PlaceQuery } from "../../../../wasm/api/index.js";
import { engine } from "../../engine/client.js";
import type { Lane } from "./lane.js";
import type { Target } from "./reach.js";

export function placeQuery({ npcId }: Lane, { block }: Target, more: Partial<PlaceQuery>): PlaceQuery {
  return { npcId, variantId: block.variantId, blockId: block.blockId ?? undefined, ...more };
}

export function placeChoices(lane: Lane, target: Target, more: Partial<PlaceQuery>): Promise<PlaceChoices> {
  return engine.call("placeChoices", lane.played.contract, placeQuery(lane, target, more));
}

export function writtenAs({ ownName, locationId }: PlaceChoice): string {
  return ownName ?? locationId;
}

/** A place that only this NPC may use goes into a routine by its name, such as `@home`. */
export async function placeForAll(lane: Lane, target: Target, wanted: string): Promise<string> {
  const { places } = await placeChoices(lane, target, { scope: "routine" });
  const choice =
    places.find((place) => writtenAs(place) === wanted) ?? places.find(({ locationId }) => locationId === wanted);
  if (!choice) throw new Error(`Not everyone who follows the routine can use ${lane.replay.placeName(wanted)}.`);
  return writtenAs(choice);
}
