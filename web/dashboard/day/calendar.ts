// The calendar menu, which sets the scenario's first day, length, flags and seed.
import { html, nothing } from "lit";
import { CalendarDays } from "lucide";
import type { Scenario } from "../../../wasm/api/index.js";
import { icon } from "../../views/icons.js";
import { pluralize } from "../../views/labels.js";
import type { Replay } from "../../views/replay.js";
import { dateText } from "../../views/time.js";
import { checkbox, dropdown, numberField } from "../panels/controls.js";
import { withDays } from "../state/scenario-edits.js";
import type { Session } from "../state/session.js";
import "./season-grid.js";

const MAX_DAYS = 3660;

export function calendar(session: Session, replay: Replay): unknown {
  const { description, run } = replay;
  if (!description.calendar) return nothing;
  const { flags = [], seed = 0, variants, chances, jitter } = run.scenario ?? {};
  const change = (fields: (scenario: Scenario) => Scenario): void =>
    session.edit(({ scenario }) => ({ scenario: { ...scenario, ...fields(scenario ?? {}) } }));
  const setFlag = (flag: string, isSet: boolean): void =>
    change((old) => ({ flags: [...(old.flags ?? []).filter((other) => other !== flag), ...(isSet ? [flag] : [])] }));
  const unpin = (): void => change(() => ({ variants: undefined, chances: undefined, jitter: undefined }));
  const known = [...new Set([...description.flags, ...flags])];
  const notes = [
    run.days.length > 1 && pluralize(run.days.length, "day"),
    flags.length > 0 && pluralize(flags.length, "flag"),
  ];
  return dropdown(
    "calendar",
    html`${icon(CalendarDays)}<span class="visually-hidden">Calendar: </span>${[dateText(run.days[0]), ...notes].filter(Boolean).join(" · ")}`,
    html`<season-grid .calendar=${description.calendar} .days=${run.days} .chosen=${run.days[0]?.day ?? 1}
        .choose=${(startDay: number) => change(() => ({ startDay }))}></season-grid>
      <div class="fields thirds">
        ${numberField("First day", run.days[0]?.day, {}, (startDay) => change(() => ({ startDay })))}
        ${numberField("Days to play", run.days.length, { min: 1, max: MAX_DAYS }, (days = 1) => session.edit((played) => withDays(played, days)))}
        ${numberField("Seed", seed, {}, (value) => change(() => ({ seed: value })))}
      </div>
      ${known.length > 0 ? html`<fieldset><legend>Flags</legend>${known.map((flag) => checkbox(flag, flags.includes(flag), (isSet) => setFlag(flag, isSet)))}</fieldset>` : nothing}
      ${
        Object.keys(variants ?? {}).length || chances?.length || jitter?.length
          ? html`<p class="hint">This scenario pins some variants, chances or jitter. <button type="button" class="link" @click=${unpin}>Leave them to the seed</button></p>`
          : nothing
      }`,
    "",
  );
}
