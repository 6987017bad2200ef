// What the tests share: slow, obvious arithmetic, and ways to watch and drive the built package.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { games, solveStream } from "../pkg/index.js";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const CLI = join(root, "pkg", "cli.cjs");
export const MAX = 2n ** 64n - 1n;
export const MIB = 2 ** 20;

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "prime-games-test-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A new repository of the files as they stand, committed or not. */
export function repositoryCopy() {
  const copy = temporaryFolder();
  const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe" });
  const files = git(root, "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n");
  for (const file of files.filter((file) => existsSync(join(root, file)))) cpSync(join(root, file), join(copy, file));
  git(copy, "init");
  git(copy, "add", ".");
  git(copy, "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "--no-gpg-sign", "-m", "Copy");
  return copy;
}

export const cli = (args, options) =>
  spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", maxBuffer: 256 * MIB, input: "", ...options });

/** A seeded source of whole numbers from 0 to `bound` − 1. */
export function random(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

export function isPrime(n) {
  for (let d = 2; d * d <= n; d++) if (n % d === 0) return false;
  return n >= 2;
}

export const hitsWith = (prime) => (h) => (h === 1 || prime(h) ? 1 : h % 2 === 0 || prime(h - 2) ? 2 : 3);
export const hits = hitsWith(isPrime);

export const pi = new Int32Array(1e6 + 1);
for (let x = 2; x <= 1e6; x++) pi[x] = pi[x - 1] + isPrime(x);

export const firstWins = {
  shakti: (n) => n % 2 === 0,
  dota: (a, b) => hits(b) <= hits(a),
  "chef-divyam": (x, y) => pi[x] <= y,
};

export const verdict = (game, isFirst) => games.find(({ id }) => id === game).verdicts[isFirst ? "first" : "second"];
export const casesOf = (input) =>
  input
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(" ").map(Number));

/** The output of a solution, by default the right one, for clean input. */
export const outputOf = (game, input, solution = firstWins[game]) =>
  casesOf(input)
    .map((values) => `${verdict(game, solution(...values))}\n`)
    .join("");

export async function streamed(game, bytes, options, nextSize) {
  let at = 0;
  const source = new ReadableStream({
    pull(to) {
      if (at >= bytes.length) return to.close();
      const size = nextSize();
      to.enqueue(bytes.subarray(at, at + size));
      at += size;
    },
  });
  const chunks = [];
  for await (const chunk of source.pipeThrough(solveStream(game, options))) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}

/** A typed array of the same kind, whose buffer has been transferred away. */
export function detached(array) {
  const copy = (Buffer.isBuffer(array) ? Uint8Array : array.constructor).from(array);
  structuredClone(copy.buffer, { transfer: [copy.buffer] });
  return copy;
}

let copies = 0;

/** A copy of the package that has done nothing yet, with a record of the instances that it makes. */
export async function freshPackage(t) {
  const instances = t.mock.method(WebAssembly, "Instance").mock;
  const api = await import(`../pkg/index.js?copy=${++copies}`);
  return { api, instances, memory: () => instances.calls.at(-1).result.exports.memory.buffer.byteLength };
}
