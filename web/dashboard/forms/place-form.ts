import { html, nothing } from "lit";
import type { AddPlace, BindingType, Description, MovePlace } from "../../../wasm/api/index.js";
import { checkbox } from "../panels/controls.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { ID_LABEL, Naming } from "./naming.js";
import { Access, npcOptions, placeIds } from "./places.js";
import { type FormEdit, openForm } from "./town-form.js";

const KINDS: Record<BindingType, string> = {
  Workplace: "A workplace",
  Home: "A home",
  TavernSeat: "A tavern seat",
  Shelter: "A shelter",
  Outdoor: "Outdoors",
  Custom: "Something else",
};

/** The kinds that do not say whether they have a roof. */
const MAY_BE_INDOORS: readonly BindingType[] = ["Workplace", "Custom"];

/** Where on the map a place was asked for. */
export interface Spot extends Pick<AddPlace, "area" | "position"> {
  nearestId: string | undefined;
  /** What keeps the other places where they are. */
  pinsFor(town: Description): MovePlace[];
}

export function askForPlace(session: Session, spot?: Spot): void {
  openForm(session, (opened) => {
    const naming = new Naming(placeIds(opened));
    const access = new Access(opened, spot?.nearestId);
    const place = { bindingType: "Workplace" as BindingType, owner: "", indoor: true };
    const set = (changes: Partial<typeof place>): void => setState(place, changes);
    return {
      title: "Add a place",
      button: "Add the place",
      fields: (fields, town) => html`${naming.fields(fields)}
        <div class="fields">
          ${fields.select("Kind", Object.entries(KINDS), place.bindingType, (kind) => set({ bindingType: kind as BindingType }))}
          ${fields.select("Owner", [["", "Nobody"], ...npcOptions(town)], place.owner, (owner) => set({ owner }))}
        </div>
        ${MAY_BE_INDOORS.includes(place.bindingType) ? checkbox("Indoors", place.indoor, (indoor) => set({ indoor })) : nothing}
        ${access.fields(fields, town)}`,
      submission(town) {
        const { id, name, label } = naming;
        const { bindingType, owner } = place;
        const { area, position } = spot ?? access.site(town);
        const indoor = (MAY_BE_INDOORS.includes(bindingType) && place.indoor) || undefined;
        const pins = spot?.pinsFor(town) ?? [];
        return {
          label: `Add ${label}`,
          done: `Added ${label}.${pins.length > 0 ? " The other places were given positions too, so that they stay put." : ""}`,
          edits: [
            ...pins.map((pin): FormEdit => [pin]),
            [
              {
                kind: "addPlace",
                locationId: id,
                name,
                bindingType,
                ownerNpcId: owner || undefined,
                indoor,
                area,
                position,
              },
              { locationId: ID_LABEL, name: "Name", ownerNpcId: "Owner" },
            ],
            ...access.edits(id),
          ],
          after: () => setState(session.panels, { isEditing: true }),
        };
      },
    };
  });
}
