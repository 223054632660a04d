/** Gives a TMX, TSX or TX file the shape of Tiled's JSON. It checks only the XML: the core checks the values. */
import { SaxesParser } from "saxes";
import { type Span, Unconvertible } from "./fault.js";
import { spanFinder } from "./spans.js";

type Node = Record<string, unknown>;
type Attributes = Record<string, string | undefined>;

/** Far deeper than groups of layers go. As JSON each level is two, and the core takes 64. */
const MAX_DEPTH = 30;
/** Of the elements that are kept, which a layer's tiles are not. */
const MAX_NODES = 1_000_000;

const LAYERS = { layer: "layers", objectgroup: "layers", imagelayer: "layers", group: "layers" };
/** The elements that are kept within each, and the lists that they go in. */
const LISTS: Record<string, Record<string, string | undefined> | undefined> = {
  map: { tileset: "tilesets", ...LAYERS },
  group: LAYERS,
  tileset: { tile: "tiles" },
  objectgroup: { object: "objects" },
  properties: { property: "properties" },
  data: { chunk: "chunks" },
};
/** Those that the core reads. */
const ATTRIBUTES = new Set(
  (
    "class firstgid gid height id infinite name objectalignment offsetx offsety orientation rotation source template " +
    "tileheight tilewidth type value width x y"
  ).split(" "),
);
const HAS_PROPERTIES = ["map", "tile", "object"];

/** The core reads such tiles straight from the text. Passing them through the parser and JSON doubles the time. */
const CSV_TAG = '<data encoding="csv">';
const PLAIN_CSV = /<data encoding="csv">[\d, \t\r\n]+(?=<\/data>)/g;

/** An element that is open. One that Tiled's JSON folds into its parent, as it does `<data>`, has the parent's node. */
interface Open {
  name: string;
  node: Node;
  text: string;
  /** Of its opening tag. */
  end: number;
}

function pointsOf(points = ""): Node[] {
  return (points.match(/\S+/g) ?? []).map((point) => {
    const [x, y = ""] = point.split(",");
    return { x, y };
  });
}

/** Folds an element into its parent's node. Returns whether what is inside it matters. */
function fold(parent: Open, name: string, attributes: Attributes): boolean {
  const { node } = parent;
  if (name === "tile" && (parent.name === "data" || parent.name === "chunk")) {
    parent.text += `${attributes.gid ?? 0},`;
  } else if (name === "data" && parent.name === "layer") {
    Object.assign(node, { encoding: attributes.encoding, compression: attributes.compression });
    return true;
  } else if (parent.name === "object") {
    if (name === "polygon" || name === "polyline") node[name] = pointsOf(attributes.points);
    if (name === "ellipse" || name === "text") node[name] = true;
  }
  return name === "properties" && HAS_PROPERTIES.includes(parent.name);
}

function finish({ name, node, text }: Open): void {
  if (name === "data" || name === "chunk") node.data = text;
  // A value of several lines is the element's text.
  if (name === "property" && node.type !== "class") node.value ??= text;
}

export function fromXml(text: string): Node {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const spanOf = spanFinder(text);
  let skipped = 0;
  const position = (): number => parser.position + skipped;
  const tagSpan = (): Span => spanOf(Math.max(0, text.lastIndexOf("<", position() - 1)), position());
  const stack: (Open | undefined)[] = [];
  let root: Node = {};
  let nodeCount = 0;

  function refusePastLimit(limit: string): never {
    throw new Unconvertible(`The file has more than the limit of ${limit}.`, { span: tagSpan(), isLimit: true });
  }

  function newNode(attributes: Attributes, type?: string): Node {
    if (++nodeCount > MAX_NODES) refusePastLimit("a million objects, properties and other elements");
    const node: Node = { span: tagSpan() };
    for (const key in attributes) if (ATTRIBUTES.has(key)) node[key] = attributes[key];
    if (type) node.type = type;
    return node;
  }

  function nodeFor(parent: Open, name: string, attributes: Attributes): Node | undefined {
    const lists = Object.hasOwn(LISTS, parent.name) ? LISTS[parent.name] : undefined;
    const key = lists && Object.hasOwn(lists, name) ? lists[name] : undefined;
    if (key) {
      const node = newNode(attributes, key === "layers" ? name.replace(/^layer/, "tilelayer") : undefined);
      parent.node[key] ??= [];
      (parent.node[key] as Node[]).push(node);
      return node;
    }
    if (parent.name === "template" && (name === "tileset" || name === "object")) {
      parent.node[name] = newNode(attributes);
      return parent.node[name] as Node;
    }
    return fold(parent, name, attributes) ? parent.node : undefined;
  }

  parser.on("opentag", ({ name, attributes }) => {
    const parent = stack.at(-1);
    if (stack.length === 0) root = newNode(attributes, name);
    const node = stack.length === 0 ? root : parent && nodeFor(parent, name, attributes);
    if (stack.push(node && { name, node, text: "", end: position() }) > MAX_DEPTH)
      refusePastLimit(`${MAX_DEPTH} levels of elements`);
  });
  const onText = (more: string): void => {
    const open = stack.at(-1);
    if (open) open.text += more;
  };
  parser.on("text", onText);
  parser.on("cdata", onText);
  parser.on("closetag", () => {
    const open = stack.pop();
    if (open) finish(open);
  });
  parser.on("error", ({ message }) => {
    const end = Math.min(position(), text.trimEnd().length);
    const start = Math.max(0, end - ((text.codePointAt(end - 2) ?? 0) > 0xffff ? 2 : 1));
    const cause = message.slice(0, 200).replace(/\.?$/, ".");
    throw new Unconvertible(`This is not well-formed XML: ${cause}`, { span: spanFinder(text)(start, end) });
  });

  let written = 0;
  for (const { index, 0: element } of text.matchAll(PLAIN_CSV)) {
    const [start, end] = [index + CSV_TAG.length, index + element.length];
    parser.write(text.slice(written, start));
    written = start;
    // The tag may be in a comment, or somewhere that it means nothing.
    const open = stack.at(-1);
    if (open?.name !== "data" || open.end !== start) continue;
    open.node.dataSpan = spanOf(start, end);
    skipped += end - start;
    written = end;
  }
  parser.write(text.slice(written)).close();
  return root;
}
