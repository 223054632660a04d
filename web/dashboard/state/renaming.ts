// Carries a rename into scenarios that are in no file, and so out of the core's reach.
import type {
  Description,
  Rename,
  Scenario,
  ScenarioEvent,
  StoryChange,
  WeatherState,
} from "../../../wasm/api/index.js";
import type { Draft, Note } from "./draft.js";
import type { WhatIf } from "./work.js";

/** Changes the fields that are there, and adds none. */
function changed<Item extends object>(
  item: Item,
  changes: { [Key in keyof Item]?: (value: NonNullable<Item[Key]>) => Item[Key] },
): Item {
  const result = { ...item };
  for (const key of Object.keys(changes) as (keyof Item)[]) {
    const [value, change] = [item[key], changes[key]];
    if (value !== undefined && value !== null && change) result[key] = change(value);
  }
  return result;
}

function each<Item>(change: (item: Item) => Item): (items: Item[]) => Item[] {
  return (items) => items.map(change);
}

export class Renaming {
  constructor(
    private readonly rename: Rename,
    /** As it was before. */
    private readonly town: Description,
  ) {}

  /** Whether the block or variant that is renamed is one that this NPC has. */
  #concerns(npcId: string): boolean {
    const { rename, town } = this;
    if (!rename.routineId) return npcId === rename.npcId;
    return town.npcs.some((npc) => npc.npcId === npcId && npc.routineId === rename.routineId);
  }

  #id(kind: Rename["of"], ownerId?: string): (id: string) => string {
    const { of, id: old, to } = this.rename;
    const applies = of === kind && (ownerId === undefined || this.#concerns(ownerId));
    return (id) => (applies && id === old ? to : id);
  }

  readonly #place = (id: string): string => {
    const { of, id: old, to } = this.rename;
    return of === "ownPlace" && id.toLowerCase() === `@${old.toLowerCase()}` ? `@${to}` : this.#id("place")(id);
  };

  readonly #flags = (flags: string[]): string[] => flags.map(this.#id("flag"));

  readonly #variables = <Value>(values: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(values).map(([id, value]) => [this.#id("variable")(id), value]));

  readonly #weather = <State extends WeatherState>(state: State): State => ({
    ...state,
    weatherType: this.#id("weatherType")(state.weatherType),
  });

  readonly #event = (event: ScenarioEvent): ScenarioEvent =>
    changed(event, { npcId: this.#id("npc"), targetLocationId: this.#place });

  readonly #change = (change: StoryChange): StoryChange =>
    changed(change, { setFlags: this.#flags, clearFlags: this.#flags, variables: this.#variables });

  scenario(scenario: Scenario): Scenario {
    const npcId = this.#id("npc");
    return changed(scenario, {
      flags: this.#flags,
      variables: this.#variables,
      changes: each(this.#change),
      weather: each(this.#weather),
      events: each(this.#event),
      variants: (byNpc) =>
        Object.fromEntries(Object.entries(byNpc).map(([id, own]) => [npcId(id), own.map(this.#id("variant", id))])),
      chances: each((pin) => changed(pin, { npcId, variantId: this.#id("variant", pin.npcId) })),
      jitter: each((pin) => changed(pin, { npcId })),
      picks: each((pin) =>
        changed(pin, {
          npcId,
          blockId: this.#id("block", pin.npcId),
          variantId: this.#id("variant", pin.npcId),
          locationId: this.#place,
        }),
      ),
    });
  }

  #draft(draft: Draft): Draft {
    return changed(draft, {
      spells: each((spell) => changed(spell, { state: this.#weather })),
      events: each((note: Note<ScenarioEvent>) => changed(note, { later: this.#event })),
      story: each((note: Note<StoryChange>) => changed(note, { later: this.#change })),
    });
  }

  whatIf(whatIf: WhatIf): WhatIf {
    return changed(whatIf, { scenario: (own) => this.scenario(own), draft: (own) => this.#draft(own) });
  }
}
