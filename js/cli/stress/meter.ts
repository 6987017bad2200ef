// Measures a running program, by looking at it many times a second.
import { type Family, IS_POSIX } from "./family.js";
import { isBusy, type Memory, memoryOf } from "./processes.js";

export const LOOK_MS = 10;

/** A longer gap between two looks means that this command or the machine was suspended, and is not counted. */
const LONGEST_GAP_MS = 250;

/** One look may come before the program has done anything. */
const LOOKS_FOR_A_FIGURE = 2;

export class Meter {
  /** Processor time, or on Windows the time that passed. */
  seconds = 0;
  /** Time in which it neither ran nor waited for a processor, as far as the system tells. */
  idleSeconds = 0;
  /** What was taken after the last look is missed, so the true figures may be higher. */
  memory: Memory = { peak: 0, stack: 0 };
  private looks = 0;
  private lookedAt = performance.now();

  constructor(private readonly family: Family) {}

  /** `undefined` if the run was too short to measure, or the system does not say. */
  get measuredMemory(): Memory | undefined {
    return this.looks >= LOOKS_FOR_A_FIGURE ? this.memory : undefined;
  }

  look(): void {
    const members = this.family.members();
    const now = performance.now();
    const passed = now - this.lookedAt > LONGEST_GAP_MS ? 0 : (now - this.lookedAt) / 1000;
    this.lookedAt = now;
    if (!IS_POSIX) this.seconds += passed;
    else if (!members.some(isBusy)) this.idleSeconds += passed;
    this.seconds = Math.max(
      this.seconds,
      members.reduce((sum, { seconds }) => sum + seconds, 0),
    );
    const withoutShell = members.filter(({ id }) => id !== this.family.first.pid);
    const memory = memoryOf(withoutShell, this.memory);
    if (!memory) return;
    this.memory = memory;
    this.looks++;
  }
}
