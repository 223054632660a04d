// The "What if…" menu, which adds weather or an event to the scenario.
import { html, type TemplateResult } from "lit";
import { Plus } from "lucide";
import type { EventType, MinuteRange, WeatherType } from "../../../wasm/api/index.js";
import { EVENT_ICONS, icon, WEATHER_ICONS } from "../../views/icons.js";
import { EVENT_NAMES, humanize } from "../../views/labels.js";
import { DAY, dayOf } from "../../views/time.js";
import { dropdown, item } from "../panels/controls.js";
import { withEvent, withSpell } from "../state/scenario-edits.js";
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

export function addMenu(session: Session, npcName: string): TemplateResult {
  const weatherTypes = Object.keys(WEATHER_ICONS) as WeatherType[];
  const eventTypes = Object.keys(EVENT_NAMES) as EventType[];
  return dropdown(
    "add-menu",
    html`${icon(Plus)}What if…`,
    html`<h3>The weather turns, from the playhead on</h3>
      <div class="two-columns">
        ${weatherTypes.map((type) => item(html`${icon(WEATHER_ICONS[type])}${humanize(type)}`, () => addWeather(session, type)))}
      </div>
      <h3>${npcName} is interrupted</h3>
      <div class="two-columns">
        ${eventTypes.map((type) => item(html`${icon(EVENT_ICONS[type])}${EVENT_NAMES[type]}`, () => addEvent(session, type)))}
      </div>
      <p class="hint">Then drag it on the timeline, or click it to edit it.</p>`,
    "",
  );
}
