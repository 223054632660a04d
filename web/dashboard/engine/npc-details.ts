// Finds what the inspector shows beyond a timeline segment, by advancing a live run to the playhead.
import type { BoundLocation, Command, Run, Scenario, Town, Townclock } from "../../../wasm/api/index.js";
import type { TownInput } from "./town-reader.js";

export interface NpcDetailsQuery {
  scenario: Scenario;
  npcId: string;
  /** Where the NPC's current segment starts. */
  since: number;
  minute: number;
}

export interface NpcDetails {
  reason: string | null;
  /** The last command since the segment began. */
  command: Command | null;
  boundLocations: BoundLocation[];
}

/** Keeps the town and a run open between calls, so that playing forward only advances the run. */
export function createNpcDetailsLookup(engine: Townclock): (asked: TownInput, query: NpcDetailsQuery) => NpcDetails {
  let contract: TownInput | undefined;
  let town: Town | null = null;
  let binding: { npcId: string; boundLocations: BoundLocation[] } | undefined;
  let run: Run | null = null;
  let runKey = "";
  let command: Command | null = null;

  return (asked, query) => {
    const { scenario, npcId, since, minute } = query;
    if (asked !== contract) {
      town?.release();
      contract = asked;
      town = engine.open(contract).town;
      binding = undefined;
      run = null;
    }
    if (binding?.npcId !== npcId) {
      // Bindings are the same at every minute of every run.
      const { request } = engine.requestAt(contract, null, npcId, 0);
      binding = { npcId, boundLocations: request ? engine.evaluateLocationBinding(request).boundLocations : [] };
    }
    const key = JSON.stringify([scenario, npcId]);
    if (!run || key !== runKey || minute < run.minute) {
      run?.release();
      run = town?.start(scenario).run ?? null;
      runKey = key;
      command = null;
    }
    if (run && run.minute < since - 1) {
      run.advance(since - 1 - run.minute, { commands: false });
      command = null;
    }
    command = run?.advance(minute - run.minute).commands.findLast((issued) => issued.npcId === npcId) ?? command;
    return { reason: run?.state(npcId)?.reason ?? null, command, boundLocations: binding.boundLocations };
  };
}
