// What a tab holds that must not be lost. It is stored in the browser and shared by its windows, so its field names are
// fixed. All of it is immutable: a change makes a new object, and comparing by identity detects one.
import type { Scenario } from "../../../wasm/api/index.js";
import { sameJson } from "./memo.js";
import type { Draft } from "./scenario-edits.js";
import { type Content, hasSameText, isEdited } from "./sources.js";

/** A scenario that was made on the page, or brought to it, and is not in the contract. */
export interface WhatIf {
  id: string;
  name: string;
  scenario: Scenario;
  draft?: Draft;
}

/** A game's log that is held against the tab's town. */
export interface GameLog {
  /** Finds its bytes, which are stored apart. */
  fileId: string;
  name: string;
  /** In minutes. Without it, the core's default. */
  tolerance?: number;
  /** The contract's scenario, or the what-if, that gives what the log does not say. */
  scenarioId?: string;
  whatIfId?: string;
}

export interface Work {
  name: string;
  content: Content;
  whatIfs: readonly WhatIf[];
  log?: GameLog;
  /** Names the served file or the report that the text came from. */
  origin: string | null;
  /** When the tab was closed; null while it is open. */
  closedAt: number | null;
}

export function newWork(name: string, content: Content, origin: string | null = null): Work {
  return { name, content, whatIfs: [], origin, closedAt: null };
}

/** True if the tab may hold the only copy of something. */
export function hasOwnWork({ content, whatIfs, log }: Work): boolean {
  return whatIfs.length > 0 || log !== undefined || isEdited(content);
}

/** True if nothing is lost by dropping `part` and keeping `whole`. */
export function contains(whole: Work, part: Work): boolean {
  const has = ({ scenario, draft }: WhatIf): boolean =>
    whole.whatIfs.some((own) => sameJson([own.scenario, own.draft], [scenario, draft]));
  const hasLog = !part.log || part.log.fileId === whole.log?.fileId;
  return hasLog && hasSameText(whole.content, part.content) && part.whatIfs.every(has);
}
