// Gathers what `stress` finds as it goes, and sums it up.
import { EXIT, raiseStatus } from "../failure.js";
import { say } from "../output.js";
import type { Unreadable } from "../reading.js";
import { oneLine } from "../text.js";
import { type Found, failureOf, NO_FAILURE } from "./failed.js";
import { isNear, passesIn, warningsOn } from "./passes.js";
import type { Limits } from "./program.js";
import type { Build, Remark, Row, Summary } from "./summary.js";
import { type Contestant, OUTPUT_NAME, type Trial, VERDICTS } from "./trial.js";

export class Outcome {
  build: Build | null = null;
  readonly runs: Row[] = [];
  private readonly notes: Remark[] = [];
  private found: Found | undefined;
  /** The trial whose notes on the output's layout are told. */
  private noted: Trial | undefined;

  constructor(private readonly limits: Limits) {}

  /** It is said at once, since it may be a reason to stop a long run. */
  note(code: string, message: string): void {
    this.notes.push({ code, message });
    say(`note: ${message}`);
  }

  add(input: string, trial: Trial): Row {
    const { verdict, test, run, findings } = trial;
    const seconds = +run.seconds.toFixed(3);
    const megabytes = run.memory ? +run.memory.peak.toFixed(1) : null;
    const isRight = verdict === "right";
    if (!isRight) raiseStatus(EXIT.wrongAnswers);
    else if (findings.notes.length > 0) this.noted ??= trial;
    const nearLimit =
      isRight && (isNear(this.limits, "seconds", seconds) || isNear(this.limits, "megabytes", megabytes));
    return this.addRow({ input, verdict: VERDICTS[verdict], cases: test.cases, seconds, megabytes, nearLimit });
  }

  /** A file that is at fault. It has a number of `cases` if it could be read. */
  addUnusable(input: string, error: Unreadable, cases: number | null): Row {
    raiseStatus(EXIT.badInput);
    return this.addRow({ input, verdict: null, cases, seconds: null, megabytes: null, nearLimit: false, error });
  }

  private addRow(row: Row): Row {
    this.runs.push(row);
    return row;
  }

  fail(found: Found): void {
    const first = found.onOwnFile ?? found.smallest;
    this.found = found;
    this.noted = first.run.ending === "finished" ? first : undefined;
  }

  /** The summary, if the source did not build. */
  unbuilt(): Summary {
    const { limits, build, runs, notes } = this;
    return { verdict: "build-error", limits, build, runs, warnings: [], notes, ...NO_FAILURE };
  }

  /** The summary, once every run is over. */
  conclude(contestant: Contestant): Summary {
    const { limits, build, runs, notes, found } = this;
    for (const { line, message } of this.noted?.findings.notes ?? [])
      this.note("output-layout", `${OUTPUT_NAME}, line ${line}: ${oneLine(message)}`);
    const passes = passesIn(runs);
    const facts = { limits, build, runs, warnings: warningsOn(passes, contestant), notes };
    if (!found) return { verdict: passes.inputs === runs.length ? "right" : null, ...facts, ...NO_FAILURE };
    return { verdict: VERDICTS[found.smallest.verdict], ...facts, ...failureOf(found, contestant, passes.cases) };
  }
}
