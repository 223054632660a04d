/** Decodes and inflates the layers that Tiled stores in base64. */
import { Gunzip, Unzlib } from "fflate";
import { fromBase64 } from "../api/module.js";
import { type Fault, faultOf, Unconvertible } from "./fault.js";

/** The fields that matter here of a map, a layer or a chunk. They come from a file, so each may be anything. */
type Holder = Partial<
  Record<"type" | "layers" | "chunks" | "encoding" | "compression" | "data" | "width" | "height", unknown>
> | null;

/** How many more bytes of tiles may be unpacked. */
export interface Allowance {
  forFile: number;
  forCall: number;
}

export interface Unpacked {
  /** For each `data` in base64, in order, how many bytes it has. A fault ends the list. */
  sizes: (number | Fault)[];
  bytes: Uint8Array[];
}

const TILE_SIZE = 4;
/** Deflate grows at most about a thousand times, so one slice cannot take the reader far past its limit. */
const SLICE_SIZE = 4096;
/** The core refuses JSON that is deeper. */
export const MAX_GROUP_DEPTH = 32;

export const FILE_TOO_LARGE = "With its tiles unpacked, the file is larger than the limit of 64 MiB. Split the map.";
const CALL_TOO_LARGE = "With this one, the maps unpack to more than the limit of 256 MiB. Import fewer at once.";

export function listOf<Item = Holder>(value: unknown): Item[] {
  return Array.isArray(value) ? value : [];
}

function* packedLayers(group: Holder, depth = 0): Generator<NonNullable<Holder>> {
  for (const layer of listOf(group?.layers)) {
    if (layer?.type === "group" && depth < MAX_GROUP_DEPTH) yield* packedLayers(layer, depth + 1);
    if (layer?.type === "tilelayer" && layer.encoding === "base64") yield layer;
  }
}

function unpack(data: string, compression: unknown, take: (bytes: Uint8Array) => void): void {
  if (compression && compression !== "zlib" && compression !== "gzip") {
    throw new Unconvertible(
      `These tiles are compressed with ${compression === "zstd" ? "Zstandard" : "an unknown method"}, which is not read. ` +
        "In Tiled's Map Properties, set Tile Layer Format to CSV, or to Base64 with zlib or gzip.",
    );
  }
  try {
    const bytes = fromBase64(data);
    if (!compression) {
      take(bytes);
      return;
    }
    const stream = compression === "zlib" ? new Unzlib(take) : new Gunzip(take);
    for (let start = 0; start < bytes.length; start += SLICE_SIZE) {
      stream.push(bytes.subarray(start, start + SLICE_SIZE), start + SLICE_SIZE >= bytes.length);
    }
  } catch (error) {
    if (error instanceof Unconvertible) throw error;
    const format = compression ? `base64 with ${compression}` : "base64";
    throw new Unconvertible(`These tiles are damaged: they are not ${format}. Save the map again from Tiled.`);
  }
}

export function unpackLayers(map: unknown, allowance: Allowance): Unpacked {
  const unpacked: Unpacked = { sizes: [], bytes: [] };
  try {
    for (const layer of packedLayers(map as Holder)) {
      for (const block of Array.isArray(layer.chunks) ? listOf(layer.chunks) : [layer]) {
        if (typeof block?.data !== "string") continue;
        const [width, height] = [block.width, block.height].map((side) => (Object(side) === side ? 0 : Number(side)));
        let size = 0;
        unpack(block.data, layer.compression, (bytes) => {
          size += bytes.length;
          allowance.forFile -= bytes.length;
          allowance.forCall -= bytes.length;
          if (size > (width as number) * (height as number) * TILE_SIZE) {
            throw new Unconvertible(`The layer has more tiles here than ${width} by ${height} needs.`);
          }
          if (allowance.forFile < 0) throw new Unconvertible(FILE_TOO_LARGE, { isLimit: true });
          if (allowance.forCall < 0) throw new Unconvertible(CALL_TOO_LARGE, { isLimit: true });
          unpacked.bytes.push(bytes);
        });
        unpacked.sizes.push(size);
      }
    }
  } catch (error) {
    unpacked.sizes.push(faultOf(error));
  }
  return unpacked;
}
