import { loadEngine } from "../../api/load-engine.js";
import { type DeliveryOptions, deliverContract } from "../deliver-contract.js";
import { refuseAsOutput } from "../files/output.js";
import { type OutputKind, parseOutput } from "../files/overwrite.js";
import { askTown, type TownOptions } from "../files/town.js";
import { findingsOf } from "../findings.js";
import { withPathsFrom } from "../imported-files.js";

const BUNDLE: OutputKind = {
  name: "bundle",
  // Bundling changes nothing in a bundle. A formatter may have changed its layout.
  matches(text, engine) {
    const { contract } = engine.bundle(text);
    return contract !== null && JSON.stringify(parseOutput(text)) === JSON.stringify(JSON.parse(contract));
  },
};

export async function run(operand: string, options: DeliveryOptions & TownOptions): Promise<void> {
  const townclock = await loadEngine();
  const { town, result } = await askTown(townclock, operand, options, townclock.bundle);
  refuseAsOutput(townclock, town, options.output);
  const contract = result.contract && withPathsFrom(options.output, result.contract, town.name);
  const made = { kind: BUNDLE, contract, what: "the bundle" };
  await deliverContract(townclock, made, findingsOf(townclock, result, { contract: town }), options);
}
