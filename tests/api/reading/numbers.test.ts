import { expect, test } from "vitest";
import { townclock } from "../../support/engine.js";
import { randomFrom, seeds } from "../../support/random.js";

/** A position is read and written back with no arithmetic between. */
function expectSameAsJavaScript(texts) {
  const waypoints = texts.map((text, index) => `{"id":${index},"position":[${text},"${text}"]}`);
  const { places } = townclock.describe(`{"npcs":[],"waypoints":[${waypoints}]}`);
  expect(texts.filter((text, index) => !places[index].position?.every((read) => read === Number(text)))).toEqual([]);
}

test("any double survives being read and written", () => {
  const { bits } = randomFrom(1);
  const doubles = new Float64Array(Uint32Array.from(seeds(20_000).flatMap(() => [bits(), bits()])).buffer);
  expectSameAsJavaScript([...doubles].filter((value) => Math.abs(value) <= 1e300).map(String));
});

test("decimals of up to 19 digits round as JavaScript's do", () => {
  const { int, list, pick } = randomFrom(2);
  const digits = (most) => list(1, most, () => int(0, 9)).join("");
  expectSameAsJavaScript(
    seeds(20_000).map(() => `${pick(["", "-"])}${int(0, 99)}.${digits(17)}${pick(["", `e${int(-280, 280)}`, "E+2"])}`),
  );
});

test("so do the awkward ones", () => {
  const smallest = ["5e-324", "2.2250738585072014e-308", "2.225073858507201e-308", "1e-400"];
  const long = [`0.${"0".repeat(400)}1e401`, `1${"0".repeat(290)}`, `0.${"3".repeat(100)}`];
  expectSameAsJavaScript([
    "0",
    "-0",
    "0.1",
    "1e21",
    "1e22",
    "1e23",
    "9007199254740993",
    "1e300",
    "0e999",
    ...smallest,
    ...long,
  ]);
});
