/** Finds the tilesets and templates that a Tiled file links to, so that the command can read them from the disk. */
import { faultOf } from "./fault.js";
import { fromXml } from "./from-xml.js";
import { listOf, MAX_GROUP_DEPTH } from "./unpack.js";

/** The fields that matter here. They come from a file, so each may be anything. */
type Holder = Partial<
  Record<"type" | "tilewidth" | "tilesets" | "tileset" | "source" | "layers" | "objects" | "template", unknown>
> | null;

function parse(text: string): Holder {
  try {
    return /^\s*</.test(text) ? fromXml(text) : JSON.parse(text);
  } catch (error) {
    // The import reports what is wrong with the file.
    if (!(error instanceof SyntaxError)) faultOf(error);
    return null;
  }
}

function templatesIn(group: Holder, depth = 0): unknown[] {
  return listOf<Holder>(group?.layers).flatMap((layer) => [
    ...listOf<Holder>(layer?.objects).map((object) => object?.template),
    ...(depth < MAX_GROUP_DEPTH ? templatesIn(layer, depth + 1) : []),
  ]);
}

/** The paths are as they are written. */
export function linksOf(text: string): { isTiled: boolean; paths: string[] } {
  const root = parse(text);
  const tilesets = [...listOf<Holder>(root?.tilesets), root?.tileset as Holder];
  const paths = new Set([...tilesets.map((tileset) => tileset?.source), ...templatesIn(root)]);
  return {
    isTiled: root?.type === "tileset" || root?.type === "template" || root?.tilewidth !== undefined,
    paths: [...paths].filter((path): path is string => typeof path === "string" && path !== ""),
  };
}
