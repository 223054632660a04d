// The one place that names the engine at run time: the build points it at dist/index.js.
export { load } from "../api/index.js";
