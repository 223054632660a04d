// The editor counts every line end as one letter, and a file may have any mix of LF, CRLF and CR. This converts between
// the two, so that typing changes no line end but those that it adds or removes.
import { type ChangeSet, EditorSelection } from "@codemirror/state";
import { changeSetOf, type Replacement } from "../state/text-changes.js";

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** Converts offsets to the file's (1) or to the editor's (-1). It is quickest when they come in rising order. */
function offsetConverter(text: string, direction: 1 | -1): (offset: number) => number {
  const first = text.indexOf("\r\n");
  let [last, pairs, nextPair] = [0, 0, first];
  return (offset) => {
    if (offset < last) [pairs, nextPair] = [0, first];
    last = offset;
    for (; nextPair >= 0 && nextPair < offset + (direction > 0 ? pairs : 0); pairs++)
      nextPair = text.indexOf("\r\n", nextPair + 2);
    return offset + direction * pairs;
  };
}

function converted({ ranges, mainIndex }: EditorSelection, convert: (offset: number) => number): EditorSelection {
  const own = ranges.map(({ anchor, head }) => EditorSelection.range(convert(anchor), convert(head)));
  return EditorSelection.create(own, mainIndex);
}

export function selectionInFile(text: string, selection: EditorSelection): EditorSelection {
  return converted(selection, offsetConverter(text, 1));
}

export function selectionInEditor(text: string, selection: EditorSelection): EditorSelection {
  return converted(selection, offsetConverter(text, -1));
}

/** That of the line at an offset or, in a last line that has none, of the line before. */
function lineEndAt(text: string, offset: number): string {
  const pattern = /\r\n?|\n/g;
  pattern.lastIndex = offset;
  const own = pattern.exec(text)?.[0];
  if (own) return own;
  const last = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r"));
  return last > 0 && text.startsWith("\r\n", last - 1) ? "\r\n" : (text[last] ?? "\n");
}

/** The editor's changes, as changes to the file's own text. */
export function changesInFile(text: string, changes: ChangeSet): ChangeSet {
  const inFile = offsetConverter(text, 1);
  const replacements: Replacement[] = [];
  changes.iterChanges((start, end, _newStart, _newEnd, inserted) => {
    const [from, to] = [inFile(start), inFile(end)];
    let insert = inserted.lines > 1 ? inserted.sliceString(0, undefined, lineEndAt(text, from)) : inserted.toString();
    // A CR and an LF that come to stand together would be one line end, where the editor has two.
    if (text[from - 1] === "\r" && (insert[0] ?? text[to]) === "\n") insert = `\r${insert}`;
    else if (insert.endsWith("\r") && text[to] === "\n") insert += "\r";
    replacements.push({ from, to, insert });
  });
  return changeSetOf(replacements, text);
}
