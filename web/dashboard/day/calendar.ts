// The calendar menu, which sets the scenario's first day, length, seed, flags and variables.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { CalendarDays } from "lucide";
import type { Scenario, VariableDescription, VariableValue } from "../../../wasm/api/index.js";
import { icon } from "../../views/icons.js";
import { pluralize } from "../../views/labels.js";
import type { Replay } from "../../views/replay.js";
import { dateText } from "../../views/time.js";
import { checkedField, checkValue, readNumber } from "../panels/checked-field.js";
import { checkbox, dropdown } from "../panels/controls.js";
import { variableChoice, withVariable } from "../panels/story-fields.js";
import type { Session } from "../state/session.js";
import { canEdit, type Done, editSpans, shownSpans } from "../state/span-queue.js";
import "./go-to-date.js";
import "./season-grid.js";
import { listedPins, pinLines } from "./pins.js";
import { laterNote } from "./unplayed.js";

export function calendar(session: Session, replay: Replay): unknown {
  const { description, run } = replay;
  if (!description.calendar) return nothing;
  const { flags = [], seed = 0, variables = {} } = run.scenario ?? {};
  const firstDay = run.days[0]?.day ?? 1;
  const change = (fields: (scenario: Scenario) => Scenario): void =>
    editSpans(session, (spans) => ({ ...spans, settings: fields(spans.run.scenario ?? {}) }));
  const setNumber = (key: "startDay" | "days" | "seed") => (text: string, done: Done) =>
    editSpans(
      session,
      async (spans) => {
        const settings = { [key]: readNumber(text) };
        await checkValue(settings, key);
        return { ...spans, settings };
      },
      { done },
    );
  const setFlag = (flag: string, isSet: boolean): void =>
    change((old) => ({ flags: [...(old.flags ?? []).filter((other) => other !== flag), ...(isSet ? [flag] : [])] }));
  const unpin = (): void =>
    change(() => ({ variants: undefined, chances: undefined, jitter: undefined, picks: undefined }));
  // A variable has its first value unless told otherwise.
  const setVariable = ({ variableId, values }: VariableDescription, value: VariableValue | undefined): void =>
    change((old) => ({ variables: withVariable(old.variables, variableId, value === values[0] ? undefined : value) }));
  const variableCount = Object.keys(variables).length;
  const known = [...new Set([...description.flags, ...flags])];
  const pins = pinLines(replay);
  const notes = [
    run.days.length > 1 && pluralize(run.days.length, "day"),
    flags.length > 0 && pluralize(flags.length, "flag"),
    variableCount > 0 && pluralize(variableCount, "variable"),
    pins.length > 0 && pluralize(pins.length, "pin"),
  ];
  const menu = dropdown(
    "calendar",
    html`${icon(CalendarDays)}<span class="visually-hidden">Calendar: </span>${[dateText(run.days[0]), ...notes].filter(Boolean).join(" · ")}`,
    html`<season-grid .calendar=${description.calendar} .days=${run.days} .chosen=${firstDay}
        .choose=${(startDay: number) => change(() => ({ startDay }))}></season-grid>
      <div class="fields thirds">
        ${checkedField("First day", firstDay, setNumber("startDay"), {})}
        ${checkedField("Days to play", run.days.length, setNumber("days"), { min: 1 })}
        ${checkedField("Seed", seed, setNumber("seed"), {})}
      </div>
      ${laterNote(shownSpans(session, replay))}
      ${known.length > 0 ? html`<fieldset ?disabled=${!canEdit(session)}><legend>Flags</legend>${known.map((flag) => checkbox(flag, flags.includes(flag), (isSet) => setFlag(flag, isSet)))}</fieldset>` : nothing}
      ${description.variables.length > 0 ? html`<fieldset ?disabled=${!canEdit(session)}><legend>Variables</legend>${description.variables.map((variable) => variableChoice(variable, variables, (value) => setVariable(variable, value)))}</fieldset>` : nothing}
      ${
        pins.length > 0
          ? html`<p class="hint">This scenario has pins. <button type="button" class="link" @click=${unpin}>Leave them to the seed</button></p>
            <ul class="pins" aria-label="Pins" tabindex="0">${listedPins(pins).map((line) => html`<li>${line}</li>`)}</ul>`
          : nothing
      }`,
    "",
  );
  const goTo = html`<go-to-date .replay=${replay} .playback=${session.playback}></go-to-date>`;
  // Text that was typed for one tab must not stay in the fields of another.
  return keyed(session, html`${menu} ${run.days.length > 1 ? goTo : nothing}`);
}
