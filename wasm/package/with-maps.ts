import type { Townclock } from "../api/index.js";
import type { PrepareFiles } from "../api/townclock.js";

/** As wasm/maps/with-maps.ts, but synchronous. */
export function filePreparer(decode: Townclock["decode"]): PrepareFiles {
  return (files, isToConvert) => {
    if (!files.some(({ path }) => isToConvert(path))) return files;
    // The bundler turns this into a call that evaluates the libraries on first use.
    const { mapConverter }: typeof import("../maps/index.js") = require("../maps/index.js");
    const convert = mapConverter(decode);
    return files.map((file) => (isToConvert(file.path) ? convert(file) : file));
  };
}
