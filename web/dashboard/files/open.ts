// Opens files that the user picks, drops or pastes: contracts and mods as tabs, and a scenario in the active tab.
import { errorText, pluralize } from "../../views/labels.js";
import { isTyping } from "../../views/shortcuts.js";
import type { ClassifiedFiles } from "../engine/classify-files.js";
import { engine } from "../engine/client.js";
import { notify } from "../state/notices.js";
import { baseName, type Content, contentOf, type TextFile } from "../state/sources.js";
import type { Workspace } from "../state/workspace.js";
import { fromDrop, fromList, type PickedFile } from "./pick.js";

export interface Openable {
  name: string;
  content: Content;
}

function modName([first, ...others]: readonly TextFile[]): string {
  const [folder, ...below] = first?.path.split("/") ?? [];
  return folder && (below.length > 0 || others.length === 0) ? folder : "Stardew schedules";
}

function openablesOf({ contracts, mod }: ClassifiedFiles): Openable[] {
  return [
    ...contracts.map((file) => ({ name: baseName(file.path), content: contentOf("contract", [file]) })),
    ...(mod.length > 0 ? [{ name: modName(mod), content: contentOf("stardew", mod) }] : []),
  ];
}

/** Reads what the user gave, and tells them of anything that could not be used. */
export async function readFiles(
  picking: Promise<PickedFile[]>,
): Promise<{ openables: Openable[] } & Pick<ClassifiedFiles, "scenarios">> {
  try {
    const picked = (await picking).toSorted((a, b) => (a.path < b.path ? -1 : 1));
    if (picked.length === 0) notify("There is no JSON file in that folder.", { persistent: true });
    const files = await Promise.all(
      picked.map(async ({ path, file }) => ({ path, bytes: new Uint8Array(await file.arrayBuffer()) })),
    );
    const classified = await engine.call("classifyFiles", files);
    const { problems, others, scenarios } = classified;
    if (problems.length > 0)
      notify(`${pluralize(problems.length, "file")} could not be read exactly. ${problems[0]}`, { persistent: true });
    if (others.length > 0)
      notify(`Passed over ${pluralize(others.length, "file")} with no contract, such as ${others[0]}.`, {
        persistent: true,
      });
    return { openables: openablesOf(classified), scenarios };
  } catch (error) {
    notify(`The files could not be read. ${errorText(error)}`, { persistent: true });
    return { openables: [], scenarios: [] };
  }
}

export async function openFiles(workspace: Workspace, picking: Promise<PickedFile[]>): Promise<void> {
  const { openables, scenarios } = await readFiles(picking);
  const [first] = openables.map(({ name, content }) => workspace.add(name, content));
  if (first) workspace.show(first);
  const [scenario] = scenarios;
  if (scenario && scenarios.length === 1 && workspace.active) {
    workspace.active.setScenario(scenario);
    notify(`Playing that scenario on ${workspace.active.name}.`);
  } else if (scenario)
    notify(`Passed over ${pluralize(scenarios.length, "scenario")}. Open one at a time to play it.`, {
      persistent: true,
    });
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
    const files = clipboardData.files.length > 0 ? [...clipboardData.files] : [new File([text], "pasted.json")];
    if (files[0]?.size) void openFiles(workspace, Promise.resolve(fromList(files)));
  });
}
