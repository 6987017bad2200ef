// The likely cause of a failure, where the run gives evidence of one.
import { largestValue } from "../inputs.js";
import { plural } from "../text.js";
import { allowance } from "./judges.js";
import { isBadAccess, type Run } from "./program.js";
import { runtimesMemory } from "./runtimes.js";
import type { Remark } from "./summary.js";
import type { Contestant, Trial } from "./trial.js";
import { inMegabytes } from "./units.js";
import { DEEP_STACK_MB, STACK_MB, stackMegabytes } from "./wrapper.js";

/** How Java, Python, Node, Rust and the sanitizers say it. */
const STACK_OVERFLOW = /StackOverflowError|RecursionError|Maximum call stack size|overflowed its stack|stack-overflow/;
const WINDOWS_STACK_OVERFLOW = 0xc00000fd;

const advise = (code: string, message: string | undefined): Remark[] => (message ? [{ code, message }] : []);

function onCrash({ signal, status, errors, memory }: Run): Remark[] {
  const stack = Math.round(stackMegabytes());
  const isFull = isBadAccess(signal) && (memory?.stack ?? 0) > stack / 2;
  if (isFull || STACK_OVERFLOW.test(errors) || status === WINDOWS_STACK_OVERFLOW) {
    const cause = "The likely cause is a stack overflow: look for recursion that is endless or too deep.";
    const ceiling = ` This system allows only ${stack} MB of stack, and a judge may allow more.`;
    return advise("stack-overflow", stack < STACK_MB ? cause + ceiling : cause);
  }
  if (!isBadAccess(signal)) return [];
  const causes = `an index out of range, a bad pointer, or over ${stack} MB of stack`;
  return advise("bad-access", `That is a bad memory access, as from ${causes}.`);
}

/** Endless recursion or allocation may reach another limit before the one that it is heading for. */
function onGrowth({ ending, memory }: Run, { limits, program }: Contestant): Remark[] {
  const { peak = 0, stack = 0 } = memory ?? {};
  if (stack > Math.max(DEEP_STACK_MB, peak / 2)) {
    const message = `Its stack had grown to ${inMegabytes(stack)}: look for endless recursion or a large local array.`;
    return advise("deep-stack", message);
  }
  if (ending === "memory") return advise("runtime-memory", runtimesMemory(program.language, limits.megabytes));
  return peak > limits.megabytes / 4 ? advise("much-memory", `Its memory had reached ${inMegabytes(peak)}.`) : [];
}

function onSlowness(
  { test, findings }: Trial,
  { game, program }: Contestant,
  rightCases: number,
  isOwnFile: boolean,
): Remark[] {
  const right = rightCases + (findings.linedUp ? test.cases - findings.wrong : 0);
  const soFar = right > 0 ? `It was right so far, on ${plural(right, "case")}. ` : "";
  const size = `${plural(test.cases, "case")} with values up to ${largestValue(game.id, test.text)}`;
  const remedy = `${isOwnFile ? "" : "lower --cases or --max-value, or "}raise --time-limit`;
  const isUnbuffered = program.language?.startsWith("Py") && program.env.PYTHONUNBUFFERED;
  const unbuffered = "PYTHONUNBUFFERED is set, which slows it. Give the source file, which runs without that.";
  return [
    ...advise("too-slow", `${soFar}It ran out of time on ${size}.`),
    ...advise("judge-time-limit", allowance(game.id, program.language)?.words),
    ...(isUnbuffered ? advise("unbuffered", unbuffered) : []),
    ...advise("answers-only", `To test only its answers, ${remedy}.`),
  ];
}

/** ASCII in UTF-16, in either byte order, with or without a mark. */
const isUtf16 = (output: Buffer): boolean =>
  /^(\xff\xfe)?([^\0]\0){2,}$|^(\xfe\xff)?(\0[^\0]){2,}$/.test(output.toString("latin1", 0, 64));

function onOutput({ run, findings }: Trial, { program }: Contestant, rightCases: number): Remark[] {
  if (isUtf16(run.output)) return advise("utf-16", "Its output is UTF-16. A judge compares bytes, so print ASCII.");
  if (findings.strayLines.length > 0)
    return advise("stray-output", "A judge reads all of standard output. Print anything else to standard error.");
  if (run.ending !== "finished" || run.output.length > 0 || rightCases > 0) return [];
  const remedy = program.folder
    ? "A judge uses standard input and output, so skip that when ONLINE_JUDGE is defined."
    : "If that depends on ONLINE_JUDGE, define it, or give the source file.";
  return advise("no-output", `It printed nothing. Does it use files, as with freopen?\n${remedy}`);
}

/** `rightCases` were answered in the runs that passed. */
export function adviceOn(trial: Trial, contestant: Contestant, rightCases: number, isOwnFile: boolean): Remark[] {
  switch (trial.verdict) {
    case "wrong":
      return onOutput(trial, contestant, rightCases);
    case "crash":
      return onCrash(trial.run);
    case "memory":
      return onGrowth(trial.run, contestant);
    case "time-out":
    case "stall":
      return [...onGrowth(trial.run, contestant), ...onSlowness(trial, contestant, rightCases, isOwnFile)];
    default:
      return [];
  }
}
