// Tells the user how a long count is going: on a terminal as it goes, and in a log once.
import { internals } from "prime-games";
import { say } from "./output.js";
import { barOf, clearProgress, isTerminal, showProgress } from "./progress.js";

const TICK_MS = 100;

/** A count that ends sooner is not worth a line in a log, and its pace is not yet steady. */
const LONG_MS = 1000;

/** The first chunks of the largest counts take seconds, and until then there is no time to tell. */
const UNTIMED_MS = 3000;

let hasSaidLong = false;

export class CountProgress {
  private share = 0;
  private secondsLeft: number | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly style: { hasBar: boolean }) {}

  readonly onProgress = (share: number, secondsLeft: number | null): void => {
    this.share = share;
    this.secondsLeft = secondsLeft;
    if (this.timer || share === 1) return;
    const start = performance.now();
    this.timer = setInterval(() => this.tell(performance.now() - start), TICK_MS);
  };

  /** Says no more, until another count begins. */
  clear(): void {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = undefined;
    clearProgress();
  }

  private tell(ms: number): void {
    const { secondsLeft } = this;
    const left = secondsLeft !== null && ms >= LONG_MS ? `about ${internals.duration(secondsLeft)} left` : "";
    if (isTerminal(2)) {
      const bar = this.style.hasBar ? ` ${barOf(this.share)}` : "";
      showProgress(`Counting primes${bar}${left && `, ${left}`}`);
    } else if (!hasSaidLong && (left || ms >= UNTIMED_MS)) {
      hasSaidLong = true;
      const need = `A close call needs a long count of primes${left && `, with ${left}`}.`;
      say(`note: ${need} --count-limit refuses such cases.`);
    }
  }
}
