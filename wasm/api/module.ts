/**
 * Starts a WebAssembly module and calls its exports. A call copies its arguments into the module's memory, and parses
 * the JSON that the module then holds as its result. wasm/exports/boundary.c is the other side.
 */
import { copyBytes, inputSize, type PartBytes, partListSize, writePartList } from "./input-layout.js";
import type { ByteSource } from "./types/input.js";

/** The functions of wasm/exports/boundary.c that every call needs. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): number;
  deallocate(address: number): void;
  result_text(): number;
  result_size(): number;
  result_free(): void;
}

/** Bytes and lists of parts reach an export as an address and a size. */
export type Argument = Uint8Array | ByteSource | PartBytes[] | number;
export type ProgressListener = (done: number, total: number) => void;

export interface Module {
  /** Calls an export whose result is JSON. */
  call<Output>(name: string, ...args: Argument[]): Output;
  /** Calls an export that returns a number. */
  callForNumber(name: string, ...args: Argument[]): number;
  /** Runs `work` with the core's progress reports sent to `listener`. */
  withProgress<Output>(listener: ProgressListener | undefined, work: () => Output): Output;
  /** For reading records. A call may replace it. */
  readonly memory: ArrayBuffer;
  readonly memorySize: number;
}

/** JavaScript engines cap a string at about 512 MiB. */
const MAX_STRING_SIZE = 256 * 2 ** 20;
const NEWLINE = 0x0a;
const decoder = new TextDecoder();

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  // `Uint8Array.from` takes more than five times as long as this loop.
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * Parses a result that may be too long for one string. The core puts each item of the result's last list on a line of
 * its own, so the first and last lines together are the result with that list empty.
 */
function parseInLines(bytes: Uint8Array): unknown {
  const lines: string[] = [];
  for (let start = 0; start < bytes.length; ) {
    const newline = bytes.indexOf(NEWLINE, start);
    const end = newline < 0 ? bytes.length : newline;
    lines.push(decoder.decode(bytes.subarray(start, end)));
    start = end + 1;
  }
  if (lines.length === 1) return JSON.parse(lines[0] as string);
  const result: Record<string, unknown> = JSON.parse(`${lines.shift()}${lines.pop()}`);
  const lastKey = Object.keys(result).pop() as string;
  result[lastKey] = lines.map((line): unknown => JSON.parse(line.endsWith(",") ? line.slice(0, -1) : line));
  return result;
}

function parseResult(bytes: Uint8Array): unknown {
  // Parsing by lines works at any size, but is about 15% slower.
  return bytes.length > MAX_STRING_SIZE ? parseInLines(bytes) : JSON.parse(decoder.decode(bytes));
}

/** Where the core's progress reports go. */
interface Progress {
  listener?: ProgressListener;
  failure?: { error: unknown };
}

const PAGE_SIZE = 2 ** 16;
const GROW_AHEAD_FROM = 16 * 2 ** 20;

/**
 * The module grows its memory by only what it needs, and once that is large, V8 collects garbage at each step. Growing
 * an eighth further halves the time of `validate` on a table of 100,000 rows. Pages that are never written cost nothing.
 */
function growAhead(memory: WebAssembly.Memory): void {
  const size = memory.buffer.byteLength;
  try {
    if (size >= GROW_AHEAD_FROM) memory.grow(Math.floor(size / 8 / PAGE_SIZE));
  } catch {
    // Near the limit there is no room to spare, and the module has what it asked for.
  }
}

function importsFor(progress: Progress, onGrowth: () => void): WebAssembly.Imports {
  /** An exception must not unwind through the core, so a listener that throws cancels the search instead. */
  function reportProgress(done: number, total: number): number {
    try {
      progress.listener?.(done, total);
    } catch (error) {
      progress.failure = { error };
    }
    return progress.failure ? 0 : 1;
  }
  return { env: { emscripten_notify_memory_growth: onGrowth, report_progress: reportProgress } };
}

/** Each module is compiled once, so a second `load` takes 0.2 ms in place of 2. */
const compiled = new Map<string, Promise<WebAssembly.Module>>();

type Unpack = (text: string) => Uint8Array<ArrayBuffer> | Promise<Uint8Array<ArrayBuffer>>;

export async function instantiate(text: string, unpack: Unpack = fromBase64): Promise<Module> {
  const code = compiled.get(text) ?? Promise.resolve(unpack(text)).then((bytes) => WebAssembly.compile(bytes));
  compiled.set(text, code);
  const progress: Progress = {};
  const imports = importsFor(progress, () => growAhead(instance.exports.memory as WebAssembly.Memory));
  const instance: WebAssembly.Instance = await WebAssembly.instantiate(await code, imports);
  return wrapInstance(instance, progress);
}

function wrapInstance(instance: WebAssembly.Instance, progress: Progress): Module {
  const core = instance.exports as unknown as Exports;
  core._initialize();

  /** Copies bytes into the module. With no room for them the address is 0, and the core reports "out of memory". */
  function copyIn(input: Exclude<Argument, number>, addresses: number[]): [number, number] {
    const size = Array.isArray(input) ? partListSize(input) : inputSize(input);
    const address = core.allocate(size) >>> 0;
    addresses.push(address);
    if (address === 0) return [address, size];
    const target = new Uint8Array(core.memory.buffer, address, size);
    if (Array.isArray(input)) return [address, writePartList(input, target)];
    copyBytes(input, target);
    return [address, size];
  }

  function callForNumber(name: string, ...args: Argument[]): number {
    const addresses: number[] = [];
    try {
      const values = args.flatMap((argument) =>
        typeof argument === "number" ? argument : copyIn(argument, addresses),
      );
      return (instance.exports[name] as (...values: number[]) => number)(...values);
    } finally {
      for (const address of addresses) core.deallocate(address);
    }
  }

  return {
    callForNumber,
    call<Output>(name: string, ...args: Argument[]): Output {
      callForNumber(name, ...args);
      try {
        const bytes = new Uint8Array(core.memory.buffer, core.result_text() >>> 0, core.result_size() >>> 0);
        return parseResult(bytes) as Output;
      } finally {
        core.result_free();
      }
    },
    withProgress<Output>(listener: ProgressListener | undefined, work: () => Output): Output {
      progress.listener = listener;
      try {
        const output = work();
        if (progress.failure) throw progress.failure.error;
        return output;
      } finally {
        progress.listener = undefined;
        progress.failure = undefined;
      }
    },
    get memory(): ArrayBuffer {
      return core.memory.buffer;
    },
    get memorySize(): number {
      return core.memory.buffer.byteLength;
    },
  };
}
