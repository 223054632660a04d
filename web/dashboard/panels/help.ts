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
  ],
  Editing: [
    ["E", "Turn it on or off"],
    ["Ctrl+Z", "Undo; with Shift, redo"],
    ["Ctrl+S", "Save the changed files"],
  ],
  "A block, while editing": [
    ["← →", "Move it; with Shift, its end; with Ctrl, its start; with Alt, without its neighbours"],
    ["↑ ↓", "Go to another lane"],
    ["X C", "Split, copy"],
    ["Enter", "Go to its fields; in a gap, add one"],
    ["Delete", "Remove it"],
  ],
  Source: [
    ["Ctrl+Space", "Complete a key or an id"],
    ["F8", "Next issue"],
    ["Ctrl+F", "Find and replace"],
    ["F2", "Rename an id in every file"],
    ["F12", "Go to its definition; or Ctrl and a click"],
  ],
  "A table": [
    ["← → ↑ ↓", "Choose a cell; with Ctrl, the last one that way"],
    ["F8", "Next issue; with Shift, the one before"],
    ["F2 F12", "Rename a cell's id, go to its definition"],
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
