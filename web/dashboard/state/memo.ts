export function sameArgs(a: readonly unknown[] | undefined, b: readonly unknown[] | undefined): boolean {
  return a !== undefined && b !== undefined && a.every((value, index) => Object.is(value, b[index]));
}

/** Caches the last result, so that an unchanged one keeps its identity and is not drawn again. */
export function memo<Args extends unknown[], Value>(compute: (...args: Args) => Value): (...args: Args) => Value {
  let last: { args: Args; value: Value } | undefined;
  return (...args) => {
    if (!last || !sameArgs(last.args, args)) last = { args, value: compute(...args) };
    return last.value;
  };
}

export function sameJson(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}
