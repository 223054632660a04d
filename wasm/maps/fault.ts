/** An offset and a length, in the bytes of a file's text as UTF-8. */
export type Span = [offset: number, length: number];

/** As core/src/maps/tiled_file.h has it. */
export interface Fault {
  message: string;
  span?: Span;
  isLimit?: boolean;
}

/** Stops a conversion. Its fault goes to the core, which reports it only if it reads the file. */
export class Unconvertible extends Error {
  readonly fault: Fault;

  constructor(message: string, details: Omit<Fault, "message"> = {}) {
    super(message);
    this.fault = { message, ...details };
  }
}

export function faultOf(error: unknown): Fault {
  if (error instanceof Unconvertible) return error.fault;
  throw error;
}
