import { readFileSync } from "node:fs";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { workspace } from "./support.js";

const { shell } = workspace();
const [, version] = readFileSync("core/tools/fetch-cjson.sh", "utf8").match(/^version=(.+)/m);
const ARCHIVE = `cjson-${version}.tar.gz`;

/** The script's only network is an apt-get that fails, and a curl that gives the file `served`. */
const fetch = () => shell('PATH="$PWD/bin:$PATH" TOWNCLOCK_CACHE=cache sh "$ROOT/core/tools/fetch-cjson.sh" cjson');

// This fills the cache, if the build has not.
beforeAll(() => shell('sh "$ROOT/core/tools/fetch-cjson.sh" cjson'));
beforeEach(() =>
  shell(`rm -rf bin cache cjson served; mkdir bin cache
    printf '#!/bin/sh\\nexit 100\\n' >bin/apt-get
    printf '#!/bin/sh\\nwhile [ "$1" != -o ]; do shift; done\\ncp served "$2"\\n' >bin/curl
    chmod +x bin/*
    cp "\${TOWNCLOCK_CACHE:-\${XDG_CACHE_HOME:-$HOME/.cache}/townclock}/${ARCHIVE}" genuine`),
);

test("without Debian it takes upstream's archive, replaces a damaged copy, and then needs no network", async () => {
  await shell(`cp genuine served; echo damaged >cache/${ARCHIVE}`);
  await fetch();
  await shell("rm -r served cjson");
  await fetch();
  expect(await shell('cmp cjson/cJSON.c "$ROOT/build/cjson/cJSON.c"; LC_ALL=C ls cjson')).toBe(
    "LICENSE\ncJSON.c\ncJSON.h\n",
  );
});

test("an archive with another checksum is neither kept nor used", async () => {
  await shell("cp genuine served; echo more >>served");
  await expect(fetch()).rejects.toThrow(`as cache/${ARCHIVE}`);
  expect(await shell("ls cache; test ! -e cjson")).toBe("");
});
