import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import schema from "#generated/schema.json";

const titleOf = (name) =>
  name
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^npc$/, "NPC")
    .replace(/^./, (letter) => letter.toUpperCase());

const linkTo = (name) => `[${titleOf(name)}](#${titleOf(name).toLowerCase().replaceAll(" ", "-")})`;

/** The records that another extends. Their fields are listed once. */
const BASES = { scenarioEvent: "event", scenarioWeather: "weatherState" };

function typeOf(field) {
  if (field.allOf) return linkTo(field.allOf[0].$ref.split("/").pop());
  if (field.anyOf?.[0].type === "number") return "Number or text";
  if (field.anyOf) return `${typeOf(field.anyOf[0])}, or the contract's own`;
  if (field.enum) return field.enum.filter((value) => typeof value === "string").join(", ");
  if (field.minItems) return "`[x, y]`";
  if (field.type === "array") return `List of: ${typeOf(field.items)}`;
  if (field.type === "object") return "Object";
  if (field.pattern) return "Time";
  const name =
    { string: "Text", boolean: "Boolean", integer: "Whole number", number: "Number" }[field.type] ?? "Anything";
  if (!(field.minimum >= 0) || field.minimum === field.maximum) return name;
  return field.maximum === undefined
    ? `${name} from ${field.minimum}`
    : `${name}, ${field.minimum} to ${field.maximum}`;
}

function section(name, { properties, required }) {
  const base = schema.definitions[BASES[name]];
  if (base) expect(Object.keys(properties)).toEqual(expect.arrayContaining(Object.keys(base.properties)));
  const isInherited = (key) =>
    isDeepStrictEqual(properties[key], base?.properties[key]) && required.includes(key) === base.required.includes(key);
  const rows = Object.entries(properties)
    .filter(([key]) => !isInherited(key))
    .map(([key, field]) => {
      const defaultValue = "default" in field ? `\`${field.default}\`` : "";
      const otherwise = required.includes(key) ? "**required**" : defaultValue;
      return `| \`${key}\` | ${typeOf(field)} | ${otherwise} | ${field.description} |`;
    });
  const note = base ? [`Every field of ${linkTo(BASES[name])}, and these:`, ""] : [];
  return [
    `## ${titleOf(name)}`,
    "",
    ...note,
    "| Key | Type | Default | Meaning |",
    "|---|---|---|---|",
    ...rows,
    "",
  ].join("\n");
}

test("docs/fields.md says what the field tables do", async () => {
  const definitions = Object.entries(schema.definitions).sort(([a], [b]) => (a < b ? -1 : 1));
  const page = [
    "<!-- Made from the core's field tables by tests/docs/fields.test.ts. -->\n",
    "# Fields\n",
    "Every record of [the format](format.md), in the standard spelling. Any record can also have [notes](format.md#spellings).\n",
    section("contract", schema),
    ...definitions.map(([name, definition]) => section(name, definition)),
  ];
  await expect(page.join("\n")).toMatchFileSnapshot("../../docs/fields.md");
});
