/** `verify` and `diff`. A wrong option comes back as an issue, as other wrong arguments do, and nothing is searched. */
import type { ToTown } from "./arguments.js";
import type { Module } from "./module.js";
import { refusal } from "./option-faults.js";
import { searchFaults, shardFaults } from "./search-options.js";
import type { SearchOptions, SearchResult } from "./types/analysis.js";
import type { Townclock } from "./types/townclock.js";

function refusedSearch(faults: readonly string[]): SearchResult {
  return {
    ...refusal(faults),
    exhaustive: false,
    outOfBudget: false,
    budget: 0,
    cases: 0,
    covered: [],
    notCovered: [],
  };
}

/** The core counts in whole numbers and takes 0 as the default, so a fraction must not be cut down to that. */
function wholeBudget({ budget }: SearchOptions): number {
  return budget ? Math.max(1, Math.floor(budget)) : 0;
}

export function createSearches(module: Module, toTown: ToTown): Pick<Townclock, "verify" | "diff"> {
  return {
    verify(contract, given) {
      const options = given ?? {};
      const faults = [...searchFaults(options), ...shardFaults(options)];
      if (faults.length > 0) return refusedSearch(faults);
      const { shard, onProgress } = options;
      return module.withProgress(onProgress, () =>
        module.call("verify", toTown(contract), wholeBudget(options), shard?.index ?? 1, shard?.count ?? 1),
      );
    },
    diff(oldContract, newContract, given) {
      const options = given ?? {};
      const faults = searchFaults(options);
      if (faults.length > 0)
        return { ...refusedSearch(faults), changes: [], changed: false, issuesGained: [], issuesCured: [] };
      return module.withProgress(options.onProgress, () =>
        module.call("diff", toTown(oldContract), toTown(newContract), wholeBudget(options)),
      );
    },
  };
}
