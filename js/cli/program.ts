// Runs the user's program once, with no shell, and makes sure that it ends.
import { causeOf, UsageError } from "./terminal.js";

export interface Run {
  ending: "finished" | "crash" | "time-out" | "flood";
  /** How a crash ended, such as "exit status 3" or "signal SIGSEGV". */
  how: string;
  output: Buffer;
  /** The end of its standard error. */
  errors: string;
}

const KEPT_ERROR_BYTES = 2000;

/** After the program exits, how long something that it started may keep its output open. */
const LINGER_MS = 200;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export async function runProgram(
  [command, ...args]: string[],
  input: string,
  seconds: number,
  mostBytes: number,
): Promise<Run> {
  const { spawn } = await import("node:child_process");
  // In a process group of its own, so that whatever it starts is ended with it.
  const hasGroups = process.platform !== "win32";
  const child = spawn(command, args, { detached: hasGroups });
  const kill = (): void => {
    try {
      if (child.pid) process.kill(hasGroups ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has already ended.
    }
  };
  const passOn = (signal: NodeJS.Signals): void => {
    kill();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, passOn);

  let stoppedFor: Run["ending"] | undefined;
  const stop = (reason?: Run["ending"]): void => {
    stoppedFor ??= reason;
    kill();
    child.stdout.destroy();
    child.stderr.destroy();
  };
  let timer = setTimeout(stop, seconds * 1000, "time-out");
  child.on("exit", () => {
    clearTimeout(timer);
    kill();
    timer = setTimeout(stop, LINGER_MS + input.length / 1e4);
  });

  const output: Buffer[] = [];
  let [written, errors] = [0, Buffer.alloc(0)];
  child.stdout.on("data", (chunk: Buffer) => {
    output.push(chunk);
    written += chunk.length;
    if (written > mostBytes) stop("flood");
  });
  child.stderr.on("data", (chunk: Buffer) => {
    errors = Buffer.concat([errors, chunk]).subarray(-KEPT_ERROR_BYTES);
  });
  // A program may exit without reading its input. Its answers show whether that was wrong.
  child.stdin.on("error", () => {}).end(input);

  return new Promise<Run>((resolve, reject) => {
    child.on("error", (error) => {
      const hint = /[\\/]/.test(command)
        ? ""
        : " No shell is used: give a path such as ./a.out, and each argument apart.";
      reject(new UsageError(`Cannot run ${JSON.stringify(command)}: ${causeOf(error)}.${hint}`));
    });
    child.on("close", (status, signal) => {
      const how = signal ? `signal ${signal}` : `exit status ${status}`;
      const ending = stoppedFor ?? (status === 0 ? "finished" : "crash");
      resolve({ ending, how, output: Buffer.concat(output), errors: errors.toString() });
    });
  }).finally(() => {
    clearTimeout(timer);
    for (const signal of SIGNALS) process.off(signal, passOn);
  });
}
