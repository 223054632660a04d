// Shortens names to fit labels and map markers.

const MIN_PREFIX_LENGTH = 8;
const MIN_NAMES_WITH_PREFIX = 5;

/** The longest namespace, such as "Custom_MyMod_", that a third of the names start with. "" if there is none. */
export function sharedPrefix(names: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) {
    for (const { index } of name.matchAll(/[_.:/](?=\w)/g)) {
      const prefix = name.slice(0, index + 1);
      counts.set(prefix, (counts.get(prefix) ?? 0) + 1);
    }
  }
  let longest = "";
  for (const [prefix, count] of counts) {
    const isCommon = count >= Math.max(MIN_NAMES_WITH_PREFIX, names.length / 3);
    if (isCommon && prefix.length >= MIN_PREFIX_LENGTH && prefix.length > longest.length) longest = prefix;
  }
  return longest;
}

/** Two letters for a marker: "Mara" is "Ma", and "Brother Anselm" is "BA". */
export function initials(name: string): string {
  const [first = [], second] = name.split(/\s+/).map((word) => [...word]);
  return (first[0] ?? "") + (second?.[0] ?? first[1] ?? "");
}
