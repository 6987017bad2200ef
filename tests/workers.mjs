// What the tests of `prime-games/async` share: counts to compare with, and a record of its workers.
import { syncBuiltinESMExports } from "node:module";
import threads from "node:worker_threads";
import * as elsewhere from "prime-games/winners";

/** That entry has its own instance, so asking it leaves nothing for the one under test to remember. */
export const countOf = (x) => elsewhere.primeCount(x);

let last = 2e13;
/** A number that is far from any counted so far, and whose count is worth workers. */
export const fresh = () => (last += 1e12);

export function mockBuiltin(t, owner, name, replacement) {
  t.mock.method(owner, name, replacement);
  syncBuiltinESMExports();
  t.after(() => {
    t.mock.restoreAll();
    syncBuiltinESMExports();
  });
}

/**
 * Every worker that is started. `alive` has those that have not been told to end.
 * `prelude` gives a script that runs first in the worker of that index.
 */
export function watchWorkers(t, prelude = () => "") {
  const seen = { all: [], alive: new Set(), mostAlive: 0 };
  const { Worker } = threads;
  mockBuiltin(t, threads, "Worker", function start(source, options) {
    const worker = new Worker(`${prelude(seen.all.length)};${source}`, options);
    seen.all.push(worker);
    seen.mostAlive = Math.max(seen.mostAlive, seen.alive.add(worker).size);
    worker.terminate = () => seen.alive.delete(worker) && Worker.prototype.terminate.call(worker);
    return worker;
  });
  return seen;
}
