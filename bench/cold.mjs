// Rows that start from nothing: a new process or a new instance, beside native programs where there are any.
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { output, root } from "../scripts/toolchain.mjs";
import { onNewInstance } from "./instances.mjs";
import { alone, besidePeer, ensureRight, judgeInput, onTwoThreads, same, timed } from "./measure.mjs";
import { peers } from "./plain.mjs";

/** @typedef {import("./measure.mjs").Row} Row */

const OURS = new URL("../pkg/index.js", import.meta.url).href;
const OURS_ASYNC = new URL("../pkg/async-node.js", import.meta.url).href;
const PLAIN = new URL("plain.mjs", import.meta.url).href;

// With this set, Node reads certificates as it starts, which takes as long as the work measured here.
delete process.env.NODE_EXTRA_CA_CERTS;

export const folder = mkdtempSync(join(tmpdir(), "prime-games-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/**
 * Times `body` alone in a new process, after `before`. `after` must be true of its `result`.
 * @type {(before: string, body: string, after: string) => () => number}
 */
const inNewProcess = (before, body, after) => () => {
  const script = `import fs from "node:fs"; ${before};
    const start = performance.now(); const result = ${body}; const ms = performance.now() - start;
    if (${after}) console.log(ms);`;
  writeFileSync(join(folder, "timed.mjs"), script);
  const printed = output(process.execPath, join(folder, "timed.mjs"));
  ensureRight(printed !== "", body);
  return Number(printed);
};

/** @type {(module: string) => string} */
const loading = (module) => `const m = await import(${JSON.stringify(module)})`;

/**
 * A whole native process, which must print `expected`.
 * @type {(expected: number, command: string, ...args: string[]) => () => number}
 */
export const wholeProcess = (expected, command, ...args) =>
  timed(() => ensureRight(output(command, ...args) === `${expected}`, command));

/** @type {(work: string, command: string) => Row} */
export const notRun = (work, command) => ({ table: "peers", work, beside: `not run: ${command} is not installed` });

/** @type {() => Promise<Row[]>} */
export const newProcessRows = async () => {
  const input = join(folder, "dota.in");
  const right = join(folder, "dota.out");
  writeFileSync(input, judgeInput("dota", 1e6));
  writeFileSync(right, peers.dota.solve(readFileSync(input), peers.dota.table()));
  /** @type {(module: string, body: string) => () => number} */
  const batch = (module, body) =>
    inNewProcess(
      `${loading(module)}; const input = fs.readFileSync(${JSON.stringify(input)})`,
      body,
      `fs.readFileSync(${JSON.stringify(right)}).equals(result)`,
    );
  const ours = batch(OURS, 'm.solve("dota", input).output');
  const peer = batch(PLAIN, "m.peers.dota.solve(input, m.peers.dota.table())");
  return [
    await alone(
      "Import to first answer",
      undefined,
      11,
      inNewProcess("", `(await import(${JSON.stringify(OURS)})).dotaWinner(2, 4)`, 'result === "Master Qiu"'),
    ),
    await besidePeer("10^6 dota cases, sieve included", "tuned JavaScript", 3, 11, ours, peer),
  ];
};

/** OEIS A006880. */
export const COUNTS = {
  12: 37607912018,
  14: 3204941750802,
  15: 29844570422669,
  16: 279238341033925,
  17: 2623557157654233,
};

/** @type {(power: keyof typeof COUNTS, threads: number) => () => number} */
export const primecount = (power, threads) =>
  wholeProcess(COUNTS[power], "primecount", `1e${power}`, `--threads=${threads}`);

/** @type {() => Promise<Row[]>} */
export const primecountRows = async () => {
  /** @type {(power: keyof typeof COUNTS, threads?: number) => () => number} */
  const counting = (power, threads) =>
    inNewProcess(
      loading(threads ? OURS_ASYNC : OURS),
      `await m.primeCount(10n ** ${power}n, { countLimit: "2^64-1", threads: ${threads} })`,
      `result === ${COUNTS[power]}n`,
    );
  const rows = [await alone("π(10^12)", undefined, 5, counting(12))];
  if (!output("primecount", "10")) return [...rows, notRun("π(10^14) to π(10^17)", "primecount")];
  for (const power of /** @type {const} */ ([14, 15, 16, 17])) {
    const ours = counting(power);
    const peer = primecount(power, 1);
    rows.push(await besidePeer(`π(10^${power})`, "primecount, one thread", 1.5, power < 16 ? 7 : 3, ours, peer));
  }
  for (const power of /** @type {const} */ ([16, 17])) {
    const work = `π(10^${power}) on two threads`;
    const ours = counting(power, 2);
    rows.push(await onTwoThreads(`π(10^${power})`, 1.7, 3, ours, counting(power, 1)));
    rows.push(await besidePeer(work, "primecount, two threads", undefined, 3, ours, primecount(power, 2)));
  }
  return rows;
};

const LAST_RELEASE = { version: "2.0.0", commit: "14a8c6b" };

/** @returns {Promise<Row[]>} */
export async function lastReleaseRows() {
  const work = "π(10^16)";
  const code = output("git", "show", `${LAST_RELEASE.commit}:pkg/index.js`);
  if (!code) return [notRun(work, `version ${LAST_RELEASE.version}`)];
  const file = join(folder, "released.mjs");
  writeFileSync(file, code);
  /** @type {(module: string) => () => number} */
  const counting = (module) =>
    inNewProcess(loading(module), 'm.primeCount("1e16", { countLimit: "1e16" })', `result === ${COUNTS[16]}n`);
  const released = counting(pathToFileURL(file).href);
  return [await besidePeer(work, `version ${LAST_RELEASE.version}`, 1, 5, counting(OURS), released)];
}

/** @type {() => Promise<Row[]>} */
export const responsivenessRows = async () => {
  const before = `${loading(OURS_ASYNC)}; const stop = new AbortController();
    let last = performance.now();
    let stall = 0;
    const timer = setInterval(() => {
      stall = Math.max(stall, performance.now() - last);
      last = performance.now();
    }, 1);
    const counting = m.primeCount("2^64-1", { signal: stop.signal }).catch(() => clearInterval(timer));
    await new Promise((resolve) => setTimeout(resolve, 3000))`;
  const stall = inNewProcess(before, "await (stop.abort(), counting)", "!console.log(stall) && process.exit()");
  const cancel = inNewProcess(before, "await (stop.abort(), counting)", "true");
  return [
    await alone("The calling thread's longest stall, in the first 3 s of π(2^64 − 1)", 100, 3, stall),
    await alone("Cancelling that count", 100, 3, cancel),
  ];
};

export const SIEVED = { work: "A fresh sieve to 10^8, with its counts", x: 1e8, count: 5761455 };
const PRIMESIEVE_ARGS = [`${SIEVED.x}`, "--threads=1", "--quiet"];

/** @type {() => number} */
export const primesieveByItsClock = () =>
  1000 * Number(/Seconds: (\S+)/.exec(output("primesieve", ...PRIMESIEVE_ARGS, "--time"))?.[1]);

/** @returns {Promise<Row[]>} */
export async function sieveRows() {
  const { work, x, count } = SIEVED;
  if (!output("primesieve", "10")) return [notRun(work, "primesieve")];
  const ours = () => onNewInstance(({ primeCount }) => ensureRight(primeCount(x) === BigInt(count), "the sieve"));
  const primesieve = wholeProcess(count, "primesieve", ...PRIMESIEVE_ARGS);
  return [
    await besidePeer(work, "primesieve, one thread, by its own clock", 0.8, 21, ours, primesieveByItsClock),
    await besidePeer(work, "primesieve, one thread, whole process", undefined, 21, ours, primesieve),
  ];
}

/** @type {() => Promise<Row[]>} */
export const wholeProcessRows = async () => {
  const [program, input, answers] = ["usual", "chef.in", "chef.out"].map((name) => join(folder, name));
  const work = "prime-games solve, 10^6 chef-divyam cases";
  if (spawnSync("c++", ["-O2", "-o", program, join(root, "bench", "usual.cpp")]).status !== 0)
    return [notRun(work, "c++")];
  writeFileSync(input, judgeInput("chef-divyam", 1e6));
  const right = peers["chef-divyam"].solve(readFileSync(input), peers["chef-divyam"].table());
  /** @type {(command: string, ...args: string[]) => () => number} */
  const redirected =
    (command, ...args) =>
    () => {
      const stdio = [openSync(input, "r"), openSync(answers, "w")];
      const ms = timed(() => spawnSync(command, args, { stdio: [...stdio] }))();
      stdio.forEach(closeSync);
      ensureRight(same(readFileSync(answers), right), command);
      return ms;
    };
  const ours = redirected(process.execPath, join(root, "pkg", "cli.cjs"), "solve", "chef-divyam");
  return [
    await besidePeer(work, "a usual C++ solution", 2, 21, ours, redirected(program)),
    await alone(
      "Node, with nothing to do",
      undefined,
      21,
      timed(() => spawnSync(process.execPath, ["-e", "0"])),
    ),
  ];
};
