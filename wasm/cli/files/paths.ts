export { isInside, isSameFile, statOf, withSlashes } from "../../node/paths.js";
