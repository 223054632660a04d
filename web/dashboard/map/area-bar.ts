// The bar under a map that has floor plans: a menu of its areas, and what the colours mean.
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { type Option, type OptionGroup, select } from "../panels/controls.js";
import { memo } from "../state/memo.js";
import type { AreaFrame, Sheet } from "./sheet.js";

/** As in floor-plans.css. */
export const AREA_BAR_HEIGHT = 28;

/** By index among the frames, and with no leading ellipsis, so that typing the start of a name finds it. */
const optionsOf = memo(({ frames, plans, replay }: Sheet): (Option | OptionGroup)[] => {
  const collator = new Intl.Collator(undefined, { numeric: true });
  const areas = frames
    .map(({ name }, index) => ({
      index,
      label: replay.withoutPrefix(name).replace(/^…/, ""),
      hasPlan: plans.has(name),
    }))
    .sort((a, b) => collator.compare(a.label, b.label));
  const optionsWhere = (wanted: boolean): Option[] =>
    areas.filter(({ hasPlan }) => hasPlan === wanted).map(({ index, label }) => [`${index}`, label]);
  const others = optionsWhere(false);
  return [
    ["", "All areas"],
    ...optionsWhere(true),
    ...(others.length > 0 ? [{ heading: "No floor plan", options: others }] : []),
  ];
});

export function areaBar(
  sheet: Sheet,
  shown: AreaFrame | undefined,
  show: (frame: AreaFrame | undefined) => void,
): TemplateResult {
  const value = shown ? `${sheet.frames.indexOf(shown)}` : "";
  const choose = (index: string): void => show(index ? sheet.frames[Number(index)] : undefined);
  return html`<div class="area-bar">
    ${guard([sheet, value], () => select("Area", optionsOf(sheet), value, choose, "quiet"))}
    <ul aria-label="Colours of the floor plans"><li class="floor">Floor</li><li class="wall">Wall</li><li class="warp">Warp</li></ul>
  </div>`;
}
