// Brings π(x) to hand for one x after another: by short steps on the calling thread where a known count is near,
// and otherwise by a full count. Costs are the module's estimates, in about nanoseconds.
import { internals, primeCount } from "prime-games";
import { cores } from "#platform";
import type { KnownCount, Step } from "../routes.js";
import { Count, type Membership } from "./count.js";
import type { Watch } from "./watch.js";

const { call, planOf, routeTo } = internals;

export const SIEVE_CAP = 0x1000_0000n;

/** Work up to this is done before a worker could start. */
const WORTH_A_WORKER = 2e7;

/** A count up to this is done before a worker could be told of it. */
const WORTH_A_MESSAGE = 1e6;

/** A count below this has too few chunks to share, so each thread takes a whole one. */
const WORTH_SHARING = 5e7;

/** Calls `onReached` for each of the rising `xs`, at a moment when the main entry can give its count at once. */
export function reachEach(xs: BigUint64Array, watch: Watch, onReached: (index: number) => void): Promise<void> {
  const threads = watch.threads ?? cores();
  const { costs, isCount } = planOf(xs);
  const found = new Map<bigint, bigint>();
  watch.total = costs.reduce((sum, cost) => sum + cost, 0);
  if (watch.total > WORTH_A_WORKER) watch.advance(0);

  /** It is 0 once another call has counted near x, as it may have after any wait. */
  function costOfCount(x: bigint): number {
    const route = routeTo(x);
    return route.kind === "count" ? route.cost : 0;
  }

  /** Counts to xs[first], or to a number near it, and perhaps to some of those that follow. */
  async function count(first: number): Promise<bigint | undefined> {
    const x = xs[first];
    const cost = costOfCount(x);
    if (cost <= 0) return;
    if (cost < WORTH_A_MESSAGE || (cost < WORTH_A_WORKER && watch.total < WORTH_A_WORKER)) {
      found.set(x, await watch.inTurn(() => primeCount(x, { countLimit: x })));
      watch.advance(cost);
      return x;
    }
    const group = [{ x, cost }];
    for (let at = first + 1; cost < WORTH_SHARING && at < xs.length && group.length < threads; at++) {
      if (!isCount[at]) continue;
      if (costs[at] >= WORTH_SHARING) break;
      group.push({ x: xs[at], cost: costs[at] });
    }
    const each = group.length > 1 ? 1 : threads;
    const shares: Membership[] = [];
    try {
      await watch.inTurn(() => {
        if (costOfCount(x) <= 0) return;
        for (const { x, cost } of group)
          shares.push(Count.join(watch.pool, x, each, threads, (share) => watch.advance(share * cost)));
      });
      const results = await watch.until(Promise.all(shares.map(({ result }) => result)));
      for (const [at, { x }] of shares.entries()) found.set(x, results[at]);
      return shares[0]?.x;
    } finally {
      for (const { leave } of shares) leave();
    }
  }

  const walkingCost = (at: number): number => (isCount[at] ? 0 : costs[at]);
  let index = 0;
  let planned = walkingCost(0);
  let reached: KnownCount | undefined;

  /** Takes one step towards xs[index], or says that it needs a full count. */
  function needsCount(): boolean {
    const step: Step = call((wasm) => wasm.step(xs[index], reached?.x, reached?.count));
    if (step.kind === "tooFar") return true;
    const spent = step.kind === "sieved" ? Math.min(step.cost, planned) : planned;
    planned -= spent;
    if (spent > 0) watch.advance(spent);
    reached = step.kind === "sieved" ? step.reached : undefined;
    if (step.kind === "known") {
      onReached(index);
      found.delete(xs[index]);
      planned = walkingCost(++index);
    }
    return false;
  }

  return watch.pool.keepingThreads(async () => {
    while (index < xs.length) {
      if (!(await watch.inTurn(needsCount))) continue;
      const known = found.has(xs[index]) ? xs[index] : await count(index);
      if (known) reached = { x: known, count: found.get(known) as bigint };
    }
  });
}
