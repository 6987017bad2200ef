// What the runs that passed add up to, and the warnings that they earn.
import { allowance } from "./judges.js";
import type { Limits } from "./program.js";
import { runtimesMemory } from "./runtimes.js";
import type { Remark, Row } from "./summary.js";
import type { Contestant } from "./trial.js";
import { inMegabytes, inSeconds } from "./units.js";

/** The shares of a limit above which a pass is near it. Machines differ in speed far more than in memory used. */
const NEAR = { seconds: 0.5, megabytes: 0.8 };

export const isNear = (limits: Limits, kind: keyof Limits, used: number | null): boolean =>
  used !== null && used > NEAR[kind] * limits[kind];

export interface Passes {
  inputs: number;
  cases: number;
  slowest: { seconds: number; cases: number };
  /** The most that any took, or 0 if none was measured. */
  megabytes: number;
}

export function passesIn(runs: Row[]): Passes {
  const passes = { inputs: 0, cases: 0, slowest: { seconds: 0, cases: 0 }, megabytes: 0 };
  for (const { verdict, cases, seconds, megabytes } of runs) {
    if (verdict !== "right" || cases === null || seconds === null) continue;
    passes.inputs++;
    passes.cases += cases;
    passes.megabytes = Math.max(passes.megabytes, megabytes ?? 0);
    if (seconds >= passes.slowest.seconds) passes.slowest = { seconds, cases };
  }
  return passes;
}

export function warningsOn({ slowest, megabytes }: Passes, { game, limits, program }: Contestant): Remark[] {
  const warnings: Remark[] = [];
  const took = `A run that passed took ${inSeconds(slowest.seconds)}`;
  if (isNear(limits, "seconds", slowest.seconds)) {
    const message = `${took}. That is near the limit of ${limits.seconds} s, and a judge may be slower.`;
    warnings.push({ code: "near-time-limit", message });
  }
  const judges = allowance(game.id, program.language);
  if (judges && slowest.seconds > judges.seconds)
    warnings.push({ code: "over-judge-time-limit", message: `${took}, but ${judges.words}` });
  if (isNear(limits, "megabytes", megabytes)) {
    const near = `A run that passed took ${inMegabytes(megabytes)}. That is near the limit of ${limits.megabytes} MB.`;
    const own = runtimesMemory(program.language, limits.megabytes);
    warnings.push({ code: "near-memory-limit", message: own ? `${near} ${own}` : near });
  }
  return warnings;
}
