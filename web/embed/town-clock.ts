// The <town-clock> element: a read-only timeline of one scenario, for any web page.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import type { ExpectationSpan } from "../../wasm/api/types/simulation.js";
import { breakersOf, expectationName } from "../views/breach.js";
import { npcLegend } from "../views/legend.js";
import { Playback } from "../views/playback.js";
import type { Replay } from "../views/replay.js";
import { handlePlaybackKey } from "../views/shortcuts.js";
import { covers, DAY, defaultMinute } from "../views/time.js";
import { npcRow } from "../views/timeline/rows.js";
import "../views/timeline/timeline.js";
import { errorText, locationLabel, pluralize } from "../views/labels.js";
import { type PlaybackContext, playbackControls } from "../views/playback-controls.js";
import type { Timeline, TimelineListener } from "../views/timeline/timeline.js";
import styles from "./embed.css?inline";
import { addressText, fetchContract } from "./fetch-contract.js";
import { HostTheme } from "./host-theme.js";
import { issueText, type Loaded, loadReplay } from "./load.js";
import type { TownClockElement } from "./townclock-embed.js";

/** The minute of the run that the `time` and `day` attributes name, or 0 with a warning. */
function startingPoint(loaded: Loaded, time: string | null, day: number): { minute: number; warning?: string } {
  const { run } = loaded.replay;
  const minuteOfDay = time ? loaded.parseTime(time) : defaultMinute(run);
  if (minuteOfDay === null) return { minute: 0, warning: `"${time}" is not a time such as 14:10.` };
  const minute = (day - 1) * DAY + minuteOfDay;
  if (Number.isInteger(day) && minute >= 0 && minute < run.minutes) return { minute };
  return { minute: 0, warning: `That moment is outside the scenario's ${pluralize(run.days.length, "day")}.` };
}

class TownClock extends LitElement implements TownClockElement {
  static override styles = unsafeCSS(styles);
  static override properties = {
    src: {},
    contract: { attribute: false },
    scenario: {},
    npc: {},
    time: {},
    day: {},
    theme: {},
  };

  declare src: string | null;
  declare contract: TownClockElement["contract"];
  declare scenario: string | null;
  declare npc: string | null;
  declare time: string | null;
  declare day: string | null;
  declare theme: TownClockElement["theme"];

  #loaded: Loaded | undefined;
  #failure: string | undefined;
  /** Problems with the attributes or the contract that do not prevent showing the run. */
  #warnings: string[] = [];
  #npcId: string | null = null;
  /** The broken expectation that was last clicked. */
  #breach: ExpectationSpan | undefined;
  /** The load in progress. */
  #loading: AbortController | undefined;
  /** The last download, which serves again when only the scenario changes. */
  #download: { src: string; bytes: ArrayBuffer } | undefined;
  readonly #hostTheme = new HostTheme(this);
  readonly #playback = new Playback(() => this.requestUpdate());
  readonly #listener: TimelineListener = {
    seek: (minute) => this.#playback.seek(minute),
    choose: (npcId) => {
      this.#npcId = npcId;
      this.requestUpdate();
    },
    showBreach: (span) => {
      this.#breach = span;
      this.#npcId = (this.#loaded && breakersOf(this.#loaded.replay, span)[0]) ?? this.#npcId;
      this.#playback.stopAt(span.start);
    },
  };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#playback.pause();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated || changed.has("src") || changed.has("contract") || changed.has("scenario")) void this.#load();
    else if (changed.has("npc") || changed.has("time") || changed.has("day")) this.#applyAttributes();
  }

  async #play(signal: AbortSignal): Promise<Loaded> {
    const { contract, src, scenario } = this;
    if (this.#download?.src !== src) this.#download = undefined;
    if (contract !== null && contract !== undefined) return loadReplay(contract, scenario, "The contract");
    if (!src) throw new Error("It needs a src attribute: the address of a contract.");
    const bytes = this.#download?.bytes ?? (await fetchContract(src, signal));
    signal.throwIfAborted();
    this.#download = { src, bytes };
    return loadReplay(bytes, scenario, addressText(src));
  }

  async #load(): Promise<void> {
    this.#loading?.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    this.#playback.pause();
    this.#failure = undefined;
    let loaded: Loaded | undefined;
    let failure: string | undefined;
    try {
      loaded = await this.#play(signal);
    } catch (error) {
      failure = errorText(error);
    }
    if (signal.aborted) return;
    this.#loading = undefined;
    this.#loaded = loaded;
    this.#failure = failure;
    this.#applyAttributes();
    this.requestUpdate();
  }

  /** Goes to the NPC and the time that the attributes name. */
  #applyAttributes(): void {
    this.#playback.pause();
    if (!this.#loaded || this.#loading) return;
    const { run, timelines, npcIds } = this.#loaded.replay;
    const { npc } = this;
    this.#warnings = [];
    this.#breach = undefined;
    if (npc && !timelines.has(npc)) this.#warnings.push(`There is no NPC "${npc}".`);
    this.#npcId = npc && timelines.has(npc) ? npc : (npcIds[0] ?? null);

    const start = startingPoint(this.#loaded, this.time, Number(this.day || 1));
    if (start.warning) this.#warnings.push(start.warning);
    this.#playback.setLength(run.minutes);
    this.#playback.seek(start.minute);

    const errors = run.issues.filter((issue) => issue.severity === "error");
    if (errors[0])
      this.#warnings.push(`The contract has ${pluralize(errors.length, "error")}. ${issueText(errors[0])}`);
  }

  /** Stops keys pressed in the element from also triggering the host site's hotkeys. */
  #key(event: KeyboardEvent, context: PlaybackContext): void {
    handlePlaybackKey(event, context, this.renderRoot.querySelector<Timeline>("town-clock-timeline"));
    if (!event.ctrlKey && !event.metaKey && event.key !== "Escape" && event.key !== "Tab") event.stopPropagation();
  }

  /** Any other load ends before the next paint, and so should not take the focus away or be announced. */
  get #isDownloading(): boolean {
    return this.#loading !== undefined && !this.contract && this.#download?.src !== this.src;
  }

  #day(replay: Replay): TemplateResult {
    const playback = this.#playback;
    const npcId = this.#npcId;
    const context = { replay, playback, npcId };
    const segment = npcId === null ? undefined : replay.segmentAt(npcId, playback.minute);
    const breach = this.#breach && covers(this.#breach, playback.minute) ? this.#breach : undefined;
    const { scenario } = replay.run;
    const title = [replay.description.name, scenario?.name ?? scenario?.scenarioId].filter(Boolean).join(" · ");
    return html`<div role="group" aria-label=${title || "NPC schedules"} tabindex="-1" ?inert=${this.#isDownloading}
      @keydown=${(event: KeyboardEvent) => this.#key(event, context)}>
      <div class="head">${playbackControls(context)}<span class="title">${title}</span></div>
      ${this.#warnings.map((warning) => html`<p class="problem" role="status">${warning}</p>`)}
      <town-clock-timeline .replay=${replay} .rows=${guard([replay], () => replay.npcIds.map((id) => npcRow(replay, id)))}
        .minute=${playback.minute} .npcId=${npcId} .listener=${this.#listener}></town-clock-timeline>
      ${
        segment && npcId !== null
          ? html`<p class="reason" aria-live=${playback.playing ? "off" : "polite"}>
              <b>${replay.npcName(npcId)} · ${locationLabel(replay, segment)}.</b> ${segment.reason}</p>`
          : nothing
      }
      ${breach && html`<p class="problem" role="status"><b>${expectationName(replay, breach)} is broken.</b> ${breach.reason}</p>`}
      ${guard([replay], () => npcLegend(replay))}
    </div>`;
  }

  #status(): unknown {
    if (this.#failure)
      return html`<p class="problem" role="alert"><b>This schedule cannot be shown.</b> ${this.#failure}</p>`;
    if (this.#loaded && !this.#isDownloading) return nothing;
    return html`<p class="loading" role="status">Loading ${(!this.contract && this.src) || "the schedule"}…</p>`;
  }

  protected override render(): TemplateResult {
    const theme = this.theme === "light" || this.theme === "dark" ? this.theme : this.#hostTheme.value;
    return html`<div class="townclock" .style=${`color-scheme:${theme}`}>
      ${this.#loaded && this.#day(this.#loaded.replay)}${this.#status()}
    </div>`;
  }
}

if (!customElements.get("town-clock")) customElements.define("town-clock", TownClock);
