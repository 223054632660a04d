import type { Townclock } from "../api/index.js";
import type { PrepareFiles } from "../api/prepare-files.js";
import { mayNeedConversion } from "../maps/is-map.js";

/** As wasm/maps/with-maps.ts, but synchronous. */
export function filePreparer(decode: Townclock["decode"]): PrepareFiles {
  return (files, options) => {
    if (!files.some(({ path }) => mayNeedConversion(path, options))) return files;
    // The bundler turns this into a call that evaluates the libraries on first use.
    const { convertMaps }: typeof import("../maps/index.js") = require("../maps/index.js");
    return convertMaps(files, decode, options);
  };
}
