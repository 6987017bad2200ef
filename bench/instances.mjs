// Rows about what an instance remembers, and about the work that a caller can bound.
import { execFileSync } from "node:child_process";
import { primeCount } from "../pkg/index.js";
import { alone, ensureRight, scaling, timed, upTo } from "./measure.mjs";

/** @typedef {typeof import("../pkg/index.js")} Package */

let copies = 0;

/**
 * Times `body` on a new instance with new memory, after `before`. The engine keeps the compiled code.
 * @type {(body: (api: Package) => unknown, before?: (api: Package) => unknown) => Promise<number>}
 */
export const onNewInstance = async (body, before) => {
  const api = await import(`../pkg/index.js?${++copies}`);
  api.solve("shakti", "0");
  before?.(api);
  return timed(() => body(api))();
};

/** @type {(xs: number[]) => string[]} */
const closeCalls = (xs) => xs.map((x) => `${x} ${primeCount(x)}`);

/** @type {(lines: string[], countLimit?: number) => () => Promise<number>} */
const solving = (lines, countLimit) => {
  const input = lines.join("\n");
  return () =>
    onNewInstance(({ solve }) =>
      ensureRight(!solve("chef-divyam", input, { countLimit }).output.includes("D"), "counts"),
    );
};

/**
 * Times one entry's `solve` inside a new process, so that no count is remembered and no worker is warm.
 * @type {(entry: string, input: string) => () => number}
 */
const solvingInNewProcess = (entry, input) => () => {
  const script = `const { solve } = await import(${JSON.stringify(import.meta.resolve(entry))});
    await solve("shakti", "0");
    const start = performance.now();
    const { output } = await solve("chef-divyam", ${JSON.stringify(input)});
    if (!output.includes("D")) console.log(performance.now() - start);`;
  const printed = execFileSync(process.execPath, ["--input-type=module"], { input: script, encoding: "utf8" });
  ensureRight(printed !== "", entry);
  return Number(printed);
};

/** What workers may add to the time of the synchronous call. */
const MOST_ADDED_MS = 200;

/** @returns {Promise<import("./measure.mjs").Row>} */
async function middlingCountsRow() {
  const input = closeCalls(Array.from({ length: 200 }, (_, i) => 1e11 + i * 1e9)).join("\n");
  const row = await scaling(
    "200 close calls near 10^11, with prime-games/async",
    "the synchronous call",
    undefined,
    5,
    solvingInNewProcess("prime-games/async", input),
    solvingInNewProcess("prime-games", input),
  );
  return {
    ...row,
    goal: `at most ${MOST_ADDED_MS} ms more`,
    isMissed: Number(row.ours) > Number(row.other) + MOST_ADDED_MS,
  };
}

/** @returns {Promise<import("./measure.mjs").Row[]>} */
export async function countRows() {
  const rising = closeCalls(Array.from({ length: 2000 }, () => 3e8 + upTo(7e8)).sort((a, b) => a - b));
  const shuffled = rising.map((_, i) => rising[(i * 1237) % rising.length]);
  /** @type {(api: Package) => void} */
  const countFar = ({ primeCount }) => ensureRight(primeCount(1e14) === 3204941750802n, "π(10^14)");
  /** @type {(api: Package) => void} */
  const countFarThenNear = (api) => {
    countFar(api);
    for (let i = 0; i < 1100; i++) api.primeCount(3e8 + i * 4e6);
  };
  return [
    await scaling(
      "2,000 close calls from 3·10^8 to 10^9, shuffled",
      "the same in rising order",
      1.5,
      5,
      solving(shuffled),
      solving(rising),
    ),
    await alone("π(10^14) again, after 1,100 cheap counts", undefined, 3, () =>
      onNewInstance(countFar, countFarThenNear),
    ),
    await middlingCountsRow(),
  ];
}

/**
 * The costliest inputs that are known, under `countLimit: 0`.
 * @returns {Promise<import("./measure.mjs").Row[]>}
 */
export async function boundedRows() {
  const options = { countLimit: 0 };
  /** @type {(api: Package) => void} */
  const refuse = ({ solve }) => {
    try {
      solve("chef-divyam", "1e15 29844570422669\n9e14 26942805838702\n", options);
    } catch (error) {
      return ensureRight(Object(error).code === "undecided", "the refusal");
    }
    ensureRight(false, "the refusal");
  };
  const creeping = closeCalls(Array.from({ length: 2000 }, (_, i) => Math.floor(((i + 1) * 2 ** 28) / 2000)));
  /** @type {(cases: number) => () => Promise<number>} */
  const searching = (cases) => {
    const input = Array.from({ length: cases }, (_, i) => `${2n ** 64n - 2n * BigInt(i + 1)} `.repeat(2)).join("\n");
    return () =>
      onNewInstance(({ check }) =>
        ensureRight(!check("dota", input, "Master Qiu\n".repeat(cases), options).ok, "check"),
      );
  };
  const evens = Array.from({ length: 2000 }, (_, i) => 2n ** 64n - 2n * BigInt(i + 1));
  /** @type {(api: Package) => void} */
  const searchAll = ({ dotaWinner }) =>
    ensureRight(
      evens.every((n) => dotaWinner(n, n) === "God Li"),
      "searches",
    );
  // No number is known whose search fails, so its tests are made one by one.
  /** @type {(api: Package) => void} */
  const searchInVain = ({ isPrime }) => {
    let splits = 0;
    for (let p = 2; p < 2 ** 24; p++) splits += Number(isPrime(p) && isPrime(evens[0] - BigInt(p)));
    ensureRight(splits > 0, "the longest search");
  };
  return [
    await alone("2,000 dota cases, even and near 2^64", undefined, 5, () => onNewInstance(searchAll)),
    await alone("Every test of the longest search for one dota value", undefined, 3, () => onNewInstance(searchInVain)),
    await alone("Refusing two close calls near 10^15", undefined, 5, () => onNewInstance(refuse)),
    await scaling("2,000 close calls that creep up to 2^28", "one full sieve", undefined, 5, solving(creeping, 0), () =>
      onNewInstance(({ primeCount }) => primeCount(2 ** 28)),
    ),
    await scaling(
      "Checking 20,000 wrong dota answers, even and near 2^64",
      "2,000 of them",
      undefined,
      3,
      searching(20_000),
      searching(2000),
    ),
  ];
}
