// A new thing's name, and the id that is made from it until one is typed.
import { html } from "lit";
import type { Fields } from "./town-form.js";

/** Words joined as most of the town's ids join theirs, with a number if that is taken. */
export function idFrom(name: string, taken: readonly string[]): string {
  const words = name.replace(/['’]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const count = (pattern: RegExp): number => taken.filter((id) => pattern.test(id)).length;
  const isCapitalized = 2 * count(/^\p{Lu}/u) > taken.length;
  const separators: [string, number][] = [
    ["-", count(/-/)],
    ["_", count(/_/)],
    ["", count(/^[^-_]*\p{Ll}\p{Lu}[^-_]*$/u)],
  ];
  const [separator] = separators.reduce((best, other) => (other[1] > best[1] ? other : best));
  const spell = (word: string, index: number): string =>
    isCapitalized || (index > 0 && !separator) ? word.replace(/^./u, (first) => first.toUpperCase()) : word;
  const stem = words.map((word, index) => spell(word.toLowerCase(), index)).join(separator);
  const used = new Set(taken.map((id) => id.toLowerCase()));
  let id = stem;
  for (let number = 2; id && used.has(id.toLowerCase()); number++) id = `${stem}${separator}${number}`;
  return id;
}

export const ID_LABEL = "Id";

export class Naming {
  #name = "";
  #typedId: string | undefined;

  constructor(private readonly taken: readonly string[]) {}

  get id(): string {
    return this.#typedId?.trim() ?? idFrom(this.#name, this.taken);
  }

  /** Undefined where it would only repeat the id. */
  get name(): string | undefined {
    const name = this.#name.trim();
    return name && name !== this.id ? name : undefined;
  }

  get label(): string {
    return this.name ?? this.id;
  }

  fields(fields: Fields): unknown {
    const rename = (name: string): void => {
      this.#name = name;
      this.#typedId ||= undefined;
    };
    const retype = (id: string): void => {
      this.#typedId = id;
    };
    return html`${fields.input("Name", this.#name, rename, { isOptional: Boolean(this.#typedId) })}
      ${fields.input(ID_LABEL, this.#typedId ?? this.id, retype)}`;
  }
}
