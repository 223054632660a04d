/**
 * Reads the API's TypeScript types through the compiler, and compares values with them in both directions:
 * what a value has that its type does not allow, and what a type allows that no value ever had.
 */
import { join } from "node:path";
import { API, TypeFlags } from "typescript/sync";
import { ROOT } from "../../cli/command.js";

const SCALARS = [
  [TypeFlags.StringLike, "string"],
  [TypeFlags.NumberLike, "number"],
  [TypeFlags.BooleanLike, "boolean"],
  [TypeFlags.Null, "null"],
  [TypeFlags.VoidLike, "undefined"],
];

/** The kind of a slot of the type `unknown`, which holds the user's own JSON. */
const ANYTHING = "anything but null";

function kindOf(value) {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

/**
 * The type that wasm/api/index.ts exports under `name`, as a slot: a place for a value, with a `name`, the `options`
 * of its union, and the kinds of value `seen` in it so far. `slots` lists every slot that it leads to.
 */
export function readDeclaredType(name) {
  const compiler = new API({ cwd: ROOT });
  const configFile = join(ROOT, "wasm/package/tsconfig.json");
  const slots = [];
  // One entry for each record type, so that an `Issue` is the same wherever it appears.
  const records = new Map();

  function readSlot(checker, type, name) {
    const members = type.isUnionType() ? type.getTypes() : [type];
    const slot = { name, options: members.map((member) => readOption(checker, member, name)), seen: new Set() };
    slots.push(slot);
    return slot;
  }

  function readOption(checker, type, name) {
    if (type.flags & TypeFlags.Unknown) return { kind: ANYTHING };
    // `string & {}` is any string, in a union whose literals an editor should still offer.
    if (type.isIntersectionType() && type.getTypes().some(({ flags }) => flags & TypeFlags.String))
      return { kind: "string" };
    const scalar = SCALARS.find(([flags]) => type.flags & flags);
    if (scalar) return { kind: scalar[1], literal: type.isLiteralType() ? type.value : undefined };
    if (checker.isArrayLikeType(type)) {
      const items = checker.getTypeArguments(type).map((item) => readSlot(checker, item, `${name}[]`));
      return { kind: "array", items, isTuple: type.isTupleType() };
    }
    const [signature] = type.getCallSignatures();
    if (signature) {
      return { kind: "function", returns: readSlot(checker, checker.getReturnTypeOfSignature(signature), `${name}()`) };
    }
    if (!type.isObjectType() && !type.isIntersectionType()) throw new Error(`${name} has no definite type.`);
    return records.get(type.id) ?? readRecord(checker, type, name);
  }

  function readRecord(checker, type, path) {
    const name = type.isClassOrInterface() ? type.getSymbol().name : path;
    const record = { kind: "object", name, fields: new Map() };
    records.set(type.id, record);
    for (const field of type.getProperties()) {
      record.fields.set(field.name, readSlot(checker, checker.getTypeOfSymbol(field), `${name}.${field.name}`));
    }
    const indexed = type.getStringIndexType();
    if (indexed) record.anyField = readSlot(checker, indexed, `${name}[key]`);
    return record;
  }

  try {
    const { checker } = compiler.createSnapshot({ openProjects: [configFile] }).getConfiguredProject(configFile);
    const exported = checker.getExportsOfModule(checker.getSymbolOfSourceFile(join(ROOT, "wasm/api/index.ts")));
    const type = checker.getDeclaredTypeOfSymbol(exported.find((symbol) => symbol.name === name));
    return { root: readSlot(checker, type, name), slots };
  } finally {
    compiler.close();
  }
}

/**
 * Adds to the set `mismatches` each way in which `value` is not of the slot's type. Returns the value, with each of
 * its methods wrapped so that what they return is compared too.
 */
export function compare(value, slot, mismatches) {
  const kind = kindOf(value);
  if (slot.options[0].kind === ANYTHING && kind !== "undefined") {
    if (kind !== "null") slot.seen.add(ANYTHING);
    return value;
  }
  const fitting = slot.options.filter((option) => option.kind === kind && (option.literal ?? value) === value);
  // Records in a union are told apart by their `kind`.
  const option = fitting.find(({ fields }) => fields?.get("kind")?.options[0].literal === value?.kind) ?? fitting[0];
  if (!option) {
    mismatches.add(`${slot.name} cannot be ${kind === "string" ? JSON.stringify(value) : kind}`);
    return value;
  }
  slot.seen.add(kind);
  option.isSeen = true;
  if (kind === "function") return (...args) => compare(value(...args), option.returns, mismatches);
  if (kind === "array") return compareArray(value, slot, option, mismatches);
  return kind === "object" ? compareRecord(value, option, mismatches) : value;
}

function compareArray(array, slot, { items, isTuple }, mismatches) {
  if (!isTuple) return array.map((item) => compare(item, items[0], mismatches));
  if (array.length === items.length) return array.map((item, index) => compare(item, items[index], mismatches));
  mismatches.add(`${slot.name} cannot have ${array.length} items`);
  return array;
}

function compareRecord(record, { name, fields, anyField }, mismatches) {
  const compared = {};
  for (const key of new Set([...Object.keys(record), ...fields.keys()])) {
    const slot = fields.get(key) ?? anyField;
    if (!slot) mismatches.add(`${name}.${key} is not declared`);
    const value = slot ? compare(record[key], slot, mismatches) : record[key];
    if (key in record) compared[key] = value;
  }
  return compared;
}

/** What the types allow and `compare` has not met: a method never called, a list always empty, a null never given. */
export function neverSeen(slots) {
  const unseen = slots.flatMap(({ name, options, seen }) =>
    options.filter(({ kind }) => !seen.has(kind)).map(({ kind }) => `${name} is never ${kind}`),
  );
  return [...new Set(unseen)].sort();
}

/** The values of a field's enum that `compare` has not met. */
export function valuesNeverSeen(slots, name) {
  const { options } = slots.find((slot) => slot.name === name);
  return options.filter(({ isSeen }) => !isSeen).map(({ literal }) => literal);
}
