/** Stands between the page and the workers that it starts from now on, to watch and delay its searches. */
export async function watchSearches(town) {
  await town.page.evaluate(() => {
    const { postMessage, terminate } = Worker.prototype;
    const searches = { asked: [], held: new Map(), isHolding: false, budget: undefined };
    globalThis.searches = searches;
    Worker.prototype.postMessage = function (call) {
      if (!["verify", "diff"].includes(call.task)) return postMessage.call(this, call);
      searches.asked.push(call.args.at(-1) ?? "default");
      const args = [...call.args.slice(0, -1), searches.budget ?? call.args.at(-1)];
      searches.budget = undefined;
      const send = () => postMessage.call(this, { ...call, args });
      if (searches.isHolding) searches.held.set(this, send);
      else send();
    };
    Worker.prototype.terminate = function () {
      searches.held.delete(this);
      terminate.call(this);
    };
  });
  const { page } = town;
  return {
    /** The budget that the page asked for in each search so far. */
    asked: () => page.evaluate(() => globalThis.searches.asked),
    /** The next search gets this budget, whatever the page asks for. */
    setNextBudget: (budget) =>
      page.evaluate((budget) => Object.assign(globalThis.searches, { budget }) && null, budget),
    /** Searches take as long as it is until `release`. */
    hold: () => page.evaluate(() => Object.assign(globalThis.searches, { isHolding: true }) && null),
    /** How many searches are held, and have not been cancelled. */
    running: () => page.evaluate(() => globalThis.searches.held.size),
    /** Makes the workers of the held searches fail. */
    fail: () =>
      page.evaluate(() => {
        for (const worker of globalThis.searches.held.keys()) worker.onerror({ message: "Out of memory." });
      }),
    release: () =>
      page.evaluate(() => {
        const { searches } = globalThis;
        searches.isHolding = false;
        for (const send of searches.held.values()) send();
        searches.held.clear();
      }),
  };
}
