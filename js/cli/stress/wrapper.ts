// Node can neither set a child's limits nor ask for the time that it used, so on Unix a shell does both.
// The shell's script holds none of the user's text: the command comes as its arguments.

/** Finite, since without a limit glibc gives a thread only 2 MB, and endless recursion never crashes. */
export const STACK_MB = 512;

/** No ordinary stack comes near this. */
export const DEEP_STACK_MB = 32;

/** The shell gives these when it could not start a command. */
export const NOT_STARTED = [126, 127];

/** The variables that a shell passes on as they are: those with plain names, but for its own. */
const PASSED_ON = /^(?!(IFS|OPTIND|PPID|LINENO|PS\d)$)[A-Za-z_]\w*$/;

/**
 * The command that runs `program` with a judge's stack and the whole of `env`, and writes the time used to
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
  const script = `exec 4>&2 2>/dev/null
ulimit -S -s ${STACK_MB * 1024} || ulimit -S -s "$(ulimit -H -s)"
ulimit -S -c 0
ulimit -t ${Math.ceil(seconds) + 1}
(exec ${names.length > 0 ? restore.join(" ") : ""} "$@" 2>&4 3>&- 4>&-)
status=$?
times >&3
exit $status`;
  return [["/bin/sh", "-c", script, "sh", ...program], { ...env, ...Object.fromEntries(carried) }];
}

/** The last two times that the shell printed, as in "0m1.25s", are its children's. */
export function reportedSeconds(times: string): number {
  const found = [...times.matchAll(/(\d+)m *(\d+)[.,](\d+)s/g)].slice(2);
  return found.reduce(
    (sum, [, minutes, whole, fraction]) => sum + 60 * Number(minutes) + Number(`${whole}.${fraction}`),
    0,
  );
}

/** The shell reports a signal as 128 more than its number. */
export function signalBehind(status: number | null): string | undefined {
  const { signals } = (require("node:os") as typeof import("node:os")).constants;
  return Object.entries(signals).find(([, number]) => number + 128 === status)?.[0];
}
