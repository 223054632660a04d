// One write at a time, so that each starts from what the last one left on the disk.
let last: Promise<unknown> = Promise.resolve();

export function inTurn<Value>(write: () => Promise<Value>): Promise<Value> {
  const result = last.then(write);
  last = result.catch(() => {});
  return result;
}

/** Resolves once no write is under way, and every tab knows what was written. */
export async function writesDone(): Promise<void> {
  for (let awaited: unknown; awaited !== last; ) {
    awaited = last;
    await awaited;
  }
}
