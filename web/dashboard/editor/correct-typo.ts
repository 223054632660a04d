// Makes the smallest change that turns a typo into its suggestion, within the text that the core says has it.

/** What may stand on each side of the typo, surest first: it is a whole item, or at least a whole word. */
const BOUNDS = [
  [String.raw`(?<=(?:^|["'“”‘’,;|=(])\s*)`, String.raw`(?=\s*(?:$|["'“”‘’,;|)]))`],
  [String.raw`(?<![\p{L}\p{N}])`, String.raw`(?![\p{L}\p{N}])`],
];

interface Difference {
  head: string;
  old: string;
  new: string;
  tail: string;
}

function commonLength(a: readonly string[], b: readonly string[]): number {
  const index = a.findIndex((piece, at) => piece !== b[at]);
  return index < 0 ? a.length : index;
}

function differenceOf(before: readonly string[], after: readonly string[]): Difference {
  const head = commonLength(before, after);
  const tail = commonLength(before.slice(head).reverse(), after.slice(head).reverse());
  const middle = (pieces: readonly string[]): string => pieces.slice(head, pieces.length - tail).join("");
  return {
    head: before.slice(0, head).join(""),
    old: middle(before),
    new: middle(after),
    tail: before.slice(before.length - tail).join(""),
  };
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+|./gsu) ?? [];
}

/** Matches the text with any of its letters as a JSON escape. */
function patternOf(text: string): string {
  const anySpelling = (letter: string): string => {
    const units = letter.split("").map((unit) => unit.charCodeAt(0).toString(16).padStart(4, "0"));
    const escaped = units.map(
      (unit) => `\\\\u${unit.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`)}`,
    );
    return `(?:${/["'\\/]/.test(letter) ? "\\\\?" : ""}\\u{${letter.codePointAt(0)?.toString(16)}}|${escaped.join("")})`;
  };
  return [...text].map(anySpelling).join("");
}

function replaced(written: string, typo: string, meant: string, spell: (text: string) => string): string | undefined {
  const { head, old, new: inserted, tail } = differenceOf([...typo], [...meant]);
  // Where ids ignore case, the core has the typo as it was first written.
  for (const flags of ["gu", "giu"]) {
    for (const [before, after] of BOUNDS) {
      const pattern = new RegExp(`${before}(${patternOf(head)})${patternOf(old)}(${patternOf(tail)})${after}`, flags);
      const result = written.replace(pattern, (_, start, end) => start + spell(inserted) + end);
      if (result !== written) return result;
    }
  }
}

/** `spell` writes new letters as the text needs them. Undefined if the typo is not written there. */
export function withTypoCorrected(
  written: string,
  typo: string,
  meant: string,
  spell = (text: string): string => text,
): string | undefined {
  // The rest of it may be written another way, as a mod's token is.
  const words = differenceOf(wordsOf(typo), wordsOf(meant));
  return (
    replaced(written, typo, meant, spell) ?? (words.old ? replaced(written, words.old, words.new, spell) : undefined)
  );
}
