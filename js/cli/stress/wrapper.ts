// Node can neither set a child's limits nor ask for the time that it used, so on Unix a shell does both.
// The shell's script holds none of the user's text: the command comes as its arguments.
import { spawnSync } from "node:child_process";
import { constants } from "node:os";
import { IS_POSIX } from "./family.js";

/** Finite, since without a limit glibc gives a thread only 2 MB, and endless recursion never crashes. */
export const STACK_MB = 512;

/** No ordinary stack comes near this. */
export const DEEP_STACK_MB = 32;

/** The shell gives these when it could not start a command. */
export const NOT_STARTED = [126, 127];

/** What the shell calls itself, so that its complaints are not taken for the program's. */
export const SHELL_NAME = "prime-games-shell";

/** The signals on which a shell makes no remark. */
const UNREMARKED = ["SIGINT", "SIGPIPE"];

let ceilings: number[] | undefined;

/** The limits that no process here can raise: on the stack in KB, and on processor time in seconds. */
function hardLimits(): number[] {
  const ask = () => spawnSync("/bin/sh", ["-c", "ulimit -H -s; ulimit -H -t"], { encoding: "utf8" }).stdout;
  ceilings ??= [...((IS_POSIX && ask()) || "\n").split("\n")].map((limit) => Number(limit) || Number.POSITIVE_INFINITY);
  return ceilings;
}

/** The stack that a program really gets. */
export const stackMegabytes = (): number => Math.min(STACK_MB, hardLimits()[0] / 1024);
export const mostSeconds = (): number => hardLimits()[1];

/** The variables that a shell passes on as they are: those with plain names, but for its own. */
const PASSED_ON = /^(?!(IFS|OPTIND|PPID|LINENO|PS\d)$)[A-Za-z_]\w*$/;

/**
 * The command that runs `program` with a judge's stack and the whole of `env`, and reports to
 * descriptor 3. Its limit on time is only for when nothing is left to watch the program.
 */
export function wrap(program: string[], env: NodeJS.ProcessEnv, seconds: number): [string[], NodeJS.ProcessEnv] {
  // The other variables cross the shell under plain names, and not as arguments, which `ps` shows to everyone.
  const carried = Object.entries(env)
    .filter(([name]) => !PASSED_ON.test(name))
    .map(([name, value], i) => [`PRIME_GAMES_${i}`, `${name}=${value}`]);
  const names = carried.map(([name]) => name);
  const restore = ["/usr/bin/env", ...names.map((name) => `-u ${name}`), "--", ...names.map((name) => `"$${name}"`)];
  // `env` would take a path with "=" for one more variable.
  if (program[0].includes("=")) restore.push("nice -n 0 --");
  // Only its remark tells a signal from an exit status, and bash makes none in its POSIX mode.
  const script = `exec 4>&2 2>/dev/null
ulimit -S -s ${STACK_MB * 1024} || ulimit -S -s "$(ulimit -H -s)"
ulimit -S -c 0
ulimit -t ${Math.ceil(seconds) + 1}
command set +o posix
exec 2>&3
(exec ${names.length > 0 ? restore.join(" ") : ""} "$@" 2>&4 3>&- 4>&-)
status=$?
times >&3
exit $status`;
  return [["/bin/sh", "-c", script, SHELL_NAME, ...program], { ...env, ...Object.fromEntries(carried) }];
}

/** What the shell reported: a remark if a signal ended the program, and then its own times and its children's. */
export function readReport(
  report: string,
  status: number | null,
): { seconds: number; signal?: string; maybeSignal?: string } {
  const lines = report.trimEnd().split("\n");
  const times = [...(lines.at(-1) ?? "").matchAll(/(\d+)m *(\d+)[.,](\d+)s/g)];
  const seconds = times.reduce(
    (sum, [, minutes, whole, part]) => sum + 60 * Number(minutes) + Number(`${whole}.${part}`),
    0,
  );
  // The status for a signal is 128 more than its number, but a program may also exit with that.
  const [signal] = Object.entries(constants.signals).find(([, number]) => number + 128 === status) ?? [];
  if (lines.length > 2) return { seconds, signal };
  return { seconds, maybeSignal: UNREMARKED.find((name) => name === signal) };
}
