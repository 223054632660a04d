/** Importing this module registers `<town-clock>`. On a server it does nothing. */
export interface TownClockElement extends HTMLElement {
  /** The contract's address. */
  src: string | null;
  /** The contract itself, as text, bytes or an object. It is used in place of `src`. */
  contract: string | Uint8Array | ArrayBuffer | object | null;
  /** The id of one of the contract's scenarios. Absent: day 1 with no weather. */
  scenario: string | null;
  /** The id of the NPC that is chosen at first. */
  npc: string | null;
  /** Where the playhead starts, such as "12:10". */
  time: string | null;
  /** The day of the run that `time` is on, counted from 1. */
  day: string | null;
  /** Absent: the host page's. */
  theme: "light" | "dark" | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "town-clock": TownClockElement;
  }
}
