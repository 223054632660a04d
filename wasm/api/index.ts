/** The types of the API, with those of the calls that only the dashboard has. */

export type * from "./package-types.js";
export type * from "./types/edit.js";
export type { Editor } from "./types/editor.js";
export type * from "./types/place-choices.js";
export type * from "./types/planned-blocks.js";
export type * from "./types/year.js";
