// Finds the places to which an event can send its NPC, by raising it in a live run with each place as its target.
import type { Interruption, Run, Townclock, Update } from "../../../wasm/api/index.js";
import type { TownInput } from "./town-reader.js";

/** The fields that decide whom an event interrupts. */
export type Audience = Pick<Interruption, "type" | "npcId" | "dialogue">;

export interface UsableTargets {
  /** The places that everyone whom the event interrupts can use. */
  locationIds: string[];
  interruptsAnyone: boolean;
}

/** Raises events, each of which beats the one before. */
function raiser(run: Run): (event: Audience, targetLocationId?: string) => Update {
  let priority = 0;
  return (event, targetLocationId) => {
    priority++;
    return run.raise({ ...event, interruptionId: `probe-${priority}`, priority, targetLocationId });
  };
}

function targetsIn({ commands }: Update): (string | null)[] {
  return commands.filter(({ kind }) => kind === "Interrupt").map((command) => command.targetLocationId);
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
    const raise = raiser(run);
    // Those who are away in this run get no command, so each has an event of its own, and its issues tell.
    const ofAway = run
      .states()
      .flatMap(({ npcId, state }) =>
        state === "Absent" && npcId && (event.npcId ?? npcId) === npcId ? { ...event, npcId } : [],
      )
      .filter((own) => !raise(own).issues.some(({ code }) => code === "interruption-not-supported"));
    let interruptsAnyone = ofAway.length > 0 || targetsIn(raise(event)).length > 0;
    const locationIds = candidates.filter((locationId) => {
      const targets = targetsIn(raise(event, locationId));
      interruptsAnyone ||= targets.length > 0;
      return (
        targets.length + ofAway.length > 0 &&
        targets.every((target) => target === locationId) &&
        ofAway.every((own) => raise(own, locationId).valid)
      );
    });
    return { locationIds, interruptsAnyone };
  } finally {
    town?.release();
  }
}
