// The dialog that lists the keyboard shortcuts.
import { html, type TemplateResult } from "lit";
import { closeButton } from "./controls.js";

const SHORTCUTS: Record<string, [keys: string, effect: string][]> = {
  Time: [
    ["Space K", "Play or pause"],
    ["← →", "Step a minute; with Shift, 15"],
    ["[ ]", "The chosen NPC's previous or next change"],
    ["{ }", "Anyone's previous or next change"],
    ["- +", "Slower, faster"],
  ],
  Timeline: [
    ["↑ ↓", "Choose an NPC, from a lane's name"],
    ["W S", "Zoom in, out; or Ctrl and the wheel"],
    ["A D", "Move left, right"],
    ["F", "Show the whole run"],
    ["/", "Search"],
  ],
  "Weather, interruptions and story": [
    ["← →", "Move the focused one; with Shift, its end"],
    ["Enter", "Edit it"],
    ["Delete", "Remove it"],
    ["Ctrl+Z", "Undo; with Shift, redo"],
  ],
  Source: [
    ["Ctrl+Space", "Complete a key or an id"],
    ["F8", "Next issue"],
    ["Ctrl+F", "Find and replace"],
  ],
  "A table": [
    ["← → ↑ ↓", "Choose a cell; with Ctrl, the last one that way"],
    ["F8", "Next issue; with Shift, the one before"],
  ],
  Map: [["← → ↑ ↓", "Move it, when it is zoomed in"]],
  "Open files": [["F2", "Rename the focused tab"]],
};

function dialog(): HTMLDialogElement {
  return document.getElementById("help") as HTMLDialogElement;
}

export function showHelp(): void {
  dialog().showModal();
}

export const help: TemplateResult = html`<dialog id="help" aria-labelledby="help-title" closedby="any">
  <div class="title-row"><h2 id="help-title">Keyboard shortcuts</h2>${closeButton("Close", () => dialog().close())}</div>
  <div class="columns">
    ${Object.entries(SHORTCUTS).map(
      ([title, shortcuts]) =>
        html`<section><h3>${title}</h3><dl>${shortcuts.map(
          ([keys, effect]) => html`<dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${effect}</dd>`,
        )}</dl></section>`,
    )}
  </div>
</dialog>`;
