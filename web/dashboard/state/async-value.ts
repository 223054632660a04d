import { sameArgs } from "./memo.js";
import { redraw } from "./redraw.js";

/**
 * The result of an async function, for code that renders synchronously: `request` returns the last result at once, and
 * the page redraws when a newer one arrives. One call runs at a time, and only the newest arguments wait for it.
 */
export class AsyncValue<Args extends unknown[], Value> {
  /** The last answer, which may be for older arguments. */
  value: Value | undefined;
  failure: Error | undefined;
  #requestedArgs: Args | undefined;
  #settledArgs: Args | undefined;
  #isRunning = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Once there is a value, new arguments must stay unchanged for `debounceMs` before work starts. */
  constructor(
    private readonly compute: (...args: Args) => Promise<Value>,
    private readonly debounceMs = 0,
  ) {}

  get isPending(): boolean {
    return this.#requestedArgs !== undefined && !sameArgs(this.#requestedArgs, this.#settledArgs);
  }

  request(...args: Args): Value | undefined {
    if (!sameArgs(args, this.#requestedArgs)) {
      this.#requestedArgs = args;
      clearTimeout(this.#timer);
      this.#timer = undefined;
      if (this.debounceMs === 0 || this.value === undefined) void this.#run();
      else this.#timer = setTimeout(() => this.#run(), this.debounceMs);
    }
    return this.value;
  }

  /** Starts at once on arguments that are waiting out the debounce. */
  hurry(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    void this.#run();
  }

  /** Takes a value that was worked out elsewhere, unless a call is running. Returns whether it did. */
  adopt(value: Value, ...args: Args): boolean {
    if (this.#isRunning) return false;
    this.value = value;
    this.failure = undefined;
    this.#requestedArgs = args;
    this.#settledArgs = args;
    return true;
  }

  retry(): void {
    this.#settledArgs = undefined;
    this.failure = undefined;
    void this.#run();
    redraw();
  }

  async #run(): Promise<void> {
    this.#timer = undefined;
    const args = this.#requestedArgs;
    if (this.#isRunning || !args || !this.isPending) return;
    this.#isRunning = true;
    try {
      this.value = await this.compute(...args);
      this.failure = undefined;
    } catch (error) {
      this.failure = error as Error;
    }
    this.#isRunning = false;
    this.#settledArgs = args;
    if (this.#timer === undefined) void this.#run();
    redraw();
  }
}
