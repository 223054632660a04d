import { isTyping } from "../../views/shortcuts.js";
import { fragmentIn } from "../state/share-link.js";
import type { Workspace } from "../state/workspace.js";
import { openFiles } from "./open.js";
import { openLink } from "./open-link.js";
import { fromDrop, fromList } from "./pick.js";

/** Text that does not start as JSON does is a table if several of its lines have a separator. */
function pastedName(text: string): string {
  const lines = /^\s*([{[/]|"[^"]*"\s*:)/.test(text) ? [] : text.split("\n", 20);
  const isOnSeveralLines = (separator: RegExp): boolean => lines.filter((line) => separator.test(line)).length > 1;
  if (isOnSeveralLines(/\t/)) return "pasted.tsv";
  return isOnSeveralLines(/[,;].*[,;]/) ? "pasted.csv" : "pasted.json";
}

/** Opens whatever is dropped anywhere on the page, or pasted outside a field. */
export function acceptDropAndPaste(workspace: Workspace): void {
  const showTarget = (isOver: boolean): boolean => document.body.classList.toggle("dropping", isOver);
  const listen = (type: "dragenter" | "dragover" | "drop", act: (transfer: DataTransfer) => void): void =>
    addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        // The editor would otherwise paste the file into the open one.
        event.stopPropagation();
        event.preventDefault();
        showTarget(type !== "drop");
        act(event.dataTransfer);
      },
      { capture: true },
    );
  for (const type of ["dragenter", "dragover"] as const)
    listen(type, (transfer) => Object.assign(transfer, { dropEffect: "copy" }));
  listen("drop", (transfer) => void openFiles(workspace, fromDrop(transfer)));
  addEventListener("dragleave", (event) => {
    // There is no related target when the drag leaves the window.
    if (!event.relatedTarget) showTarget(false);
  });
  addEventListener("paste", (event) => {
    const { clipboardData } = event;
    if (!clipboardData || event.defaultPrevented || isTyping(event)) return;
    const text = clipboardData.getData("text/plain");
    const name = pastedName(text);
    // A spreadsheet copies a picture of its cells along with their text.
    const hasFiles = clipboardData.files.length > 0 && name !== "pasted.tsv";
    const files = hasFiles ? fromList(clipboardData.files) : [{ path: name, file: new File([text], name) }];
    const fragment = hasFiles ? undefined : fragmentIn(text);
    if (fragment) openLink(workspace, fragment);
    else if (files[0]?.file.size) void openFiles(workspace, Promise.resolve(files));
  });
}
