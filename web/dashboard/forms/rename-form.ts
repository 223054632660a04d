// Renames an id in every file of a town, and in the tab's what-ifs.
import { html } from "lit";
import type { Description, FoundId, IdKind, IdQuery, Rename } from "../../../wasm/api/index.js";
import { pluralize } from "../../views/labels.js";
import { findId, idText } from "../state/find-id.js";
import { sameJson } from "../state/memo.js";
import { Renaming } from "../state/renaming.js";
import type { Session } from "../state/session.js";
import { openForm } from "./town-form.js";

const NOUNS: Record<IdKind, string> = {
  npc: "NPC",
  place: "place",
  routine: "routine",
  block: "block",
  variant: "variant",
  flag: "flag",
  variable: "variable",
  activity: "activity",
  weatherType: "weather",
  ownPlace: "place name",
};

const LABEL = "New id";

function reachText({ mentions }: FoundId): string {
  const files = new Set(mentions.map(({ file }) => file)).size;
  return `${pluralize(mentions.length, "mention")} in ${pluralize(files, "file")} will change.`;
}

function carryIntoTab(session: Session, rename: Rename, town: Description): void {
  const renaming = new Renaming(rename, town);
  const whatIfs = session.work.whatIfs.flatMap((whatIf) => {
    const renamed = renaming.whatIf(whatIf);
    return sameJson(renamed, whatIf) ? [] : [renamed];
  });
  const { scenario } = session.selection.selected;
  session.extendLatestStep({
    whatIfs,
    scenario: scenario && typeof scenario === "object" ? renaming.scenario(scenario) : undefined,
    npcId: rename.of === "npc" ? { from: rename.id, to: rename.to } : undefined,
  });
}

/** `renamed` is told the new id. */
export async function askForRename(session: Session, query: IdQuery, renamed?: (to: string) => void): Promise<void> {
  const found = await findId(session, query);
  if (!found) return;
  const { of, id, npcId, routineId } = found;
  const typed = { to: id };
  openForm(session, () => ({
    title: `Rename the ${NOUNS[of]} “${idText(found)}”`,
    button: "Rename",
    fields: (fields) =>
      html`${fields.input(LABEL, typed.to, (to) => Object.assign(typed, { to }), { hint: reachText(found) })}`,
    submission(town) {
      const to = of === "ownPlace" ? typed.to.trim().replace(/^@/, "") : typed.to.trim();
      const rename: Rename = { kind: "rename", of, id, npcId, routineId, to };
      const change = `“${idText(found)}” to “${idText({ of, id: to })}”`;
      const after = (): void => {
        carryIntoTab(session, rename, town);
        renamed?.(to);
      };
      return {
        label: `Rename ${change}`,
        done: `Renamed ${change}.`,
        edits: to === id ? [] : [[rename, { to: LABEL }]],
        after,
      };
    },
  }));
}
