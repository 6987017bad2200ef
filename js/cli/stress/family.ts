// A process with all that descend from it, which are paused and ended together.
import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { atEnd } from "../cleanup.js";
import { hasVariable, idsIn, type Process, processWith } from "./processes.js";

export const IS_POSIX = process.platform !== "win32";

/** A daemon leaves its parent and its session, but inherits this variable. */
const MARK = "PRIME_GAMES_RUN";

function send(signal: NodeJS.Signals, id: number): void {
  try {
    process.kill(id, signal);
  } catch {
    // It has already ended.
  }
}

export class Family {
  /** The first process's exit status or signal. Rejects if it cannot start. */
  readonly exit: Promise<[number | null, string | null]>;
  /** Ends every member. It is called for you if the command ends first. */
  readonly end: () => void;
  readonly first: ChildProcess;
  private readonly mark = `${process.pid}-${process.hrtime.bigint()}`;
  /** The processes that were there before, which need no look. */
  private strangers = new Set(idsIn());
  private known = new Set<string>();

  constructor([command, ...args]: string[], options: SpawnOptions) {
    const env = { ...options.env, [MARK]: this.mark };
    // Before the start, or a Ctrl-Z just after it would pause only this command.
    process.on("SIGTSTP", this.suspend);
    this.first = spawn(command, args, { ...options, env, detached: IS_POSIX });
    this.exit = new Promise((resolve, reject) => this.first.on("error", reject).on("exit", (...end) => resolve(end)));
    this.end = atEnd(() => {
      process.off("SIGTSTP", this.suspend);
      if (IS_POSIX) this.signal("SIGKILL");
      else if (this.first.exitCode === null) this.endOnWindows();
    });
  }

  members(): Process[] {
    const ids = idsIn();
    this.strangers = new Set(ids.filter((id) => this.strangers.has(id)));
    const members = new Map<number, Process>();
    for (const found of ids.filter((id) => !this.strangers.has(id)).map(processWith)) {
      const isKin = this.known.has(found.key) || found.session === this.first.pid || members.has(found.parent);
      if (isKin || hasVariable(found, `${MARK}=${this.mark}`)) members.set(found.id, found);
    }
    this.known = new Set([...members.values()].map(({ key }) => key));
    return [...members.values()];
  }

  private signal(signal: NodeJS.Signals): void {
    const reached = new Set<string>();
    const unreached = () => this.members().filter(({ key }) => !reached.has(key));
    // One may start another just before the signal reaches it.
    for (let left = unreached(); left.length > 0; left = signal === "SIGCONT" ? [] : unreached()) {
      for (const { id, key } of left) {
        send(signal, id);
        reached.add(key);
      }
    }
    if (this.first.pid) send(signal, -this.first.pid);
  }

  private endOnWindows(): void {
    spawnSync("taskkill", ["/t", "/f", "/pid", `${this.first.pid}`]);
    this.first.kill();
  }

  /** Ctrl-Z reaches only this command, and the family must not run on unwatched. */
  private readonly suspend = (): void => {
    this.signal("SIGSTOP");
    process.off("SIGTSTP", this.suspend);
    process.kill(process.pid, "SIGTSTP");
    process.on("SIGTSTP", this.suspend);
    this.signal("SIGCONT");
  };
}
