// Asks the core where a block could be.
import type { PlaceChoice, PlaceChoices, PlaceQuery } from "../../../../wasm/api/index.js";
import { DAY } from "../../../views/time.js";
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

/** Sleep is at a home. Otherwise the NPC stays where it is, or goes to the nearest place that will do. */
export function bestPlace(lane: Lane, activity: string, choices: readonly PlaceChoice[]): PlaceChoice | undefined {
  const placeOf = ({ locationId }: PlaceChoice) => lane.replay.places.get(locationId);
  const isOwn = (choice: PlaceChoice): number => Number(placeOf(choice)?.ownerNpcId === lane.npcId);
  const byWalk = (a: PlaceChoice, b: PlaceChoice): number => (a.minutes ?? DAY) - (b.minutes ?? DAY);
  if (activity !== "Sleep") return choices.toSorted((a, b) => byWalk(a, b) || isOwn(b) - isOwn(a))[0];
  const homes = choices.filter((choice) => placeOf(choice)?.bindingType === "Home");
  return homes.toSorted((a, b) => isOwn(b) - isOwn(a) || byWalk(a, b))[0];
}

/** A place that only this NPC may use goes into a routine by its name, such as `@home`. */
export async function placeForAll(lane: Lane, target: Target, wanted: string): Promise<string> {
  const { places } = await placeChoices(lane, target, { scope: "routine" });
  const choice =
    places.find((place) => writtenAs(place) === wanted) ?? places.find(({ locationId }) => locationId === wanted);
  if (!choice) throw new Error(`Not everyone who follows the routine can use ${lane.replay.placeName(wanted)}.`);
  return writtenAs(choice);
}
