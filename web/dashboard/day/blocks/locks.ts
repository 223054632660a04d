// What cannot be written back says so before any drag, and links to its source.
import { html, nothing } from "lit";
import type { SourcePosition } from "../../../../wasm/api/index.js";
import { isWorkbook } from "../../../../wasm/tables/is-table.js";
import type { Session } from "../../state/session.js";
import { whyNotEditable } from "../../state/town-edits.js";
import { showSourceOf } from "../../state/version.js";
import { banner } from "../banners.js";
import { showsBlocks } from "./edit-toggle.js";
import type { Lane } from "./lane.js";

export interface Written {
  source: SourcePosition;
}

export function isInWorkbook({ source }: Written): boolean {
  return isWorkbook(source.file ?? "");
}

export function whyLocked(session: Session, written: Written): string | undefined {
  if (!isInWorkbook(written)) return whyNotEditable(session);
  return `This is in the workbook ${written.source.file}, which cannot be changed here. Change it in a spreadsheet.`;
}

/** What a new block of a list would be written beside. */
export function listSource({ npc }: Lane, variantId: string | null): Written {
  return npc.blocks.findLast((block) => block.variantId === variantId && block.routineId === null) ?? npc;
}

function bannerWithButton(message: string, label: string, show: () => void): unknown {
  return banner(message, html`<button type="button" @click=${show}>${label}</button>`);
}

export function lockBanner(session: Session): unknown {
  const { content, analysis } = session;
  const { shown } = analysis;
  // Text that cannot be read has a banner of its own.
  if (!showsBlocks(session) || !shown || analysis.isStale) return nothing;
  const reason = whyNotEditable(session);
  if (reason) return bannerWithButton(reason, "Show its files", () => session.showFile(content.sources[0]?.path ?? ""));
  if (!content.sources.some(({ path }) => isWorkbook(path))) return nothing;
  const locked = shown.replay.description.npcs.flatMap(({ blocks }) => blocks).find(isInWorkbook);
  if (!locked) return nothing;
  return bannerWithButton(
    "Blocks with a lock are in a workbook, which cannot be changed here.",
    "Show the workbook",
    () => showSourceOf(session, shown, locked.source),
  );
}
