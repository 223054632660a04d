// Answers what the contract's JSON Schema allows at a path: keys, values and a description.
import type { JSONPath } from "jsonc-parser";
import contractSchema from "#generated/schema.json";
import { normalizeKey } from "./json-keys.js";

/** The parts of JSON Schema that completion and hover read. */
interface Schema {
  $ref?: string;
  description?: string;
  type?: string | string[];
  enum?: unknown[];
  examples?: unknown[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
}

const root = contractSchema as unknown as Schema;

function resolve(reference: string): Schema {
  const steps = reference.split("/").slice(1);
  return steps.reduce((schema, step) => (schema as Record<string, Schema>)[step] ?? {}, root);
}

/** A schema, with every schema that it reaches through $ref, anyOf, oneOf and allOf. */
function branches(schema: Schema): Schema[] {
  const { $ref, anyOf = [], oneOf = [], allOf = [] } = schema;
  return [schema, ...[...($ref ? [resolve($ref)] : []), ...anyOf, ...oneOf, ...allOf].flatMap(branches)];
}

function children(schema: Schema, step: string | number): Schema[] {
  if (typeof step === "number") return schema.items ? [schema.items] : [];
  const { properties, additionalProperties } = schema;
  if (!properties) return typeof additionalProperties === "object" ? [additionalProperties] : [];
  return Object.entries(properties).flatMap(([key, child]) =>
    normalizeKey(key) === normalizeKey(step) ? [child] : [],
  );
}

function schemasAt(path: JSONPath): Schema[] {
  return path.reduce(
    (schemas, step) => schemas.flatMap((schema) => children(schema, step)).flatMap(branches),
    branches(root),
  );
}

export function keysAt(path: JSONPath): string[] {
  return [...new Set(schemasAt(path).flatMap((schema) => Object.keys(schema.properties ?? {})))];
}

export function valuesAt(path: JSONPath): unknown[] {
  const values = schemasAt(path).flatMap((schema) =>
    schema.type === "boolean" ? [true, false] : (schema.enum ?? schema.examples ?? []),
  );
  return [...new Set(values)];
}

export function descriptionAt(path: JSONPath): string | undefined {
  return schemasAt(path).find((schema) => schema.description)?.description;
}
