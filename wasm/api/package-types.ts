/** The types of the package. */

export type * from "./types/analysis.js";
export type * from "./types/description.js";
export type * from "./types/evaluation.js";
export type * from "./types/import.js";
export type * from "./types/input.js";
export type * from "./types/issue.js";
export type * from "./types/live.js";
export type * from "./types/log.js";
export type * from "./types/parts.js";
export type * from "./types/request.js";
export type * from "./types/simulation.js";
export type { Player, Townclock } from "./types/townclock.js";
