// The tabs that sorted files make.
import type { SortedFiles } from "../engine/sort-files.js";
import { baseName } from "../state/paths.js";
import type { Session } from "../state/session.js";
import { type Content, contentOf, type OpenedFile, type TextFile } from "../state/sources.js";
import type { Workspace } from "../state/workspace.js";

export interface Openable {
  name: string;
  content: Content;
}

function modName([first, ...others]: readonly TextFile[]): string {
  const [folder, ...below] = first?.path.split("/") ?? [];
  return folder && (below.length > 0 || others.length === 0) ? folder : "Stardew schedules";
}

export function asContract(file: OpenedFile): Openable {
  return { name: baseName(file.path), content: contentOf("contract", [file]) };
}

export function openablesOf({ contracts, towns, mod }: SortedFiles): Openable[] {
  const mods = mod.length > 0 ? [{ name: modName(mod), content: contentOf("stardew", mod) }] : [];
  const inParts = towns.map(({ name, files }) => ({ name, content: contentOf("contract", files) }));
  return [...inParts, ...contracts.map(asContract), ...mods];
}

export function openTabs(workspace: Workspace, openables: readonly Openable[]): Session[] {
  const tabs = openables.map(({ name, content }) => workspace.add(name, content));
  if (tabs[0]) workspace.show(tabs[0]);
  return tabs;
}
