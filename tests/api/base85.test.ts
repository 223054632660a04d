import { expect, test } from "vitest";
import { fromBase85, toBase85 } from "../../wasm/api/base85.js";

const everyByte = Uint8Array.from({ length: 4096 }, (_, index) => (index * index + (index >> 4)) % 256);

test.each([0, 1, 2, 3, 4, 5, 4093, 4096])("%i bytes come back from base 85", (length) => {
  for (const bytes of [everyByte.slice(0, length), new Uint8Array(length), new Uint8Array(length).fill(255)]) {
    expect(fromBase85(toBase85(bytes))).toEqual(bytes);
  }
});

test("its 85 digits need no escape in a string or an inline script", () => {
  const text = toBase85(everyByte);
  expect([text.length, new Set(text).size]).toEqual([5120, 85]);
  expect(text).not.toMatch(/["'\\<$]/);
});
