// Rows that are measured warm, inside one process.
import { chefDivyamWinner, outcomes, outcomeTable, solve, startMatch } from "../pkg/index.js";
import { alone, besidePeer, ensureRight, judgeInput, LIMITS, same, scaling, timed, upTo } from "./measure.mjs";
import { peers, primeCounts } from "./plain.mjs";

/** @typedef {import("./measure.mjs").Row} Row */

const ROUNDS = 21;
const GOALS = /** @type {const} */ ([
  ["chef-divyam", 2.5],
  ["dota", 2.5],
  ["shakti", 1.1],
]);

/**
 * The rows that run in a browser too.
 * @returns {Promise<Row[]>}
 */
export async function batchRows() {
  const rows = [];
  for (const [game, goal] of GOALS) {
    const input = judgeInput(game, 1e6);
    const table = peers[game].table();
    const ours = () => solve(game, input).output;
    const peer = () => peers[game].solve(input, table);
    for (let i = 0; i < 3; i++) ensureRight(same(ours(), peer()), game);
    rows.push(await besidePeer(`10^6 ${game} cases`, "tuned JavaScript", goal, ROUNDS, timed(ours), timed(peer)));
    if (game !== "chef-divyam") continue;
    const output = ours();
    const scratch = input.slice();
    const copy = () => [scratch.set(input), output.slice()];
    rows.push(
      await scaling(`10^6 ${game} cases`, "copying input and output", undefined, ROUNDS, timed(ours), timed(copy)),
    );
  }
  return rows;
}

/** @returns {Promise<Row[]>} */
export async function tableRows() {
  const clean = judgeInput("chef-divyam", 1e6);
  const lines = new TextDecoder().decode(clean).replace(/.*\n/, "");
  const rows = [];
  const forms = /** @type {const} */ ([
    ["two plain columns", "X,Y\n", "$1,$2", 1.5],
    ["a comma and a space", "", "$1, $2", 10],
    ["quoted values", "", '"$1","$2"', 10],
    ["a third column", "X,Y,who\n", "$1,$2,somebody", 4],
    ["a quoted note of two lines", "X,Y,note\n", '$1,$2,"one,\ntwo"', 8],
  ]);
  const usual = () => solve("chef-divyam", clean).output;
  for (const [form, header, row, goal] of forms) {
    const table = new TextEncoder().encode(header + lines.replace(/(\d+) (\d+)/g, row));
    const ours = () => solve("chef-divyam", table).output;
    ensureRight(same(ours(), usual()), form);
    rows.push(await scaling(`10^6 rows with ${form}`, "the judge's format", goal, 9, timed(ours), timed(usual)));
  }
  return [...rows, await appendRow(lines)];
}

/**
 * @param {string} lines Cases of `chef-divyam`.
 * @returns {Promise<Row>}
 */
function appendRow(lines) {
  const encoder = new TextEncoder();
  const rows = lines.replaceAll(" ", ",");
  const table = encoder.encode(`X,Y\n${rows}`);
  const bare = () => solve("chef-divyam", table).output;
  const appended = () => solve("chef-divyam", table, { append: true }).output;
  const verdicts = new TextDecoder().decode(bare()).split("\n").values();
  const expected = `X,Y,Winner\n${rows.replaceAll("\n", () => `,${verdicts.next().value}\n`)}`;
  ensureRight(same(appended(), encoder.encode(expected)), "append");
  return scaling("10^6 rows with append", "the same without it", 3, 9, timed(appended), timed(bare));
}

/** @returns {Promise<Row[]>} */
export async function refusalRows() {
  const clean = judgeInput("chef-divyam", 315_000);
  const prose = new TextEncoder().encode(`${"some plain words ".repeat(235)}\n`.repeat(1001));
  const slip = clean.with(-2, "x".charCodeAt(0));
  const solving = timed(() => solve("chef-divyam", clean));
  const rows = [];
  for (const [what, input, code] of /** @type {const} */ ([
    ["4 MB of prose", prose, "too-long"],
    ["4 MB of cases, with a slip in the last", slip, "invalid-value"],
  ])) {
    const refusing = timed(() => {
      try {
        solve("chef-divyam", input);
      } catch (error) {
        return ensureRight(Object(error).code === code, what);
      }
      ensureRight(false, what);
    });
    rows.push(await scaling(`Refusing ${what}`, "solving 4 MB of cases", undefined, 9, refusing, solving));
  }
  return rows;
}

/** @returns {Promise<Row[]>} */
export async function valueRows() {
  const game = "chef-divyam";
  const options = { countLimit: 0 };
  const [xs, ys] = LIMITS[game].map((limit) => Uint32Array.from({ length: 1e6 }, () => upTo(limit)));
  const text = new TextEncoder().encode(`1000000\n${Array.from(xs, (x, i) => `${x} ${ys[i]}\n`).join("")}`);
  const [wideXs, wideYs] = [xs, ys].map((column) => Array.from(column, BigInt));
  const wins = xs.filter((x, i) => chefDivyamWinner(x, ys[i]) === "Chef").length;
  /** @type {(call: (i: number) => string) => () => number} */
  const calling = (call) =>
    timed(() => {
      let found = 0;
      for (let i = 0; i < 1e6; i++) found += call(i).length === "Chef".length ? 1 : 0;
      ensureRight(found === wins, "single calls");
    });
  ensureRight(outcomes(game, xs, ys).filter(Boolean).length === wins, "outcomes");
  const plain = calling((i) => chefDivyamWinner(xs[i], ys[i]));
  const withOptions = calling((i) => chefDivyamWinner(xs[i], ys[i], options));
  const withBigints = calling((i) => chefDivyamWinner(wideXs[i], wideYs[i]));
  const inBulk = timed(() => outcomes(game, xs, ys));
  const asText = timed(() => solve(game, text));
  return [
    await scaling("10^6 chef-divyam cases in Uint32Arrays", "the same as text", 0.5, ROUNDS, inBulk, asText),
    await scaling("10^6 chefDivyamWinner calls with options", "calls with none", 5, ROUNDS, withOptions, plain),
    await scaling("10^6 chefDivyamWinner calls with bigints", "calls with numbers", 5, ROUNDS, withBigints, plain),
  ];
}

/** @returns {Promise<Row[]>} */
export async function otherRows() {
  const game = "chef-divyam";
  const counts = primeCounts(1e6);
  const plain = judgeInput(game, 1e6);
  const windows = judgeInput(game, 1e6, "\r\n");
  const tenfold = judgeInput(game, 1e7);
  const [untidy, allUntidy] = [/(?<=000) /g, / /g].map((spaces) =>
    new TextEncoder().encode(new TextDecoder().decode(plain).replace(spaces, "\u00a0")),
  );
  for (const [input, clean] of [
    [windows, plain],
    [untidy, plain],
    [allUntidy, plain],
    [tenfold, tenfold],
  ]) {
    ensureRight(same(solve(game, input).output, peers[game].solve(clean, counts)), game);
  }
  /** @type {(input: Uint8Array) => () => number} */
  const solving = (input) => timed(() => solve(game, input));

  const [xs, ys] = LIMITS[game].map((limit) => Int32Array.from({ length: 1e6 }, () => upTo(limit)));
  /** @type {(x: number, y: number) => string} */
  const lookUp = (x, y) => {
    if ((x | 0) !== x || (y | 0) !== y || x < 1 || y < 1) throw new RangeError("out of range");
    return counts[x] <= y ? "Chef" : "Divyam";
  };
  ensureRight(
    xs.every((x, i) => chefDivyamWinner(x, ys[i]) === lookUp(x, ys[i])),
    "single calls",
  );
  // The lengths are summed so that neither loop can be optimised away.
  let balance = 0;
  const ourCalls = timed(() => {
    for (let i = 0; i < 1e6; i++) balance += chefDivyamWinner(xs[i], ys[i]).length;
  });
  const theirCalls = timed(() => {
    for (let i = 0; i < 1e6; i++) balance -= lookUp(xs[i], ys[i]).length;
  });

  const rows = [
    await besidePeer("10^6 chefDivyamWinner calls", "a JavaScript table", 0.5, ROUNDS, ourCalls, theirCalls),
    await scaling(
      "10^6 chef-divyam cases with CRLF",
      "plain lines with LF",
      1.25,
      ROUNDS,
      solving(windows),
      solving(plain),
    ),
    await scaling(
      "10^6 cases, one line in 1000 untidy",
      "plain lines with LF",
      undefined,
      ROUNDS,
      solving(untidy),
      solving(plain),
    ),
    await scaling(
      "10^6 cases with a no-break space on every line",
      "plain lines with LF",
      undefined,
      3,
      solving(allUntidy),
      solving(plain),
    ),
    await scaling("10^7 chef-divyam cases", "10^6 of them", 12, 9, solving(tenfold), solving(plain)),
  ];
  ensureRight(balance === 0, "single calls");
  const corners = /** @type {const} */ ([
    ["shakti", 1, 1],
    ["dota", 99_999_000, 99_999_000],
    ["chef-divyam", 999_000, 78_000],
  ]);
  for (const [id, x, y] of corners) {
    rows.push(
      await alone(
        `A 1000 × 1000 ${id} table`,
        16,
        ROUNDS,
        timed(() => outcomeTable(id, { x, y, width: 1000, height: 1000 })),
      ),
    );
  }
  const listing = timed(() => ensureRight(startMatch(game, 20, 1).moves(20_000).length > 19_000, "moves"));
  return [...rows, await alone("20,000 moves from 20! with Y = 1", 1900, 3, listing)];
}
