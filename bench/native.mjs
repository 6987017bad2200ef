// The crate as a Rust program gets it: from a dependent crate, by a plain `cargo build --release`.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { solve } from "../pkg/index.js";
import { ensureRust, output, root, run } from "../scripts/toolchain.mjs";
import { COUNTS, folder, notRun, primecount, primesieveByItsClock, SIEVED, wholeProcess } from "./cold.mjs";
import { besidePeer, ensureRight, judgeInput, median, onTwoThreads, scaling, timed } from "./measure.mjs";

/** @typedef {import("./measure.mjs").Row} Row */

const BUILT = join(root, "target", "bench");
const COUNT = join(BUILT, "release", "count");
const TIMER = join(BUILT, "release", "timer");

const MANIFEST = `[package]
name = "dependent"
edition = "2024"

[[bin]]
name = "count"
path = ${JSON.stringify(join(root, "examples", "count.rs"))}

[[bin]]
name = "timer"
path = ${JSON.stringify(join(root, "bench", "native.rs"))}

[dependencies]
prime-games = { path = ${JSON.stringify(root)} }
signal-hook = { version = "*", default-features = false }`;

function build() {
  ensureRust();
  const cwd = join(folder, "dependent");
  mkdirSync(cwd);
  writeFileSync(join(cwd, "Cargo.toml"), MANIFEST);
  // Cargo keeps these versions.
  copyFileSync(join(root, "Cargo.lock"), join(cwd, "Cargo.lock"));
  const { RUSTFLAGS: _plain, CARGO_ENCODED_RUSTFLAGS: _encoded, ...env } = process.env;
  run("cargo", ["build", "--quiet", "--release", "--target-dir", BUILT], { cwd, env });
}

/** @type {(...args: string[]) => () => number} */
const byOurClock =
  (...args) =>
  () => {
    const printed = output(TIMER, ...args);
    ensureRight(printed !== "", `native ${args[0]}`);
    return Number(printed);
  };

/** @returns {Promise<Row[]>} */
async function countRows() {
  const hasPrimecount = output("primecount", "10") !== "";
  const rows = [];
  for (const power of /** @type {const} */ ([15, 16, 17])) {
    const work = `π(10^${power})`;
    const rounds = power < 16 ? 7 : 3;
    /** @type {(threads: number) => () => number} */
    const ours = (threads) => wholeProcess(COUNTS[power], COUNT, `${10n ** BigInt(power)}`, `${threads}`);
    rows.push(
      hasPrimecount
        ? await besidePeer(work, "primecount, one thread", 2, rounds, ours(1), primecount(power, 1))
        : notRun(work, "primecount"),
      await onTwoThreads(work, 1.8, rounds, ours(2), ours(1)),
    );
  }
  return rows;
}

/** @returns {Promise<Row>} */
function textRow() {
  const game = "chef-divyam";
  const input = judgeInput(game, 1e6);
  const inputFile = join(folder, "native.in");
  const answersFile = join(folder, "native.out");
  writeFileSync(inputFile, input);
  writeFileSync(answersFile, solve(game, input).output);
  const once = timed(() => solve(game, input));
  const inWebAssembly = () => median(Array.from({ length: 9 }, once));
  const ours = byOurClock("solve", game, inputFile, answersFile);
  return scaling(`10^6 ${game} cases`, "the same in WebAssembly", 1, 11, ours, inWebAssembly);
}

/** @returns {Promise<Row>} */
async function sieveRow() {
  if (!output("primesieve", "10")) return notRun(SIEVED.work, "primesieve");
  const ours = byOurClock("sieve", `${SIEVED.x}`, `${SIEVED.count}`);
  return besidePeer(SIEVED.work, "primesieve, one thread, by its own clock", undefined, 21, ours, primesieveByItsClock);
}

/** @returns {Promise<Row[]>} */
export async function nativeRows() {
  build();
  return [...(await countRows()), await textRow(), await sieveRow()];
}
