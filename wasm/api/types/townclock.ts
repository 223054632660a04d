import type { DiffResult, SearchOptions, VerifyOptions, VerifyResult } from "./analysis.js";
import type { DecodeOptions, DecodeResult, Description } from "./description.js";
import type {
  BindingResult,
  EntityResult,
  InterruptionResult,
  PathResult,
  ScheduleResult,
  WeatherResult,
} from "./evaluation.js";
import type { ImportFile, ImportResult, StardewOptions, TiledOptions, TiledResult } from "./import.js";
import type { Input, ScenarioInput } from "./input.js";
import type { Result } from "./issue.js";
import type { OpenResult } from "./live.js";
import type { LogOptions, LogResult } from "./log.js";
import type { BundleResult, FileRole, Part, PartList } from "./parts.js";
import type { RequestResult } from "./request.js";
import type { OccupancyResult, SimulateOptions, SimulationResult, TimeResult } from "./simulation.js";

/** The calls that showing a day needs. */
export interface Player {
  describe(contract: Input): Description;
  /** With no scenario, plays day 1 with no weather. */
  simulate(contract: Input, scenario?: ScenarioInput): SimulationResult;
  /** Reads a time of day as a contract would. `dayStart` is a calendar's, in minutes after midnight. */
  parseTime(text: string, dayStart?: number): TimeResult;
}

/** Every call is synchronous. Bad content comes back as issues, and never throws. */
export interface Townclock extends Player {
  validate(contract: Input): Result;
  /** With no scenario, plays day 1 with no weather. */
  simulate(contract: Input, scenario?: ScenarioInput | null, options?: SimulateOptions): SimulationResult;
  /** The same run as `simulate` gives, by place. */
  occupancy(contract: Input, scenario?: ScenarioInput): OccupancyResult;
  evaluateLocationBinding(request: Input): BindingResult;
  evaluateSchedule(request: Input): ScheduleResult;
  evaluatePath(request: Input): PathResult;
  evaluateWeatherResponse(request: Input): WeatherResult;
  evaluateInterruption(request: Input): InterruptionResult;
  evaluateEntity(request: Input): EntityResult;
  /**
   * The request for one NPC at one minute of the run that `simulate` plays. Given it, each evaluator answers as that
   * run acts. `scenario` is null for a plain day, and `npcId` may be null if the contract has only one NPC.
   */
  requestAt(contract: Input, scenario: ScenarioInput | null, npcId: string | null, minute: number): RequestResult;
  verify(contract: Input, options?: VerifyOptions): VerifyResult;
  diff(oldContract: Input, newContract: Input, options?: SearchOptions): DiffResult;
  /** Holds what a game did against the contract. The log is CSV or JSON Lines, or a list of rows. */
  checkLog(contract: Input, log: Input | Part, options?: LogOptions): LogResult;
  /** As `validate`, with the town as one plain contract: its includes, tables, routines and names worked out. */
  bundle(contract: Input): BundleResult;
  /** Which files a root file includes. Call it again with each that it asks for, until it asks for no more. */
  listParts(parts: readonly Part[]): PartList;
  /** Tells a town from a part of one, and from a file of some other kind. */
  roleOf(file: Part): FileRole;
  /** Reads only the files that it is given. */
  importStardew(files: readonly ImportFile[], options?: StardewOptions): ImportResult;
  /** Makes a part of a town from Tiled maps. Reads only the files that it is given. */
  importTiled(maps: readonly ImportFile[], options: TiledOptions): TiledResult;
  /** A file's text as the other calls read it, so that an issue's line and column can be shown. */
  decode(bytes: Uint8Array | ArrayBuffer, options?: DecodeOptions): DecodeResult;
  open(contract: Input): OpenResult;
  /** How many bytes of WebAssembly memory this engine holds. */
  readonly memorySize: number;
}
