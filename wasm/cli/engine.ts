import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type * as Api from "../api/index.js";
import { packagedPath } from "./files/packaged.js";

/** The package's own dist/index.js, so that the WebAssembly ships once. `require` is quicker, where Node allows it. */
export async function load(): Promise<Api.Townclock> {
  const path = packagedPath("index.js");
  const api: typeof Api = process.features.require_module
    ? createRequire(path)(path)
    : await import(pathToFileURL(path).href);
  return api.load();
}
