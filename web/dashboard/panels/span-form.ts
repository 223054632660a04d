// The form that edits the selected weather span or event. Each change is queued as an edit of the scenario.
import { html, nothing, type TemplateResult } from "lit";
import { Trash2 } from "lucide";
import type { MinuteRange, ScenarioEvent, ScenarioWeather, SimulationResult } from "../../../wasm/api/index.js";
import { icon, WEATHER_ICONS } from "../../views/icons.js";
import { EVENT_NAMES, errorText, humanize } from "../../views/labels.js";
import type { Replay } from "../../views/replay.js";
import { clamp, clockAt, DAY, dayOf } from "../../views/time.js";
import { engine } from "../engine/client.js";
import { notify } from "../state/notices.js";
import { setState } from "../state/redraw.js";
import { changeSpan, type Edit, removeSpan, type SpanRef, spanOf } from "../state/scenario-edits.js";
import type { Session } from "../state/session.js";
import { checkbox, field, numberField, type Option, selectField } from "./controls.js";

type Change<Fields> = (fields: Partial<Fields>) => void;
type Move = (range: MinuteRange) => MinuteRange;

function weatherFields(weather: ScenarioWeather, change: Change<ScenarioWeather>): TemplateResult {
  const types = Object.keys(WEATHER_ICONS).map((type): Option => [type, humanize(type)]);
  // These two default from the type, so values written for the old type are cleared.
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
  // These default from the type, so values written for the old type are cleared.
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

/** Keeps the end, unless that is no longer after the start: then it keeps the length. */
function withStart(old: MinuteRange, start: number): MinuteRange {
  return { start, end: old.end > start ? old.end : start + old.end - old.start };
}

function withStartTime(old: MinuteRange, minuteOfDay: number): MinuteRange {
  return withStart(old, old.start - (old.start % DAY) + minuteOfDay);
}

/** Ends at the first such time after the start, plus the whole days that the span already lasts. */
function withEndTime({ start, end }: MinuteRange, minuteOfDay: number): MinuteRange {
  const wholeDays = Math.floor((end - start - 1) / DAY);
  const remainder = (minuteOfDay - (start % DAY) + DAY) % DAY;
  return { start, end: start + wholeDays * DAY + (remainder === 0 ? DAY : remainder) };
}

/** Parses the text typed in `input` with the core. Returns the minute of the game day, or tells the user why not. */
async function readTime(input: HTMLInputElement, text: string, dayStart: number): Promise<number | null> {
  try {
    const minute = await engine.call("parseTime", text, dayStart);
    // The user may have typed on while the worker was busy.
    if (input.value === text) {
      input.setCustomValidity(minute === null ? "Write a time such as 14:30." : "");
      input.reportValidity();
    }
    return minute === null ? null : minute % DAY;
  } catch (error) {
    notify(`The time was not changed to “${text}”. ${errorText(error)}`, { persistent: true });
    return null;
  }
}

function timeFields(session: Session, { run }: Replay, ref: SpanRef, range: MinuteRange): TemplateResult {
  const timeField = (label: string, minute: number, withTime: typeof withStartTime): TemplateResult => {
    const changed = ({ target }: Event & { target: HTMLInputElement }): void => {
      const text = target.value;
      session.edit(async (current) => {
        const typed = await readTime(target, text, current.dayStart);
        return typed === null ? null : spanEdit(current, ref, (old) => withTime(old, typed));
      });
    };
    return field(label, html`<input .value=${clockAt(run, minute)} @change=${changed}>`);
  };
  const dayField = (label: string, minute: number, shift: (old: MinuteRange, by: number) => MinuteRange): unknown =>
    numberField(label, dayOf(minute), { min: 1, max: run.days.length }, (day = 1) =>
      editSpan(session, ref, (old) => shift(old, (day - dayOf(minute)) * DAY)),
    );
  return html`${timeField("From", range.start, withStartTime)} ${timeField("Until", range.end, withEndTime)}
    ${
      run.days.length > 1
        ? html`${dayField("From day", range.start, (old, by) => withStart(old, old.start + by))}
            ${dayField("Until day", range.end - 1, (old, by) => ({ ...old, end: old.end + by }))}`
        : nothing
    }`;
}

function spanEdit(run: SimulationResult, ref: SpanRef, move: Move, fields?: object): Edit {
  const old = spanOf(run, ref);
  if (!old) return { scenario: { ...run.scenario } };
  const moved = move(old);
  const start = clamp(moved.start, 0, run.minutes - 1);
  const end = clamp(moved.end, start + 1, Math.max(run.minutes, old.end));
  const { scenario, span } = changeSpan(run, ref, { start, end }, fields);
  // Moving weather can change its index. Edits queued behind this one hold the same `ref`, so it is updated in place.
  if (span) Object.assign(ref, span);
  return { scenario, span: span && ref };
}

/** Queues a change to a span. `move` gets the span's range as it is after the edits before this one. */
export function editSpan(session: Session, ref: SpanRef, move: Move, fields?: object): void {
  session.edit((run) => spanEdit(run, ref, move, fields));
}

export function deleteSpan(session: Session, ref: SpanRef): void {
  session.edit((run) => removeSpan(run, ref));
  document.querySelector<HTMLElement>(".ruler")?.focus();
}

export function spanForm(session: Session, replay: Replay, ref: SpanRef): unknown {
  const range = spanOf(replay.run, ref);
  const weather = ref.track === "weather" && replay.run.scenario?.weather?.[ref.index];
  const event = ref.track === "event" && replay.run.scenario?.events?.[ref.index];
  const change = (fields: object): void => editSpan(session, ref, (same) => same, fields);
  const close = (): void => {
    document.querySelector<HTMLElement>(".chip[aria-expanded=true]")?.focus();
    session.whenPlayed(() => setState(session.panels, { span: null }));
  };
  return html`<div class="span-form" role="form" aria-labelledby="span-title" @keydown=${({ key }: KeyboardEvent) => key === "Escape" && close()}>
    <div class="title-row">
      <h2 id="span-title" tabindex="-1">${ref.track === "weather" ? "Weather" : "Interruption"}</h2>
      <button type="button" class="quiet" @click=${() => deleteSpan(session, ref)}>${icon(Trash2)}Remove</button>
      <button type="button" class="primary" @click=${close}>Done</button>
    </div>
    <div class="fields">
      ${range ? timeFields(session, replay, ref, range) : nothing}
      ${weather ? weatherFields(weather, change) : nothing} ${event ? eventFields(replay, event, change) : nothing}
    </div>
  </div>`;
}
