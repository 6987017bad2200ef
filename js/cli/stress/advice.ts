// The likely cause of a failure, where the run gives evidence of one.
import { largestValue } from "../inputs.js";
import { plural } from "../text.js";
import { allowance } from "./judges.js";
import { inMegabytes, type Passes } from "./passes.js";
import { isBadAccess, type Limits, type Run } from "./program.js";
import type { Contestant, Trial } from "./trial.js";
import { DEEP_STACK_MB, STACK_MB, stackMegabytes } from "./wrapper.js";

/** How Java, Python, Node, Rust and the sanitizers say it. */
const STACK_OVERFLOW = /StackOverflowError|RecursionError|Maximum call stack size|overflowed its stack|stack-overflow/;
const WINDOWS_STACK_OVERFLOW = 0xc00000fd;

function onCrash({ signal, status, errors, memory }: Run): string {
  const stack = Math.round(stackMegabytes());
  const isFull = isBadAccess(signal) && (memory?.stack ?? 0) > stack / 2;
  const ceiling = stack < STACK_MB ? ` This system allows only ${stack} MB of stack, and a judge may allow more.` : "";
  if (isFull || STACK_OVERFLOW.test(errors) || status === WINDOWS_STACK_OVERFLOW)
    return `The likely cause is a stack overflow: look for recursion that is endless or too deep.${ceiling}\n`;
  if (!isBadAccess(signal)) return "";
  return `That is a bad memory access, as from an index out of range, a bad pointer, or over ${stack} MB of stack.\n`;
}

/** Endless recursion or allocation may reach another limit before the one that it is heading for. */
function onGrowth({ ending, memory }: Run, { megabytes }: Limits): string {
  const { peak = 0, stack = 0 } = memory ?? {};
  if (stack > Math.max(DEEP_STACK_MB, peak / 2))
    return `Its stack had grown to ${inMegabytes(stack)}: look for endless recursion or a large local array.\n`;
  return ending !== "memory" && peak > megabytes / 4 ? `Its memory had reached ${inMegabytes(peak)}.\n` : "";
}

function onSlowness(
  { test, findings }: Trial,
  { game, program }: Contestant,
  passes: Passes,
  isOwnFile: boolean,
): string {
  const right = passes.cases + (findings.linedUp ? test.cases - findings.wrong : 0);
  const soFar = right > 0 ? `It was right so far, on ${plural(right, "case")}. ` : "";
  const isUnbuffered = program.language?.startsWith("Py") && program.env.PYTHONUNBUFFERED;
  const causes = [
    allowance(game.id, program.language)?.words,
    isUnbuffered && "PYTHONUNBUFFERED is set, which slows it. Give the source file, which runs without that.",
  ];
  return `${soFar}It ran out of time on ${plural(test.cases, "case")} with values up to ${largestValue(game.id, test.text)}.
${causes.map((cause) => (cause ? `${cause} ` : "")).join("")}To test only its answers, ${isOwnFile ? "" : "lower --cases or --max-value, or "}raise --time-limit.\n`;
}

/** ASCII in UTF-16, in either byte order, with or without a mark. */
const isUtf16 = (output: Buffer): boolean =>
  /^(\xff\xfe)?([^\0]\0){2,}$|^(\xfe\xff)?(\0[^\0]){2,}$/.test(output.toString("latin1", 0, 64));

function onOutput({ run, findings }: Trial, { program }: Contestant, passes: Passes): string {
  if (isUtf16(run.output)) return "Its output is UTF-16. A judge compares bytes, so print ASCII.\n";
  if (findings.strayLines.length > 0)
    return "A judge reads all of standard output. Print anything else to standard error.\n";
  if (run.ending !== "finished" || run.output.length > 0 || passes.inputs > 0) return "";
  const remedy = program.folder
    ? "A judge uses standard input and output, so skip that when ONLINE_JUDGE is defined."
    : "If that depends on ONLINE_JUDGE, define it, or give the source file.";
  return `It printed nothing. Does it use files, as with freopen?\n${remedy}\n`;
}

export function adviceOn(trial: Trial, contestant: Contestant, passes: Passes, isOwnFile: boolean): string {
  const { verdict, run } = trial;
  if (verdict === "wrong") return onOutput(trial, contestant, passes);
  if (verdict === "crash") return onCrash(run);
  if (verdict === "flood") return "";
  return (
    onGrowth(run, contestant.limits) + (verdict === "memory" ? "" : onSlowness(trial, contestant, passes, isOwnFile))
  );
}
