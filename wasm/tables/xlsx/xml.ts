import { SaxesParser } from "saxes";

export type Attributes = Record<string, string | undefined>;

/** Elements are named without their prefix, because some programs write `<x:row>` for `<row>`. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes, parent: string | undefined): void;
  text?(text: string, element: string | undefined, parent: string | undefined): void;
  close?(name: string): void;
}

/** Far deeper than a workbook goes. Each level costs the parser memory. */
const MAX_DEPTH = 100;

export function visitXml(chunks: readonly Uint8Array[], visitor: XmlVisitor): void {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const elements: string[] = [];
  const onText = (text: string): void => visitor.text?.(text, elements.at(-1), elements.at(-2));
  parser.on("opentag", ({ name, attributes }) => {
    const localName = name.slice(name.indexOf(":") + 1);
    visitor.open?.(localName, attributes, elements.at(-1));
    if (elements.push(localName) > MAX_DEPTH) throw new Error("elements are nested too deeply");
  });
  parser.on("text", onText);
  parser.on("cdata", onText);
  parser.on("closetag", () => {
    const name = elements.pop() as string;
    visitor.close?.(name);
  });
  const decoder = new TextDecoder("utf-8", { fatal: true });
  for (const chunk of chunks) parser.write(decoder.decode(chunk, { stream: true }));
  parser.close();
}
