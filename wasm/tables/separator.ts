const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE_SIZE = 64 * 1024;

/** Excel's way to name the separator, as a first line. */
export const SEPARATOR_LINE = /^"?sep=([^"\n])"?[,;\t|]*(?=\n|$)/i;

export function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/**
 * Which separator a table uses. Papa Parse's own guess is misled by a title, and by lists such as "Mon,Tue,Wed" in a
 * file with semicolons. A header has only one kind of separator, so the lines that count most are those that are as
 * wide as a line with only one kind. A title is one line, so a separator also counts for each line that has it.
 */
function guessSeparator(text: string): string {
  const lines = text
    .slice(0, SAMPLE_SIZE)
    .replace(/"[^"]*"/g, "")
    .split("\n");
  const isUnmixed = lines.map((line) => SEPARATORS.filter((separator) => line.includes(separator)).length === 1);
  const scores = SEPARATORS.map((separator) => {
    const counts = lines.map((line) => occurrences(line, separator));
    const headerCounts = new Set(counts.filter((_, index) => isUnmixed[index]));
    const weight = counts.reduce((sum, count) => sum + (headerCounts.has(count) ? count : count / SAMPLE_SIZE), 0);
    return weight * counts.filter(Boolean).length;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] as string;
}

/** For text whose lines end in LF. */
export function separatorIn(text: string): string {
  return SEPARATOR_LINE.exec(text)?.[1] ?? guessSeparator(text);
}
