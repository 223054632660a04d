// Adds an NPC: with only a home and a night's sleep, on a routine, or as a copy of another.
import { html, nothing } from "lit";
import type { AddNpc, Description, PlaceDescription } from "../../../wasm/api/index.js";
import { DAY } from "../../views/time.js";
import { engine } from "../engine/client.js";
import { type Option, segmented } from "../panels/controls.js";
import { contractOf } from "../state/contract.js";
import { newId } from "../state/ids.js";
import { redraw, setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { type Content, holdsOnlyRows } from "../state/sources.js";
import { chooseSubject } from "../state/subject.js";
import { contentAfter } from "../state/town-edits.js";
import { ID_LABEL, idFrom, Naming } from "./naming.js";
import { Access, npcOptions, placeIds, placeOptions } from "./places.js";
import { type Fields, type FormEdit, openForm, type Submission, type TownForm } from "./town-form.js";

type Basis = "nothing" | "routine" | "copy";

const BEDTIME = 22 * 60;
const SLEEP_MINUTES = 8 * 60;
/** Option values that no id can be, since the core drops the spaces around one. */
const [NEW_HOME, NO_HOME] = [" new", " none"];

function isHome(placeName: string): boolean {
  return placeName.toLowerCase() === "home";
}

/** Tries an NPC out on a copy of the town. Undefined if none can be added. */
async function placesOpenToAll(content: Content): Promise<Set<string> | undefined> {
  const npcId = newId();
  try {
    const tried = await contentAfter(content, [{ kind: "addNpc", npcId }]);
    const choices = tried && (await engine.call("placeChoices", contractOf(tried), { npcId }));
    return choices?.valid ? new Set(choices.places.map(({ locationId }) => locationId)) : undefined;
  } catch {
    // The same failure is reported when the form is sent.
    return undefined;
  }
}

class NpcForm implements TownForm {
  readonly title = "Add an NPC";
  readonly button = "Add the NPC";
  readonly #naming: Naming;
  readonly #access: Access;
  readonly #chosen: { basis: Basis; routineId: string; copyOf: string; home: string };
  /** By a routine's name for each, other than the home. */
  readonly #places = new Map<string, string>();
  /** Undefined until the core has said which places a newcomer can use. */
  #usable: ReadonlySet<string> | undefined;

  constructor(
    private readonly session: Session,
    town: Description,
    copyOf: string | undefined,
  ) {
    this.#naming = new Naming(town.npcs.flatMap(({ npcId }) => npcId ?? []));
    this.#access = new Access(town);
    this.#chosen = {
      basis: copyOf === undefined ? "nothing" : "copy",
      routineId: town.routines[0]?.routineId ?? "",
      copyOf: copyOf ?? session.npcId ?? "",
      home: NEW_HOME,
    };
    void placesOpenToAll(session.content).then((usable) => {
      this.#usable = usable;
      redraw();
    });
  }

  #locations({ places }: Description): PlaceDescription[] {
    return places.filter(({ locationId, bindingType }) => bindingType && (this.#usable?.has(locationId) ?? true));
  }

  #placeNames({ routines }: Description): string[] {
    return routines.find(({ routineId }) => routineId === this.#chosen.routineId)?.placeNames ?? [];
  }

  #hasNewHome(town: Description): boolean {
    const { basis, home } = this.#chosen;
    return home === NEW_HOME && (basis === "nothing" || (basis === "routine" && this.#placeNames(town).some(isHome)));
  }

  #homeFields(fields: Fields, town: Description, label: string, more: Option[]): unknown {
    const homes = placeOptions(this.#locations(town).filter(({ bindingType }) => bindingType === "Home"));
    const choose = (home: string): void => setState(this.#chosen, { home });
    return html`${fields.select(label, [[NEW_HOME, "A new home"], ...homes, ...more], this.#chosen.home, choose)}
      ${this.#hasNewHome(town) ? this.#access.fields(fields, town) : nothing}`;
  }

  #routineFields(fields: Fields, town: Description): unknown {
    const routines = town.routines.map(({ routineId }): Option => [routineId, routineId]);
    const locations = placeOptions(this.#locations(town));
    const placeField = (name: string): unknown =>
      isHome(name)
        ? this.#homeFields(fields, town, `@${name}`, [])
        : fields.select(`@${name}`, locations, this.#places.get(name) ?? "", (id) => this.#places.set(name, id));
    return html`${fields.select("Routine", routines, this.#chosen.routineId, (routineId) => setState(this.#chosen, { routineId }))}
      ${this.#placeNames(town).map(placeField)}`;
  }

  fields(fields: Fields, town: Description): unknown {
    const chosen = this.#chosen;
    const bases: Option<Basis>[] = [["nothing", "From nothing"]];
    if (town.routines.length > 0) bases.push(["routine", "From a routine"]);
    if (town.npcs.length > 0) bases.push(["copy", "As a copy"]);
    const details: Record<Basis, () => unknown> = {
      nothing: () => html`${this.#homeFields(fields, town, "Home", [[NO_HOME, "None yet"]])}
        <p class="hint">${chosen.home === NO_HOME ? "Draw the day on the new lane." : "A night's sleep at home comes with it. Draw the rest of the day on the new lane."}</p>`,
      routine: () => this.#routineFields(fields, town),
      copy: () => fields.select("Copy of", npcOptions(town), chosen.copyOf, (copyOf) => setState(chosen, { copyOf })),
    };
    return html`${this.#naming.fields(fields)}
      ${bases.length > 1 ? segmented("Start", bases, chosen.basis, (basis) => setState(chosen, { basis })) : nothing}
      ${details[chosen.basis]()}`;
  }

  #npcEdit(town: Description, homeId: string): FormEdit {
    const { id: npcId, name } = this.#naming;
    const { basis, routineId, copyOf } = this.#chosen;
    const edit: AddNpc = { kind: "addNpc", npcId, name };
    const labels = { npcId: ID_LABEL, name: "Name", routineId: "Routine", copyOf: "Copy of" };
    if (basis !== "routine") return [basis === "copy" ? { ...edit, copyOf } : edit, labels];
    // The home that an NPC owns is its `@home` already.
    const names = this.#placeNames(town).filter((own) => !isHome(own) || !this.#hasNewHome(town));
    const places = names.map((own) => [own, isHome(own) ? homeId : this.#places.get(own)]);
    return [
      { ...edit, routineId, places: names.length > 0 ? Object.fromEntries(places) : undefined },
      { ...labels, ...Object.fromEntries(names.map((own) => [`places/${own}`, `@${own}`])) },
    ];
  }

  submission(town: Description): Submission {
    const { session } = this;
    const { id: npcId, label } = this.#naming;
    const { basis, home } = this.#chosen;
    const homeId = this.#hasNewHome(town) ? idFrom(`${npcId} home`, placeIds(town)) : home;
    const edits = [this.#npcEdit(town, homeId)];
    const [root] = session.content.sources;
    // A table by itself declares no places: wherever someone sleeps is a home.
    if (this.#hasNewHome(town) && !(root && holdsOnlyRows(root))) {
      const place = { locationId: homeId, name: `${label}'s home`, ownerNpcId: npcId, ...this.#access.site(town) };
      edits.push([{ kind: "addPlace", bindingType: "Home", ...place }], ...this.#access.edits(homeId));
    }
    if (basis === "nothing" && home !== NO_HOME) {
      const start = (BEDTIME - (town.calendar?.dayStart ?? 0) + DAY) % DAY;
      const sleep = { start, end: start + SLEEP_MINUTES, activity: "Sleep", locationId: homeId };
      edits.push([{ kind: "addBlock", npcId, ...sleep }, { locationId: "Home" }]);
    }
    const after = (): void => {
      setState(session.panels, { isEditing: true, lanes: "npcs", search: "" });
      session.whenPlayed(() => chooseSubject(session, npcId, "after"));
    };
    return { label: `Add ${label}`, done: `Added ${label}.`, edits, after };
  }
}

export function askForNpc(session: Session, copyOf?: string): void {
  openForm(session, (town) => new NpcForm(session, town, copyOf));
}
