// The "What if…" menu, which adds weather, an event or a story change to the scenario.
import { html, nothing, type TemplateResult } from "lit";
import { Flag, Plus } from "lucide";
import type { EventType, MinuteRange, WeatherType } from "../../../wasm/api/index.js";
import { EVENT_ICONS, icon } from "../../views/icons.js";
import { EVENT_NAMES } from "../../views/labels.js";
import type { Replay } from "../../views/replay.js";
import { DAY, dayOf } from "../../views/time.js";
import { weatherLook, weatherTypesOf } from "../../views/weather.js";
import { dropdown, item } from "../panels/controls.js";
import { focusForm } from "../panels/span-form.js";
import { withEvent, withSpell, withStoryChange } from "../state/scenario-edits.js";
import type { Session } from "../state/session.js";
import { editSpans } from "../state/span-queue.js";

const EVENT_MINUTES = 30;

/** Without a range, the weather starts at the playhead and lasts until the next change or the end of the day. */
export function addWeather(session: Session, weatherType: WeatherType, range?: MinuteRange): void {
  const start = session.playback.minute;
  editSpans(
    session,
    (spans) => {
      const { weather, minutes } = spans.run;
      const end = Math.min(dayOf(start) * DAY, weather.find((span) => span.start > start)?.start ?? minutes);
      return withSpell(spans, range ?? { start, end }, { weatherType });
    },
    { opensForm: range !== undefined },
  );
}

/** Adds an event for the chosen NPC. Without a range, it starts at the playhead. */
export function addEvent(session: Session, type: EventType, range?: MinuteRange): void {
  const start = session.playback.minute;
  const fields = { type, npcId: session.npcId ?? undefined };
  editSpans(
    session,
    (spans) => withEvent(spans, range ?? { start, end: Math.min(spans.run.minutes, start + EVENT_MINUTES) }, fields),
    { opensForm: range !== undefined },
  );
}

export function hasStory({ description }: Replay): boolean {
  return description.flags.length + description.variables.length > 0;
}

/** It changes nothing until its form says what, so that opens. */
export function addStoryChange(session: Session, minute = session.playback.minute): void {
  editSpans(session, (spans) => withStoryChange(spans, minute), { opensForm: true });
  session.whenPlayed(() => requestAnimationFrame(focusForm));
}

export function addMenu(session: Session, replay: Replay): TemplateResult {
  const { description } = replay;
  const npcName = session.npcId === null ? "Everyone" : replay.npcName(session.npcId);
  const weatherItem = (type: WeatherType): TemplateResult => {
    const look = weatherLook(description, type);
    return item(html`${icon(look.icon)}<span class="weather-name">${look.label}</span>`, () =>
      addWeather(session, type),
    );
  };
  const eventTypes = Object.keys(EVENT_NAMES) as EventType[];
  return dropdown(
    "add-menu",
    html`${icon(Plus)}What if…`,
    html`<h3>The weather turns, from the playhead on</h3>
      <div class="two-columns">
        ${weatherTypesOf(description).map(weatherItem)}
      </div>
      <h3>${npcName} is interrupted</h3>
      <div class="two-columns">
        ${eventTypes.map((type) => item(html`${icon(EVENT_ICONS[type])}${EVENT_NAMES[type]}`, () => addEvent(session, type)))}
      </div>
      ${hasStory(replay) ? html`<h3>The story moves on</h3>${item(html`${icon(Flag)}Change flags or variables…`, () => addStoryChange(session))}` : nothing}
      <p class="hint">Then drag it on the timeline, or click it to edit it.</p>`,
    "",
  );
}
