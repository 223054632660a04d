import { redraw } from "./redraw.js";

function same(a: readonly unknown[] | undefined, b: readonly unknown[] | undefined): boolean {
  return a !== undefined && b !== undefined && a.every((value, index) => Object.is(value, b[index]));
}

/** Remembers the last answer, so that an unchanged one keeps its identity and is not drawn again. */
export function memo<Args extends unknown[], Value>(compute: (...args: Args) => Value): (...args: Args) => Value {
  let last: { args: Args; value: Value } | undefined;
  return (...args) => {
    if (!last || !same(last.args, args)) last = { args, value: compute(...args) };
    return last.value;
  };
}

/** A value that takes time to work out. One job runs at a time, and of those that wait only the newest does. */
export class Derived<Args extends unknown[], Value> {
  /** The last answer, which may be for older arguments. */
  value: Value | undefined;
  failure: Error | undefined;
  #wanted: Args | undefined;
  #answered: Args | undefined;
  #isRunning = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Once there is a value, new arguments must stand for `restMs` before work starts. */
  constructor(
    private readonly compute: (...args: Args) => Promise<Value>,
    private readonly restMs = 0,
  ) {}

  get isPending(): boolean {
    return this.#wanted !== undefined && !same(this.#wanted, this.#answered);
  }

  want(...args: Args): Value | undefined {
    if (!same(args, this.#wanted)) {
      this.#wanted = args;
      clearTimeout(this.#timer);
      this.#timer = undefined;
      if (this.restMs === 0 || this.value === undefined) void this.#run();
      else this.#timer = setTimeout(() => this.#run(), this.restMs);
    }
    return this.value;
  }

  retry(): void {
    this.#answered = undefined;
    this.failure = undefined;
    void this.#run();
    redraw();
  }

  async #run(): Promise<void> {
    this.#timer = undefined;
    const args = this.#wanted;
    if (this.#isRunning || !args || !this.isPending) return;
    this.#isRunning = true;
    try {
      this.value = await this.compute(...args);
      this.failure = undefined;
    } catch (error) {
      this.failure = error as Error;
    }
    this.#isRunning = false;
    this.#answered = args;
    if (this.#timer === undefined) void this.#run();
    redraw();
  }
}
