const PROSE_COLUMNS = 100;

/** Breaks prose at spaces into indented lines. A word longer than a line stays whole. */
export function wrap(text: string, columns: number, indent = ""): string {
  const room = Math.min(PROSE_COLUMNS, columns) - indent.length;
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last === undefined || last.length + word.length >= room) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines.map((line) => indent + line).join("\n");
}
