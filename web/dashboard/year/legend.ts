// The year's legend. Pressing a kind of day makes its dates stand out.
import { html, nothing, type TemplateResult } from "lit";
import { pluralize } from "../../views/labels.js";
import type { NamedKind } from "./kinds.js";

export function kindLegend(
  kinds: readonly NamedKind[],
  singled: NamedKind | undefined,
  single: (kind: NamedKind | undefined) => void,
): TemplateResult {
  const entry = (kind: NamedKind): TemplateResult => html`<li>
    <button type="button" aria-pressed=${kind === singled} @click=${() => single(kind === singled ? undefined : kind)}>
      <span class="swatch-of-kind tinted ${kind.isAway ? "is-away" : ""}" .style=${kind.tint}>${kind.letter}</span>
      <span><span class="kind-name">${kind.name}</span> <span class="day-count">${pluralize(kind.dayCount, "day")}</span>
        ${kind.reasons.length > 0 ? html`<small>${kind.reasons.join(". ")}</small>` : nothing}</span>
    </button></li>`;
  return html`<ul class="year-kinds" aria-label="Kinds of day">${kinds.map(entry)}</ul>`;
}
