import type { Edit, EditResult, FindIdResult, IdQuery } from "./edit.js";
import type { Input, ScenarioInput } from "./input.js";
import type { PlaceChoices, PlaceQuery } from "./place-choices.js";
import type { PlannedBlocks } from "./planned-blocks.js";
import type { Townclock } from "./townclock.js";
import type { YearResult } from "./year.js";

/** The dashboard's engine. The package and the command leave these calls out, and are the smaller for it. */
export interface Editor extends Townclock {
  /** Makes the smallest changes to the town's files that do these edits, in the files' own spellings: all, or none. */
  edit(contract: Input, edits: readonly Edit[]): EditResult;
  /** Where an id is defined and used. */
  findId(contract: Input, query: IdQuery): FindIdResult;
  /** Which of each NPC's blocks a scenario plans on each day, as authored, those that others cover included. */
  plannedBlocks(contract: Input, scenario?: ScenarioInput): PlannedBlocks;
  /** The locations to which a block would bind, with the walk to each. */
  placeChoices(contract: Input, query: PlaceQuery): PlaceChoices;
  /** Which kind of day an NPC has on each date of the year in which the scenario starts, in its story and weather. */
  year(contract: Input, scenario: ScenarioInput | null, npcId: string): YearResult;
}
