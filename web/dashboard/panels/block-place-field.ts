// A block's place: only those to which it would bind, each with the walk from the block before.
import type { PlaceChoice, PlaceQuery } from "../../../wasm/api/index.js";
import { type Lane, type Occurrence, placeBefore } from "../day/blocks/lane.js";
import { placeQuery, writtenAs } from "../day/blocks/places.js";
import { placeText } from "../day/blocks/wording.js";
import { engine } from "../engine/client.js";
import { AsyncValue } from "../state/async-value.js";
import type { Contract } from "../state/contract.js";
import { field, type Option, type OptionGroup, select } from "./controls.js";

const choices = new AsyncValue(async (contract: Contract, queryJson: string) => {
  const query: PlaceQuery = JSON.parse(queryJson);
  return { ...(await engine.call("placeChoices", contract, query)), query };
});

function walkText({ minutes, locationId }: PlaceChoice, from: string | null, hasRoutes: boolean): string {
  if (from === null || !hasRoutes) return "";
  if (locationId === from) return " · already there";
  return minutes === null ? " · no way there" : ` · ${minutes} min walk`;
}

export interface PlaceFieldOptions {
  /** The place must then bind for all who follow the routine. */
  isForEveryone: boolean;
  /** One that was chosen, and is not yet written. */
  pending: string | undefined;
  choose(place: string, name: string): void;
}

export function blockPlaceField(lane: Lane, own: Occurrence, { isForEveryone, pending, choose }: PlaceFieldOptions) {
  const { replay } = lane;
  const { block } = own;
  const from = placeBefore(lane, own.start);
  const query = placeQuery(lane, own, { from, scope: isForEveryone ? "routine" : "npc" });
  const latest = choices.request(lane.played.contract, JSON.stringify(query));
  const answer = latest?.query.npcId === query.npcId && latest.query.blockId === query.blockId ? latest : undefined;
  const places = answer?.places.toSorted((a, b) => (a.minutes ?? Infinity) - (b.minutes ?? Infinity) || 0) ?? [];
  const nameOf = ({ ownName, locationId }: PlaceChoice): string =>
    ownName ? `${ownName} (${replay.placeName(locationId)})` : replay.placeName(locationId);
  const optionOf = (place: PlaceChoice): Option => [
    writtenAs(place),
    nameOf(place) + walkText(place, from, replay.description.routes.length > 0),
  ];

  const value = pending ?? (isForEveryone ? answer?.ownName : null) ?? block.locationId ?? "";
  const isUnbound = answer && !choices.isPending && block.locationId !== null;
  const present: Option[] = places.some((place) => writtenAs(place) === value)
    ? []
    : [[value, `${placeText(lane, block) || "None"}${isUnbound ? " (does not bind)" : ""}`]];
  const groups: OptionGroup[] = [
    { heading: "Each NPC’s own", options: places.filter(({ ownName }) => ownName).map(optionOf) },
    {
      heading: from === null ? "Places" : `From ${replay.placeName(from)}`,
      options: places.filter(({ ownName }) => !ownName).map(optionOf),
    },
  ];
  const label = block.absent ? "Exit" : "Place";
  const chosen = (written: string): void => {
    const place = places.find((other) => writtenAs(other) === written);
    if (place) choose(written, nameOf(place));
  };
  return field(
    label,
    select(label, [...present, ...groups.filter(({ options }) => options.length > 0)], value, chosen),
  );
}
