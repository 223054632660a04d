import { html, nothing, type TemplateResult } from "lit";
import { Trash2 } from "lucide";
import type { MinuteRange, ScenarioEvent, ScenarioWeather } from "../../../wasm/api/index.js";
import { icon, WEATHER_ICONS } from "../../views/icons.js";
import type { Replay } from "../../views/replay.js";
import { clamp, clockAt, DAY, dayOf, minuteOf } from "../../views/time.js";
import { EVENT_NAMES, spaced } from "../../views/words.js";
import { assign } from "../state/redraw.js";
import { changeSpan, removeSpan, type SpanRef, spanOf } from "../state/scenario-edits.js";
import type { Session } from "../state/session.js";
import { checkbox, field, numberField, type Option, selectField } from "./controls.js";

type Change<Fields> = (fields: Partial<Fields>) => void;

function weatherFields(weather: ScenarioWeather, change: Change<ScenarioWeather>): TemplateResult {
  const types = Object.keys(WEATHER_ICONS).map((type): Option => [type, spaced(type)]);
  // These two follow from the type unless they are written, so the old type's values must go.
  const setType = (type: string): void =>
    change({ weatherType: type as ScenarioWeather["weatherType"], weatherId: undefined, clearForOutdoor: undefined });
  return html`<div class="wide">${selectField("Kind", types, weather.weatherType, setType)}</div>
    ${numberField("Temperature, °C", weather.temperature ?? undefined, { step: "any", placeholder: "Not set" }, (temperature) => change({ temperature }))}
    ${numberField("Precipitation, 0 to 1", weather.precipitationIntensity, { min: 0, max: 1, step: "any", placeholder: "0" }, (precipitationIntensity) => change({ precipitationIntensity }))}
    ${checkbox("Unsafe outdoors", weather.unsafeOutdoors ?? false, (unsafeOutdoors) => change({ unsafeOutdoors }))}
    ${checkbox("Better indoors", weather.preferIndoors ?? false, (preferIndoors) => change({ preferIndoors }))}`;
}

function eventFields(replay: Replay, event: ScenarioEvent, change: Change<ScenarioEvent>): TemplateResult {
  const npcs = replay.npcIds.map((id): Option => [id, replay.npcName(id)]);
  const places = [...replay.places].flatMap(([id, place]): Option[] =>
    place.bindingType ? [[id, replay.placeName(id)]] : [],
  );
  const noTarget: Option = ["", event.type === "Weather" ? "A shelter" : "Stays put"];
  // Priority and tags follow from the type unless they are written.
  const setType = (type: string): void =>
    change({
      type: type as ScenarioEvent["type"],
      priority: undefined,
      activityTag: undefined,
      behaviorTag: undefined,
      dialogue: undefined,
    });
  return html`${selectField("Kind", Object.entries(EVENT_NAMES), event.type, setType)}
    ${selectField("Who", [["", "Everyone"], ...npcs], event.npcId ?? "", (npcId) => change({ npcId: npcId || undefined }))}
    ${selectField("Goes to", [noTarget, ...places], event.targetLocationId ?? "", (id) => change({ targetLocationId: id || undefined }))}
    ${numberField("Priority", event.priority ?? undefined, { placeholder: "By kind" }, (priority) => change({ priority }))}
    ${checkbox("Resumes afterwards", event.returnToSchedule ?? true, (returnToSchedule) => change({ returnToSchedule }))}
    ${checkbox("No command", event.suppressCommand ?? false, (suppressCommand) => change({ suppressCommand }))}
    ${event.type === "PlayerInteraction" ? checkbox("With dialogue", event.dialogue ?? false, (dialogue) => change({ dialogue })) : nothing}`;
}

function timeFields(
  { run }: Replay,
  range: MinuteRange,
  change: (move: (range: MinuteRange) => MinuteRange) => void,
): TemplateResult {
  /** `set` is given the time's minute within a day. */
  const time = (label: string, minute: number, set: (minute: number) => void): TemplateResult => {
    const changed = ({ target }: Event & { target: HTMLInputElement }): void => {
      const typed = minuteOf(run, target.value);
      target.setCustomValidity(typed === null ? "Write a time such as 14:30." : "");
      if (target.reportValidity() && typed !== null) set(typed % DAY);
    };
    return field(label, html`<input .value=${clockAt(run, minute)} @change=${changed}>`);
  };
  const dayStart = (minute: number): number => minute - (minute % DAY);
  const startAt = (start: number, old: MinuteRange): MinuteRange => ({
    start,
    end: old.end > start ? old.end : start + old.end - old.start,
  });
  const endAt = (clock: number, { start, end }: MinuteRange): MinuteRange => {
    const wholeDays = dayStart(end - start - 1);
    return { start, end: start + wholeDays + ((clock - (start % DAY) + DAY) % DAY || DAY) };
  };
  const dayField = (
    label: string,
    minute: number,
    shift: (minutes: number, old: MinuteRange) => MinuteRange,
  ): unknown =>
    numberField(label, dayOf(minute), { min: 1, max: run.days.length }, (day = 1) =>
      change((old) => shift((day - dayOf(minute)) * DAY, old)),
    );
  return html`${time("From", range.start, (clock) => change((old) => startAt(dayStart(old.start) + clock, old)))}
    ${time("Until", range.end, (clock) => change((old) => endAt(clock, old)))}
    ${
      run.days.length > 1
        ? html`${dayField("From day", range.start, (minutes, old) => startAt(old.start + minutes, old))}
            ${dayField("Until day", range.end - 1, (minutes, old) => ({ ...old, end: old.end + minutes }))}`
        : nothing
    }`;
}

/** Changes a span, as it stands when its turn comes. */
export function editSpan(
  session: Session,
  ref: SpanRef,
  move: (range: MinuteRange) => MinuteRange,
  fields?: object,
): void {
  session.edit((run) => {
    const old = spanOf(run, ref);
    if (!old) return { scenario: { ...run.scenario } };
    const moved = move(old);
    const start = clamp(moved.start, 0, run.minutes - 1);
    return changeSpan(run, ref, { start, end: clamp(moved.end, start + 1, Math.max(run.minutes, old.end)) }, fields);
  });
}

export function deleteSpan(session: Session, ref: SpanRef): void {
  session.edit((run) => removeSpan(run, ref));
  document.querySelector<HTMLElement>(".ruler")?.focus();
}

/** The fields of the spell of weather or the event that is selected on the timeline. */
export function spanForm(session: Session, replay: Replay, ref: SpanRef): unknown {
  const range = spanOf(replay.run, ref);
  const weather = ref.track === "weather" && replay.run.scenario?.weather?.[ref.index];
  const event = ref.track === "event" && replay.run.scenario?.events?.[ref.index];
  const current = (): SpanRef => session.panels.span ?? ref;
  const change = (fields: object): void => editSpan(session, current(), (same) => same, fields);
  const close = (): void => {
    document.querySelector<HTMLElement>(".chip[aria-expanded=true]")?.focus();
    session.whenPlayed(() => assign(session.panels, { span: null }));
  };
  return html`<div class="span-form" role="form" aria-labelledby="span-title" @keydown=${({ key }: KeyboardEvent) => key === "Escape" && close()}>
    <div class="title-row">
      <h2 id="span-title" tabindex="-1">${ref.track === "weather" ? "Weather" : "Interruption"}</h2>
      <button type="button" class="quiet" @click=${() => deleteSpan(session, current())}>${icon(Trash2)}Remove</button>
      <button type="button" class="primary" @click=${close}>Done</button>
    </div>
    <div class="fields">
      ${range ? timeFields(replay, range, (move) => editSpan(session, current(), move)) : nothing}
      ${weather ? weatherFields(weather, change) : nothing} ${event ? eventFields(replay, event, change) : nothing}
    </div>
  </div>`;
}
