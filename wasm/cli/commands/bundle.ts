import { loadEngine } from "../../api/load-engine.js";
import { type DeliveryOptions, deliverContract } from "../deliver-contract.js";
import { refuseAsOutput } from "../files/output.js";
import { askTown, type TownOptions } from "../files/town.js";
import { findingsOf } from "../findings.js";

export async function run(operand: string, options: DeliveryOptions & TownOptions): Promise<void> {
  const townclock = await loadEngine();
  const { town, result } = await askTown(townclock, operand, options, townclock.bundle);
  refuseAsOutput(townclock, town, options.output);
  await deliverContract(result.contract, "the bundle", findingsOf(townclock, result, { contract: town }), options);
}
