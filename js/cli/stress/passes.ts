// What the runs so far add up to, and what `stress` says when none has failed.
import type { Note } from "prime-games";
import { print, sayNotes } from "../output.js";
import { plural } from "../text.js";
import { allowance } from "./judges.js";
import type { Limits, Run } from "./program.js";
import { type Contestant, OUTPUT_NAME, type Trial } from "./trial.js";

/** The shares of a limit above which a pass is near it. Machines differ in speed far more than in memory used. */
const NEAR = { seconds: 0.5, megabytes: 0.8 };

export const inSeconds = (seconds: number): string => `${seconds.toFixed(2)} s`;

/** Rounded down, since it is a lower bound. */
export const inMegabytes = (megabytes: number): string => `${Math.floor(megabytes)} MB`;

export const isNearTimeLimit = (seconds: number, limits: Limits): boolean => seconds > NEAR.seconds * limits.seconds;
export const isNearMemoryLimit = (memory: Run["memory"], limits: Limits): boolean =>
  (memory?.peak ?? 0) > NEAR.megabytes * limits.megabytes;

/** The inputs that a program has got right. */
export class Passes {
  inputs = 0;
  cases = 0;
  private slowest = { seconds: 0, cases: 0 };
  private memory: Run["memory"];
  private layoutNotes: Note[] = [];

  add({ run, test: { cases }, findings }: Trial): void {
    this.inputs++;
    this.cases += cases;
    if (run.seconds >= this.slowest.seconds) this.slowest = { seconds: run.seconds, cases };
    if (run.memory && run.memory.peak > (this.memory?.peak ?? 0)) this.memory = run.memory;
    if (this.layoutNotes.length === 0) this.layoutNotes = findings.notes;
  }

  report({ game, limits, program }: Contestant): void {
    const [{ seconds, cases }, memory, known] = [this.slowest, this.memory, allowance(game.id, program.language)];
    const lines = [
      `No failure in ${plural(this.inputs, "input")} and ${plural(this.cases, "case")}.`,
      `The slowest run took ${inSeconds(seconds)}, on ${plural(cases, "case")}.`,
      isNearTimeLimit(seconds, limits) &&
        `Warning: that is near the limit of ${limits.seconds} s, and a judge may be slower.`,
      known && seconds > known.seconds && `Warning: ${known.words}`,
      memory && memory.peak >= 1 && `Its memory peaked at ${inMegabytes(memory.peak)} or more.`,
      isNearMemoryLimit(memory, limits) && `Warning: that is near the limit of ${limits.megabytes} MB.`,
    ];
    sayNotes(this.layoutNotes, OUTPUT_NAME);
    print(`${lines.filter(Boolean).join("\n")}\n`);
  }
}
