// Names for tabs and what-ifs, kept apart so that a reader can tell any two by sight.

const EXTENSION = /(\.(jsonc?|csv|tsv|xlsx))?$/i;

function lookOf(name: string): string {
  return name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

/** True for names that differ only in case or spacing. */
export function looksAlike(a: string, b: string): boolean {
  return lookOf(a) === lookOf(b);
}

/** `name` with a note before its extension: "town (2).json". */
export function withNameSuffix(name: string, note: string): string {
  return name.replace(EXTENSION, (extension) => ` (${note})${extension}`);
}

export function stem(name: string): string {
  return name.replace(EXTENSION, "");
}

/** `name` if it is free; or else with `hint`, or failing that a number, as its note. */
export function unusedName(name: string, taken: readonly string[], hint?: string): string {
  const looks = new Set(taken.map(lookOf));
  let free = hint && looks.has(lookOf(name)) ? withNameSuffix(name, hint) : name;
  for (let number = 2; looks.has(lookOf(free)); number++) free = withNameSuffix(name, `${number}`);
  return free;
}

const HEAD = 14;
const TAIL = 15;
/** How much is shown on each side of the letter in which two long names first differ. */
const CONTEXT = 5;

/** The letters that `isKept` picks, with "…" for each stretch of the others. */
function abridged(letters: readonly string[], isKept: (index: number) => boolean): string {
  return letters.map((letter, index) => (isKept(index) ? letter : "…".repeat(Number(isKept(index - 1))))).join("");
}

/** Shortens long names in the middle, and keeps the parts that tell apart those that would then look alike. */
export function shortLabels(names: readonly string[]): string[] {
  const spelled = names.map((name) => [...name]);
  const isAtEnd = (letters: string[], index: number): boolean =>
    index < HEAD || index >= letters.length - TAIL || letters.length <= HEAD + TAIL + 1;
  const shortest = spelled.map((letters) => abridged(letters, (index) => isAtEnd(letters, index)));
  return spelled.map((letters, own) => {
    const differences = spelled
      .filter((_, other) => other !== own && looksAlike(shortest[other] as string, shortest[own] as string))
      .map((twin) => letters.findIndex((letter, index) => lookOf(letter) !== lookOf(twin[index] ?? "")));
    const isTelling = (index: number): boolean => differences.some((at) => Math.abs(index - at) <= CONTEXT);
    return abridged(letters, (index) => isAtEnd(letters, index) || isTelling(index));
  });
}
