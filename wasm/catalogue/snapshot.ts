import type { Category } from "./entry.js";
import { sampleContract } from "./sample.js";

/** What `save` gives for the default sample at ten in the morning. */
const SAVED =
  '{"snapshotVersion":1,"minute":600,"dayStart":0,"scenario":{},"npcs":[{"npcId":"mara","locationId":"hut"}],"checksum":"89a129d403c12592"}';

export const SNAPSHOT: Category = {
  title: "Restoring a live run",
  entries: [
    {
      code: "snapshot-damaged",
      severity: "error",
      summary: "A snapshot is not as it was saved.",
      explanation:
        "It has been cut short or edited, or is not a snapshot at all. It is refused, and the run stays as it was.",
      fix: "Restore an undamaged copy. Store what `save` returns without changing its values.",
      example: {
        check: "restore",
        input: { "town.json": sampleContract(), "snapshot.json": SAVED.replace("600", "900") },
        fix: ["900", "600"],
      },
    },
    {
      code: "snapshot-mismatch",
      severity: "error",
      summary: "A snapshot does not fit the contract.",
      explanation:
        "The contract has been edited since the snapshot was saved. The two are matched by ids, and something that the snapshot needs is gone, such as a place, a route or the value that a variable has, or the day starts at another time. Where the run can go on regardless, as when an NPC or a variable has been removed, this is only a warning.",
      fix: "Keep the ids and the `dayStart` that saved games rely on, or start a new run.",
      example: {
        check: "restore",
        input: {
          "town.json": sampleContract({ more: ['"calendar": { "dayStart": "04:00" }'] }),
          "snapshot.json": SAVED,
        },
        fix: ["04:00", "00:00"],
      },
    },
  ],
};
