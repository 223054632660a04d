import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { captures, codeOf, HEADER, workspace } from "./support.js";

const RELEASED = "tests/fixtures/c-api/townclock.h";
const { folder, shell } = workspace();

/** Builds a program with this header and today's library, and runs it. */
function run(compiler, source, header = HEADER) {
  return shell(`${compiler} -Wall -Wpedantic -Werror -I "$ROOT/${dirname(header)}" "${source}" \
    -x none "$ROOT/build/libtownclock.a" -lm -o program; ./program`);
}

function program(text) {
  writeFileSync(join(folder, "written.c"), `#include <townclock.h>\n#include <stdio.h>\n${text}\n`);
  return "written.c";
}

describe.each(["cc -std=c11 -x c", "c++ -std=c++11 -x c++"])("with %s", (compiler) => {
  test.each([
    ["first_release.c", "480 Travel forge\n500 Arrive forge\n600 Interrupt home\n600 Interrupt forge\nthief Guard\n"],
    ["before_sizes.c", "1 1 1\nhome -\n"],
  ])("%s still builds and runs", async (file, output) => {
    expect(await run(compiler, `$ROOT/tests/library/programs/${file}`)).toBe(output);
  });

  test("each released function has an address, of the type that it had", async () => {
    const pointers = [...codeOf(RELEASED).matchAll(/^(\w[\w *]*?)\b(tc_\w+)(\([^;]*\));/gm)].map(
      ([, result, name, parameters]) => `${result} (*address_of_${name})${parameters} = ${name};`,
    );
    expect(pointers.length).toBe(captures(codeOf(RELEASED), /\b(tc_\w+)\(/g).length);
    const main = "int main(void) { return !puts(address_of_tc_command_kind_name(TC_COMMAND_HOLD)); }";
    expect(await run(compiler, program(`${pointers.join("\n")}\n${main}`))).toBe("Hold\n");
  });
});

/** Each struct's name, with its members' names. */
function structsOf(header) {
  const structs = codeOf(header).matchAll(/typedef struct (\w+) \{(.*?)\}/gs);
  const membersOf = (body) => captures(body.replace(/\(\*(\w+)\)\(.*?\)/g, "$1"), /(\w+)[,;]/g);
  return [...structs].map(([, name, body]) => [name, membersOf(body)]);
}

/** The value of each enum constant, and each size and offset, by the expression that gives it. */
async function layoutOf(header) {
  const enums = captures(codeOf(header), /typedef enum \w+ \{(.*?)\}/gs).flatMap((body) => body.match(/TC_\w+/g));
  const places = structsOf(header).flatMap(([name, members]) => [
    `sizeof(${name})`,
    ...members.flatMap((member) => [`offsetof(${name}, ${member})`, `sizeof((${name} *)0)->${member}`]),
  ]);
  const prints = [...enums, ...places].map((value) => `printf("%s=%d\\n", "${value}", (int)(${value}));`);
  const output = await run("cc -std=c11", program(`int main(void) { ${prints.join("\n")} }`), header);
  return Object.fromEntries([...output.matchAll(/(.+)=(.+)/g)].map(([, name, value]) => [name, Number(value)]));
}

test("released members and constants have not moved, and only structs that grow have more, past their end", async () => {
  const [released, now] = [await layoutOf(RELEASED), await layoutOf(HEADER)];
  const growing = captures(readFileSync(HEADER, "utf8"), /Grows\. \*\/\ntypedef struct (\w+)/g);
  expect(growing).toContain("TcCommand");
  const kept = Object.entries(released).filter(([value]) => !growing.some((name) => value === `sizeof(${name})`));
  expect(now).toMatchObject(Object.fromEntries(kept));

  for (const [name, members] of structsOf(HEADER).filter(([name]) => `sizeof(${name})` in released)) {
    let end = released[`sizeof(${name})`];
    for (const member of members.filter((member) => !(`offsetof(${name}, ${member})` in released))) {
      expect(now[`offsetof(${name}, ${member})`], `${name}.${member}`).toBe(end);
      end += now[`sizeof((${name} *)0)->${member}`];
    }
    expect(now[`sizeof(${name})`], name).toBe(end);
  }
});
