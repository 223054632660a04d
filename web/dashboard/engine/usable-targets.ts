// Finds the places to which an event can send its NPC, by raising it in a live run with each place as its target.
import type { Interruption, Run, Townclock } from "../../../wasm/api/index.js";
import type { TownInput } from "./town-reader.js";

/** The fields that decide whom an event interrupts. */
export type Audience = Pick<Interruption, "type" | "npcId" | "dialogue">;

export interface UsableTargets {
  /** The places that everyone whom the event interrupts can use. */
  locationIds: string[];
  interruptsAnyone: boolean;
}

/** Raises events, each of which beats the one before, and tells where the NPCs that they interrupt are sent. */
function prober(run: Run): (event: Audience, targetLocationId?: string) => (string | null)[] {
  let priority = 0;
  return (event, targetLocationId) => {
    priority++;
    const { commands } = run.raise({ ...event, interruptionId: `probe-${priority}`, priority, targetLocationId });
    return commands.filter(({ kind }) => kind === "Interrupt").map((command) => command.targetLocationId);
  };
}

export function usableTargets(
  engine: Townclock,
  contract: TownInput,
  event: Audience,
  candidates: readonly string[],
): UsableTargets {
  const { town } = engine.open(contract);
  try {
    const run = town?.start().run;
    if (!run) throw new Error("The contract cannot be played.");
    const probe = prober(run);
    let interruptsAnyone = probe(event).length > 0;
    const locationIds = candidates.filter((locationId) => {
      const targets = probe(event, locationId);
      interruptsAnyone ||= targets.length > 0;
      return targets.length > 0 && targets.every((target) => target === locationId);
    });
    return { locationIds, interruptsAnyone };
  } finally {
    town?.release();
  }
}
