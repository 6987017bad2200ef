// Brings π(x) to hand for one x after another: by short steps on the calling thread where a known count is near,
// and otherwise by a full count. Costs are the module's estimates, in about nanoseconds.
import { internals, primeCount } from "prime-games";
import type { KnownCount } from "../instance.js";
import type { Plan, Step } from "../routes.js";
import type { Membership } from "./pool.js";
import type { Watch } from "./watch.js";

const { call, planOf, routeTo } = internals;

/** Work up to this is done before a worker could start. */
const WORTH_A_WORKER = 2e7;

/** A count up to this is done before a worker could be told of it. */
const WORTH_A_MESSAGE = 1e6;

/** A count below this has too few chunks to share, so the next ones start beside it. */
const WORTH_SHARING = 5e7;

/** Calls `onReached` for each of the rising `xs`, at a moment when the main entry can give its count at once. */
export async function reachEach(xs: BigUint64Array, watch: Watch, onReached: () => void): Promise<void> {
  if (xs.length === 0) return;
  const journey = new Journey(xs, watch);
  const release = watch.pool.hold(watch.crew);
  try {
    for (const index of xs.keys()) await journey.reach(index, onReached);
  } finally {
    journey.leaveCounts();
    release();
  }
}

class Journey {
  private readonly plan: Plan;
  private readonly totalCost: number;
  /** The part of each x's planned cost that progress has yet to show. */
  private readonly costsLeft: Float64Array;
  /** The counts that were joined, by the index of their x. */
  private readonly counts = new Map<number, Membership>();
  /** No count from this index on has been started early. */
  private frontier = 0;

  constructor(
    private readonly xs: BigUint64Array,
    private readonly watch: Watch,
  ) {
    this.plan = planOf(xs);
    this.costsLeft = this.plan.costs.slice();
    this.totalCost = this.plan.costs.reduce((sum, cost) => sum + cost, 0);
    watch.progress.expect(this.totalCost);
    if (this.totalCost > WORTH_A_WORKER) watch.progress.advance(0);
  }

  async reach(index: number, onReached: () => void): Promise<void> {
    // Kept here, so that no other call can make the walk lose ground.
    let from: KnownCount | undefined;
    const takeStep = (): Step => {
      const step: Step = call((wasm) => wasm.step(this.xs[index], from?.x, from?.count));
      if (step.kind === "known") onReached();
      return step;
    };
    for (;;) {
      const step = await this.watch.inTurn(takeStep);
      if (step.kind === "known") break;
      if (step.kind === "sieved") this.spend(index, step.cost);
      from = step.kind === "sieved" ? step.reached : await this.count(index);
    }
    this.leaveCount(index);
    this.spend(index, this.costsLeft[index]);
  }

  leaveCounts(): void {
    for (const index of this.counts.keys()) this.leaveCount(index);
  }

  /** A count at or near the x of `index`. There is none if another call has made one meanwhile. */
  private async count(index: number): Promise<KnownCount | undefined> {
    const x = this.xs[index];
    const route = routeTo(x);
    if (route.kind !== "count") return undefined;
    if (route.cost < WORTH_A_MESSAGE || Math.max(route.cost, this.totalCost) < WORTH_A_WORKER) {
      return { x, count: await this.watch.inTurn(() => primeCount(x, { countLimit: x })) };
    }
    await this.joinCount(index);
    if (route.cost < WORTH_SHARING) await this.startCountsAfter(index);
    const membership = this.counts.get(index);
    const known = membership && (await this.watch.until(membership.result));
    this.leaveCount(index);
    return known;
  }

  /** Two for each thread, so that one is ready whenever a thread is. */
  private async startCountsAfter(index: number): Promise<void> {
    const { costs, isCount } = this.plan;
    this.frontier = Math.max(this.frontier, index + 1);
    while (this.frontier < this.xs.length && this.counts.size < 2 * this.watch.crew.most) {
      if (isCount[this.frontier]) {
        if (costs[this.frontier] >= WORTH_SHARING) return;
        await this.joinCount(this.frontier);
      }
      this.frontier++;
    }
  }

  private joinCount(index: number): Promise<void> {
    const { pool, crew } = this.watch;
    const x = this.xs[index];
    return this.watch.inTurn(() => {
      const route = routeTo(x);
      if (this.counts.has(index) || route.kind !== "count") return;
      const onShare = (share: number): void => this.spend(index, share * this.plan.costs[index]);
      this.counts.set(index, pool.join(x, route.cost, crew, onShare));
    });
  }

  private leaveCount(index: number): void {
    this.counts.get(index)?.leave();
    this.counts.delete(index);
  }

  /** Other calls may make the work more or less than was planned, and progress keeps to the plan. */
  private spend(index: number, cost: number): void {
    const spent = Math.min(cost, this.costsLeft[index]);
    this.costsLeft[index] -= spent;
    if (spent > 0) this.watch.progress.advance(spent);
  }
}
