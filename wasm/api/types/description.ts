/** The results of `describe` and `decode`. */
import type { EntityCapabilities } from "./evaluation.js";
import type { BindingType, BuiltInWeatherType, Scenario, VariableValue, WeatherResponse } from "./input.js";
import type { Result, SourcePosition } from "./issue.js";

export interface CalendarDescription {
  weekdays: string[];
  seasons: string[];
  daysPerSeason: number;
  /** In minutes after midnight. */
  dayStart: number;
}

/** A location or a waypoint, as it is first defined. */
export interface PlaceDescription {
  locationId: string;
  name: string | null;
  /** Null for a waypoint. */
  bindingType: BindingType | null;
  /** The map or district that it is drawn in. */
  area: string | null;
  ownerNpcId: string | null;
  /** Null: unlimited. */
  capacity: number | null;
  indoor: boolean;
  slots: string[];
  position: [x: number, y: number] | null;
  /** The game's own, as it was written. */
  data: unknown;
  source: SourcePosition;
}

export interface FloorPlan {
  area: string;
  /** From the top: `#` is a wall, `.` floor, `+` a warp, and a space nothing. Position [x, y] is `rows[y][x]`. */
  rows: string[];
}

/** The part of a route's path that is in one area. */
export interface PathLeg {
  area: string;
  /** Where it starts, each corner, and where it ends. */
  points: [x: number, y: number][];
}

export interface RouteDescription {
  from: string;
  to: string;
  minutes: number;
  oneWay: boolean;
  /** Each of its closures in words, as in "from 20:00 to 06:00 in Storm". */
  closed: string[];
  /** The walk from `from` to `to`. Empty if it has none. */
  path: PathLeg[];
}

export interface BlockDescription {
  blockId: string | null;
  variantId: string | null;
  /** Minutes after the start of the block's own game day. */
  start: number;
  end: number;
  activity: string;
  /** Null for a block with `locationIds`, and for an absent one with no place. */
  locationId: string | null;
  locationIds: string[];
  /** Null for a block with no `locationIds`. */
  pick: "InOrder" | "Random" | "Nearest" | null;
  everyMinutes: number | null;
  /** The weekdays on which it happens. Null: every day. */
  days: string[] | null;
  priority: number;
  arriveBy: boolean;
  teleport: boolean;
  ignoreWeather: boolean;
  absent: boolean;
  /** Its `when` in words, as in "on Sat in Winter". */
  condition: string | null;
  data: unknown;
  /** The routine that it comes from, in which its `source` is. Null for one of the NPC's own. */
  routineId: string | null;
  source: SourcePosition;
}

export interface VariantDescription {
  variantId: string | null;
  mode: "Replace" | "Overlay";
  absent: boolean;
  /** Its `when` in words. Null if it asks nothing. */
  condition: string | null;
  /** How likely it is to apply on a day on which its condition holds, from 0 to 1. */
  chance: number;
  /** The routine that it comes from, in which its `source` is. Null for one of the NPC's own. */
  routineId: string | null;
  source: SourcePosition;
}

export interface RoutineDescription {
  routineId: string;
  /** The names such as `@post` that its blocks use, without the `@`. */
  placeNames: string[];
  source: SourcePosition;
}

export interface WeatherRuleDescription {
  ruleId: string | null;
  response: WeatherResponse;
  source: SourcePosition;
}

export interface NpcDescription {
  npcId: string | null;
  name: string | null;
  tags: string[];
  routineId: string | null;
  speed: number;
  /** Its `presentWhen` in words. */
  presentWhen: string | null;
  data: unknown;
  entity: EntityCapabilities;
  blocks: BlockDescription[];
  variants: VariantDescription[];
  /** Its own rules. A rule that is neither here nor among the contract's is built in. */
  weatherRules: WeatherRuleDescription[];
  source: SourcePosition;
}

export interface ExpectationDescription {
  expectationId: string | null;
  locationId: string | null;
  npcId: string | null;
  /** What it asks, in a sentence. Null if it is faulty. */
  summary: string | null;
  source: SourcePosition;
}

export interface VariableDescription {
  variableId: string;
  /** It has the first unless told otherwise. */
  values: VariableValue[];
}

export interface WeatherTypeDescription {
  weatherType: string;
  like: BuiltInWeatherType;
}

/** What a contract holds, for editors and viewers. Its issues are those of `validate`. */
export interface Description extends Result {
  name: string | null;
  /** Null, with every list empty, when the input is not a contract at all. */
  calendar: CalendarDescription | null;
  activities: string[];
  /** Every flag that is known, or that a condition names. */
  flags: string[];
  variables: VariableDescription[];
  /** The town's own. */
  weatherTypes: WeatherTypeDescription[];
  /** How far an NPC walks in a minute, for routes with no minutes. */
  unitsPerMinute: number | null;
  places: PlaceDescription[];
  routes: RouteDescription[];
  floorPlans: FloorPlan[];
  weatherRules: WeatherRuleDescription[];
  routines: RoutineDescription[];
  npcs: NpcDescription[];
  scenarios: Scenario[];
  expectations: ExpectationDescription[];
}

export interface DecodeResult extends Result {
  /** Null when the bytes are not text in a known encoding. */
  text: string | null;
}

export interface DecodeOptions {
  /** Gives a `text` even for bytes that are not text, with U+FFFD in their place. The issue is still reported. */
  lossy?: boolean;
}
