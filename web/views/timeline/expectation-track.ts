// The track of expectations. Broken ones lead to who broke them. Where there are many, the kept ones are
// folded into one line, so that they do not push the lanes out of sight.
import { html, nothing } from "lit";
import { Check, ChevronDown, ChevronRight, X } from "lucide";
import type { ExpectationSpan } from "../../../wasm/api/types/simulation.js";
import { breakersOf, expectationName, expectedText } from "../breach.js";
import { icon } from "../icons.js";
import type { Replay } from "../replay.js";
import type { Scale } from "./scale.js";
import { type Chip, chipContent, chipTitle, chipTooltip, readOnlyChip, stackedChips, trackRow } from "./tracks.js";

const MAX_UNFOLDED = 4;
const NAME = "Expectations";

export interface ExpectationListener {
  scrub(press: PointerEvent): void;
  toggle(): void;
  showBreach(span: ExpectationSpan): void;
}

function chipOf(replay: Replay, span: ExpectationSpan, index: number): Chip {
  const names = breakersOf(replay, span).map((npcId) => replay.npcName(npcId));
  const outcome = span.kept ? "kept" : `broken${names.length > 0 ? " by " : ""}${names.join(", ")}`;
  return {
    ...span,
    index,
    track: "expectation",
    icon: span.kept ? Check : X,
    label: `${expectationName(replay, span)}: ${outcome}`,
    className: span.kept ? "kept" : "broken",
    details: [expectedText(replay, span), span.reason],
  };
}

export class ExpectationTrack {
  readonly #all: Chip[];
  /** Undefined if there are too few to fold. */
  readonly #folded: Chip[] | undefined;

  constructor(private readonly replay: Replay) {
    const { expectations, minutes } = replay.run;
    this.#all = expectations.map((span, index) => chipOf(replay, span, index));
    const kept = new Set(expectations.map((span) => expectationName(replay, span)));
    const count = kept.size;
    if (count <= MAX_UNFOLDED) return;
    for (const span of expectations) if (!span.kept) kept.delete(expectationName(replay, span));
    const line: Chip = {
      start: 0,
      end: minutes,
      index: -1,
      track: "expectation",
      icon: Check,
      label: `${kept.size} of ${count} kept`,
      className: "kept",
      details: [[...kept].join(", ")],
      isBeneath: true,
    };
    this.#folded = [...this.#all.filter(({ className }) => className === "broken"), ...(kept.size > 0 ? [line] : [])];
  }

  draw(scale: Scale, isUnfolded: boolean, listener: ExpectationListener): unknown {
    const { replay } = this;
    if (this.#all.length === 0) return nothing;
    const lane = stackedChips((!isUnfolded && this.#folded) || this.#all, scale, (chip, style) => {
      const span = replay.run.expectations[chip.index];
      if (!span || span.kept) return readOnlyChip(replay, chip, scale, style);
      return html`<button type="button" class="chip expectation broken" aria-label=${chipTitle(replay, chip)}
        title=${chipTooltip(replay, chip)} .style=${style} @pointerdown=${(press: Event) => press.stopPropagation()}
        @click=${() => listener.showBreach(span)}>${chipContent(chip, scale)}</button>`;
    });
    const label = this.#folded
      ? html`<button type="button" class="fold" aria-expanded=${isUnfolded} title="Show or fold the kept ones"
          @click=${listener.toggle}>${NAME}${icon(isUnfolded ? ChevronDown : ChevronRight)}</button>`
      : NAME;
    return trackRow(NAME, label, lane, listener.scrub);
  }
}
