// The <map-roster> element beside the map: it names any place, and lists who is there, for the pointer and the keyboard.

import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Segment } from "../../../wasm/api/index.js";
import { isWaiting } from "../../../wasm/api/is-waiting.js";
import { activityLabel, locationLabel, pluralize, seatLabel } from "../../views/labels.js";
import type { Replay } from "../../views/replay.js";
import { clamp } from "../../views/time.js";
import { closeButton } from "../panels/controls.js";
import { byArea } from "./areas.js";
import type { Person } from "./crowds.js";
import { type Listing, listedPlace } from "./map-state.js";

export const ROSTER_BUTTON_ID = "map-roster-toggle";
/** Rows are added this many at a time, so that a huge crowd does not slow playback. */
const PAGE_SIZE = 100;
/** Option values. A place's is its id after a colon, so that none can be mistaken for these. */
const ELSEWHERE = "elsewhere";
const AWAY = "away";
const CROWD = "crowd";

function optionValue(listing: Listing): string {
  if ("npcIds" in listing) return CROWD;
  if (listing.isAway) return AWAY;
  return listing.locationId === null ? ELSEWHERE : `:${listing.locationId}`;
}

function isListed(listing: Listing, { locationId, state }: Segment): boolean {
  return "npcIds" in listing || (locationId === listing.locationId && (state === "Absent") === Boolean(listing.isAway));
}

function detailAtPlace(replay: Replay, segment: Segment): string {
  return [isWaiting(segment) ? "Waiting" : activityLabel(segment), seatLabel(replay, segment)]
    .filter(Boolean)
    .join(" · ");
}

function placeOptions(replay: Replay): unknown {
  const collator = new Intl.Collator(undefined, { numeric: true });
  return [...byArea([...replay.places.values()])].map(([area, places]) => {
    // With no leading ellipsis, so that typing the start of a name finds it.
    const options = places
      .map(({ locationId }) => ({ locationId, name: replay.placeName(locationId).replace(/^…/, "") }))
      .sort((a, b) => collator.compare(a.name, b.name))
      .map((place) => html`<option value=${optionValue(place)}>${place.name}</option>`);
    return area ? html`<optgroup label=${area}>${options}</optgroup>` : options;
  });
}

export class Roster extends LitElement {
  static override properties = {
    replay: { attribute: false },
    minute: { attribute: false },
    npcId: { attribute: false },
    listing: { attribute: false },
    choose: { attribute: false },
    list: { attribute: false },
    actions: { attribute: false },
  };

  declare replay: Replay;
  declare minute: number;
  declare npcId: string | null;
  declare listing: Listing;
  declare choose: (npcId: string) => void;
  /** Shows another listing, or closes the roster. */
  declare list: (listing: Listing | null) => void;
  /** Buttons for what can be done to the listed place. */
  declare actions: unknown;

  #limit = PAGE_SIZE;
  #hadFocus = false;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Goes to the chosen or the first name, or else to the list itself. */
  override focus(): void {
    const target = this.querySelector<HTMLElement>('li [tabindex="0"]') ?? this.querySelector("ul");
    target?.focus({ preventScroll: true });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("listing")) this.#limit = PAGE_SIZE;
    this.#hadFocus = this.matches(":focus-within");
  }

  protected override updated(changed: PropertyValues<this>): void {
    const picker = this.querySelector("select") as HTMLSelectElement;
    if (changed.has("listing") || changed.has("replay")) picker.value = optionValue(this.listing);
    // Whoever had the focus may have walked away.
    if (this.#hadFocus && !this.matches(":focus-within")) this.focus();
  }

  #people(): Person[] {
    const { replay, listing, minute } = this;
    const people = [];
    for (const npcId of "npcIds" in listing ? listing.npcIds : replay.npcIds) {
      const segment = replay.segmentAt(npcId, minute);
      if (segment && isListed(listing, segment)) people.push({ npcId, segment });
    }
    return people;
  }

  #close(): void {
    this.list(null);
    document.getElementById(ROSTER_BUTTON_ID)?.focus();
  }

  #pick({ target: { value } }: Event & { target: HTMLSelectElement }): void {
    if (value === ELSEWHERE || value === AWAY) this.list({ locationId: null, isAway: value === AWAY });
    else if (value !== CROWD) this.list({ locationId: value.slice(1) });
  }

  #showMore(): void {
    this.#limit += PAGE_SIZE;
    this.requestUpdate();
  }

  /** Chooses as it moves, as among the lanes. */
  #listKey(event: KeyboardEvent): void {
    const buttons = [...this.querySelectorAll<HTMLElement>("li button")];
    const from = buttons.indexOf(event.target as HTMLElement);
    const last = buttons.length - 1;
    const index = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: last }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    const button = buttons[clamp(index, 0, last)];
    button?.focus();
    button?.click();
  }

  #row({ npcId, segment }: Person, isTabStop: boolean): TemplateResult {
    const { replay, listing } = this;
    const isOnePlace = listedPlace(listing) !== null;
    return html`<li><button type="button" class="tinted" .style=${replay.tint(segment.activity)} data-state=${segment.state}
      tabindex=${isTabStop ? 0 : -1} aria-current=${npcId === this.npcId} @click=${() => this.choose(npcId)}>
      <b>${replay.npcName(npcId)}</b> <small>${isOnePlace ? detailAtPlace(replay, segment) : locationLabel(replay, segment)}</small>
    </button></li>`;
  }

  #summary(count: number): string {
    const { replay, listing } = this;
    const people = count === 0 ? "Nobody" : pluralize(count, "NPC");
    const locationId = listedPlace(listing);
    return locationId === null ? people : `${people} at ${replay.places.get(locationId)?.name ?? locationId}`;
  }

  protected override render(): TemplateResult {
    const people = this.#people();
    const shown = people.slice(0, this.#limit);
    const tabStop = shown.find(({ npcId }) => npcId === this.npcId) ?? shown[0];
    return html`<section aria-label="Who is where" @keydown=${({ key }: KeyboardEvent) => key === "Escape" && this.#close()}>
      <div class="title-row">
        <select aria-label="Place" @change=${this.#pick}>
          ${"npcIds" in this.listing ? html`<option value=${CROWD}>The crowd you picked</option>` : nothing}
          <option value=${ELSEWHERE}>On the road, or not placed</option>
          <option value=${AWAY}>Away</option>
          ${guard([this.replay], () => placeOptions(this.replay))}
        </select>
        ${closeButton("Close the list", () => this.#close())}
      </div>
      ${this.actions}
      <p class="hint" id="map-roster-summary">${this.#summary(people.length)}</p>
      <ul tabindex="-1" aria-labelledby="map-roster-summary" @keydown=${this.#listKey}>
        ${repeat(
          shown,
          ({ npcId }) => npcId,
          (person) => this.#row(person, person === tabStop),
        )}
      </ul>
      ${people.length > shown.length ? html`<button type="button" class="link" @click=${this.#showMore}>Show more</button>` : nothing}
    </section>`;
  }
}

customElements.define("map-roster", Roster);
