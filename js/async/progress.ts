// How far one call has come, and how long the rest will take. Work is measured in the module's costs.

/** Costs are estimates, so only the end itself is reported as 1. */
const NEARLY_DONE = 0.999;

/** Marks are at least this far apart, so that no pace is judged from less. */
const MARK_MS = 100;

interface Mark {
  ms: number;
  spent: number;
}

export class Progress {
  private total = 0;
  private spent = 0;
  private share = 0;
  private startMs = 0;
  /** Those of the later half of the time, since at first the workers start and build their tables. */
  private marks: Mark[] = [];
  private costPerSecond: number | undefined;

  constructor(private readonly report: (share: number, secondsLeft: number | null) => void) {}

  /** Adds work that starts now. A stream does so for each part, and its waits for input are no part of the pace. */
  expect(cost: number): void {
    this.total += cost;
    this.startMs = performance.now();
    this.marks = [];
  }

  advance(cost: number): void {
    this.spent += cost;
    if (cost > 0) this.measurePace();
    this.share = Math.max(this.share, Math.min(this.spent / this.total, NEARLY_DONE));
    const costLeft = Math.max(this.total - this.spent, 0);
    this.report(this.share, this.costPerSecond === undefined ? null : costLeft / this.costPerSecond);
  }

  finish(): void {
    this.report(1, 0);
  }

  private measurePace(): void {
    const { marks, spent } = this;
    const ms = performance.now() - this.startMs;
    if (marks.length > 0 && ms - marks[marks.length - 1].ms < MARK_MS) return;
    while (marks.length > 1 && marks[1].ms <= ms / 2) marks.shift();
    const [half] = marks;
    if (half && spent > half.spent) this.costPerSecond = (1000 * (spent - half.spent)) / (ms - half.ms);
    marks.push({ ms, spent });
  }
}
