// All that `stress` found, for a person or for a script.
import { EXIT, raiseStatus } from "../failure.js";
import { printJson } from "../output.js";
import type { Unreadable } from "../reading.js";
import { Passes } from "./passes.js";
import { type Failure, isShort, pathOf, reportFailure, shownMismatch } from "./report.js";
import { type Contestant, type Trial, VERDICTS } from "./trial.js";

interface Row {
  /** A file's path, or the name of a generated input. */
  input: string;
  verdict: (typeof VERDICTS)[Trial["verdict"]] | null;
  seconds: number | null;
  megabytes: number | null;
  error?: Unreadable;
}

export class Outcome {
  readonly passes = new Passes();
  failure: Failure | undefined;
  private readonly runs: Row[] = [];

  add(input: string, trial: Trial): void {
    const { seconds, memory } = trial.run;
    const megabytes = memory ? +memory.peak.toFixed(1) : null;
    this.runs.push({ input, verdict: VERDICTS[trial.verdict], seconds: +seconds.toFixed(3), megabytes });
    if (trial.verdict === "right") this.passes.add(trial);
    else raiseStatus(EXIT.wrongAnswers);
  }

  addUnusable(input: string, error: Unreadable): void {
    this.runs.push({ input, verdict: null, seconds: null, megabytes: null, error });
    raiseStatus(EXIT.badInput);
  }

  private get isPass(): boolean {
    return this.passes.inputs === this.runs.length;
  }

  report(contestant: Contestant): void {
    if (this.failure) reportFailure(this.failure, contestant, this.passes);
    else if (this.isPass) this.passes.report(contestant);
  }

  reportAsJson({ game }: Contestant): void {
    const [{ runs }, shown] = [this, this.failure?.shown];
    printJson({
      verdict: shown ? VERDICTS[shown.verdict] : this.isPass ? VERDICTS.right : null,
      runs,
      mismatch: (shown && shownMismatch(shown)) ?? null,
      input: shown && isShort(shown.test) ? `${shown.test.text}` : null,
      path: (shown && pathOf(shown.test, game.id)) ?? null,
    });
  }
}
