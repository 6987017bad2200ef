// How fast a call's work goes, and so how long the rest will take.

/** Marks are at least this far apart, so that no pace is judged from less. */
const MARK_MS = 100;

interface Mark {
  ms: number;
  spent: number;
}

export class Pace {
  private readonly start = performance.now();
  /** Those of the later half of the time, since at first the workers start and build their tables. */
  private readonly marks: Mark[] = [];
  private costPerSecond: number | undefined;

  /** Notes the cost that has been spent by now. */
  mark(spent: number): void {
    const { marks } = this;
    const ms = performance.now() - this.start;
    if (spent === 0 || (marks.length > 0 && ms - marks[marks.length - 1].ms < MARK_MS)) return;
    while (marks.length > 1 && marks[1].ms <= ms / 2) marks.shift();
    const [half] = marks;
    if (half && spent > half.spent) this.costPerSecond = (1000 * (spent - half.spent)) / (ms - half.ms);
    marks.push({ ms, spent });
  }

  /** `null` until the pace is known. */
  secondsFor(cost: number): number | null {
    return this.costPerSecond === undefined ? null : Math.max(cost, 0) / this.costPerSecond;
  }
}
