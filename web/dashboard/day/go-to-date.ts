// The <go-to-date> element: a menu that moves the playhead to the same time on another day of the run.
import { html, LitElement, type TemplateResult } from "lit";
import { CalendarSearch } from "lucide";
import { icon } from "../../views/icons.js";
import { errorText } from "../../views/labels.js";
import type { Playback } from "../../views/playback.js";
import type { Replay } from "../../views/replay.js";
import { DAY, dayOf } from "../../views/time.js";
import { checkedField, readDay } from "../panels/checked-field.js";
import { dropdown } from "../panels/controls.js";
import type { Done } from "../state/span-queue.js";
import "./season-grid.js";
import type { SeasonGrid } from "./season-grid.js";

export class GoToDate extends LitElement {
  static override properties = { replay: { attribute: false }, playback: { attribute: false } };

  declare replay: Replay;
  declare playback: Playback;

  constructor() {
    super();
    // The toolbar is not redrawn as the playhead moves, so its day is read when the menu opens.
    this.addEventListener("beforetoggle", () => this.#refresh(), { capture: true });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  #refresh(): void {
    this.querySelector<SeasonGrid>("season-grid")?.turnToChosen();
    this.requestUpdate();
  }

  #goTo(dayOfRun: number): void {
    this.playback.seek((dayOfRun - 1) * DAY + (this.playback.minute % DAY));
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { description, run } = this.replay;
    const daysBefore = (run.days[0]?.day ?? 1) - 1;
    const today = Math.min(dayOf(this.playback.minute), run.days.length);
    const pick = (day: number): void => {
      this.#goTo(day - daysBefore);
      this.querySelector<HTMLElement>("[popover]")?.hidePopover();
    };
    const enter = (text: string, done: Done): void => {
      try {
        this.#goTo(readDay(text, run.days.length));
        done(null);
      } catch (error) {
        done(errorText(error));
      }
    };
    return dropdown(
      "go-to-date",
      html`${icon(CalendarSearch)}Go to<span class="visually-hidden"> a date</span>`,
      html`<season-grid onlyPlayed .calendar=${description.calendar} .days=${run.days} .chosen=${daysBefore + today}
          .choose=${pick}></season-grid>
        <div class="fields">${checkedField("Day of the run", today, enter, { min: 1, max: run.days.length })}</div>`,
      "",
    );
  }
}

customElements.define("go-to-date", GoToDate);
