/** Finds lines on demand. Splitting the whole text adds 20% or more for an early issue in a 20 MB file. */
export function lineFinder(text: string): (line: number) => string | undefined {
  const lineEnd = /\r\n?|\n/g;
  const starts = [0];
  let isAtEnd = false;
  return (line) => {
    while (!isAtEnd && starts.length <= line) {
      if (lineEnd.test(text)) starts.push(lineEnd.lastIndex);
      else isAtEnd = true;
    }
    const [start, next] = [starts[line - 1], starts[line]];
    if (start === undefined) return undefined;
    if (next === undefined) return text.slice(start);
    const lineEndLength = text.endsWith("\r\n", next) ? 2 : 1;
    return text.slice(start, next - lineEndLength);
  };
}
