// The form that edits the selected spell of weather, event or story change. Each change is queued as an edit of the scenario.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Trash2 } from "lucide";
import type { Description, MinuteRange, ScenarioEvent, StoryChange, WeatherState } from "../../../wasm/api/index.js";
import { icon } from "../../views/icons.js";
import { EVENT_NAMES } from "../../views/labels.js";
import type { Replay } from "../../views/replay.js";
import { overlaps } from "../../views/time.js";
import { weatherLook, weatherTypesOf } from "../../views/weather.js";
import type { Contract } from "../state/contract.js";
import { notify } from "../state/notices.js";
import { setState } from "../state/redraw.js";
import {
  identify,
  type SpanRef,
  withChangeEdited,
  withFields,
  withoutSpan,
  withSpellOnTop,
} from "../state/scenario-edits.js";
import type { Session } from "../state/session.js";
import { type Change, type Done, editSpans, shownSpans } from "../state/span-queue.js";
import { rangeOf, type SpanId, type Spans } from "../state/spans.js";
import { stretchesOf, weatherOf } from "../state/spells.js";
import { type CheckedField, checkedField, checkValue, type NumberRange, readNumber } from "./checked-field.js";
import { checkbox, LIST, type Option, selectField } from "./controls.js";
import { timeFields } from "./span-times.js";
import { storyChangeFields } from "./story-fields.js";
import { targetField, withUsableTarget } from "./target-field.js";

/** Edits the fields of one span. */
interface FieldEditor<Fields> {
  set(fields: Partial<Fields>): void;
  /** A field for a number, which may be left empty. */
  number(label: string, key: keyof Fields & string, value: number | undefined, range: NumberRange): TemplateResult;
}

const TITLES = { weather: "Weather", event: "Interruption", story: "Story change" };

/** A list or a box would go on showing a choice that was refused, so the form then closes. */
function applyChoice(session: Session, change: Change): void {
  const done: Done = (complaint) => {
    if (!complaint) return;
    notify(complaint);
    setState(session.panels, { span: null });
  };
  editSpans(session, change, { done });
}

function fieldEditor<Fields>(session: Session, span: SpanId): FieldEditor<Fields> {
  const setNumber = (key: string) => (text: string, done: Done) =>
    editSpans(
      session,
      async (spans) => {
        const edited = withFields(spans, span, { [key]: text === "" ? undefined : readNumber(text) });
        const own = ({ id }: { id: number }): boolean => id === span.id;
        const weather = edited.spells.filter(own).map(({ state }) => state);
        const events = edited.events.filter(own).map(({ item }) => item);
        await checkValue(span.track === "weather" ? { weather } : { events }, key);
        return edited;
      },
      { done },
    );
  const change =
    (fields: object): Change =>
    (spans) => {
      const edited = withFields(spans, span, fields);
      const changesAudience = "type" in fields || "npcId" in fields || "dialogue" in fields;
      return changesAudience ? withUsableTarget(session, edited, span) : edited;
    };
  return {
    set: (fields) => applyChoice(session, change(fields)),
    number: (label, key, value, range) => checkedField(label, value ?? "", setNumber(key), range),
  };
}

function weatherFields(
  description: Description,
  weather: WeatherState,
  { set, number }: FieldEditor<WeatherState>,
): TemplateResult {
  const types = weatherTypesOf(description).map((type): Option => [type, weatherLook(description, type).label]);
  // These two default from the type, so values written for the old type are cleared.
  const setType = (type: string): void => set({ weatherType: type, weatherId: undefined, clearForOutdoor: undefined });
  return html`<div class="wide">${selectField("Kind", types, weather.weatherType, setType)}</div>
    ${number("Temperature, °C", "temperature", weather.temperature, { step: "any", placeholder: "Not set" })}
    ${number("Precipitation, 0 to 1", "precipitationIntensity", weather.precipitationIntensity, { min: 0, max: 1, step: "any", placeholder: "0" })}
    ${checkbox("Unsafe outdoors", weather.unsafeOutdoors ?? false, (unsafeOutdoors) => set({ unsafeOutdoors }))}
    ${checkbox("Better indoors", weather.preferIndoors ?? false, (preferIndoors) => set({ preferIndoors }))}`;
}

function eventFields(
  contract: Contract,
  replay: Replay,
  event: ScenarioEvent,
  { set, number }: FieldEditor<ScenarioEvent>,
): TemplateResult {
  const npcs = replay.npcIds.map((id): Option => [id, replay.npcName(id)]);
  // These default from the type, so values written for the old type are cleared.
  const setType = (type: string): void =>
    set({
      type: type as ScenarioEvent["type"],
      priority: undefined,
      activityTag: undefined,
      behaviorTag: undefined,
      dialogue: undefined,
    });
  return html`${selectField("Kind", Object.entries(EVENT_NAMES), event.type, setType)}
    ${selectField("Who", [["", "Everyone"], ...npcs], event.npcId ?? "", (npcId) => set({ npcId: npcId || undefined }))}
    ${targetField(contract, replay, event, (targetLocationId) => set({ targetLocationId }))}
    ${number("Priority", "priority", event.priority, { placeholder: "By kind" })}
    ${checkbox("Resumes afterwards", event.returnToSchedule ?? true, (returnToSchedule) => set({ returnToSchedule }))}
    ${checkbox("No command", event.suppressCommand ?? false, (suppressCommand) => set({ suppressCommand }))}
    ${event.type === "PlayerInteraction" ? checkbox("With dialogue", event.dialogue ?? false, (dialogue) => set({ dialogue })) : nothing}`;
}

/** Says which weather lies over a spell, and offers to put the spell on top. */
function coverNote(
  session: Session,
  description: Description,
  { spells, run }: Spans,
  id: number,
  range: MinuteRange,
): unknown {
  const within = stretchesOf(spells, run.minutes).filter((stretch) => overlaps(stretch, range));
  const over = within.filter(({ spell }) => spell?.id !== id);
  if (over.length === 0) return nothing;
  const names = LIST.format(
    new Set(over.map((stretch) => weatherLook(description, weatherOf(stretch).weatherType).label)),
  );
  const raise = (): void => {
    focusForm();
    editSpans(session, (spans) => withSpellOnTop(spans, id));
  };
  return html`<p class="hint">${over.length === within.length ? "All" : "Part"} of it lies under other weather: ${names}.
    <button type="button" class="link" @click=${raise}>Put it on top</button></p>`;
}

export function focusForm(): void {
  document.getElementById("span-title")?.focus();
}

export function focusRuler(): void {
  document.querySelector<HTMLElement>(".ruler")?.focus();
}

export function deleteSpan(session: Session, span: SpanId): void {
  editSpans(session, (spans) => withoutSpan(spans, span));
  focusRuler();
}

/** Closes the form once its edits are applied. Unless it is `forced`, a refused text keeps it open. */
function close(session: Session, { forced }: { forced: boolean }): void {
  focusRuler();
  document.querySelector<HTMLElement>(".chip[aria-expanded=true]")?.focus();
  session.whenPlayed(() => {
    const fields = document.querySelectorAll<CheckedField>(".span-form checked-field");
    const refused = [...fields].find(({ complaint }) => complaint);
    if (refused && !forced) refused.focus();
    else setState(session.panels, { span: null });
  });
}

/** Makes the form follow its span by id, or closes it if there is no such span. One just added is not played at once. */
function follow(session: Session, replay: Replay, ref: SpanRef): void {
  if (session.panels.span === ref)
    setState(session.panels, { span: identify(shownSpans(session, replay), ref) ?? null });
}

export function spanForm(session: Session, replay: Replay, ref: SpanRef): unknown {
  const spans = shownSpans(session, replay);
  const span = identify(spans, ref);
  if (span !== ref) session.whenPlayed((played) => follow(session, played, ref));
  const range = span && rangeOf(spans, span);
  if (!span || !range) return nothing;
  const spell = span.track === "weather" ? spans.spells.find(({ id }) => id === span.id) : undefined;
  const entry = span.track === "event" ? spans.events.find(({ id }) => id === span.id) : undefined;
  const change = span.track === "story" ? spans.story.find(({ id }) => id === span.id) : undefined;
  const editChange = (edit: (old: StoryChange) => StoryChange): void =>
    applyChoice(session, (latest) => withChangeEdited(latest, span.id, edit));
  const { description } = replay;
  const contract = session.analysis.shown?.contract ?? session.contract;
  const form = html`<div class="span-form" role="form" aria-labelledby="span-title"
    @keydown=${({ key }: KeyboardEvent) => key === "Escape" && close(session, { forced: true })}>
    <div class="title-row">
      <h2 id="span-title" tabindex="-1">${TITLES[span.track]}</h2>
      <button type="button" class="quiet" @click=${() => deleteSpan(session, span)}>${icon(Trash2)}Remove</button>
      <button type="button" class="primary" @click=${() => close(session, { forced: false })}>Done</button>
    </div>
    <div class="fields">
      ${timeFields(session, replay.run, span, range)}
      ${spell && weatherFields(description, spell.state, fieldEditor(session, span))}
      ${entry && eventFields(contract, replay, entry.item, fieldEditor(session, span))}
      ${change && storyChangeFields(description, change.item, editChange)}
    </div>
    ${spell && coverNote(session, description, spans, spell.id, range)}
  </div>`;
  // Text that was typed for one span must not stay in the fields of another.
  return keyed(session, keyed(`${span.track} ${span.id}`, form));
}
