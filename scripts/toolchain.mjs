// Finds or installs the pinned tools. They live in a cache outside the clone, so clones share them.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export const RUST = "1.96.0";
const WASM_PACK = "0.14.0";
export const TARGET = "wasm32-unknown-unknown";

const cache =
  process.env.PRIME_GAMES_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "prime-games");

/** @typedef {import("node:child_process").SpawnSyncOptions} SpawnOptions */

/** @type {(message: string) => never} */
export const fail = (message) => {
  console.error(`\n${message}`);
  process.exit(1);
};

/** @type {(command: string, args: string[], options?: SpawnOptions) => boolean} */
export const attempt = (command, args, options) =>
  spawnSync(command, args, { cwd: root, stdio: "inherit", ...options }).status === 0;

/** @type {(command: string, args: string[], options?: SpawnOptions) => void} */
export const run = (command, args, options) => {
  if (!attempt(command, args, options)) fail(`Failed: ${command} ${args.join(" ")}`);
};

/**
 * What a command prints, or "" if it is missing or fails.
 * @type {(command: string, ...args: string[]) => string}
 */
export const output = (command, ...args) => {
  const result = spawnSync(command, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 26 });
  return result.status === 0 ? result.stdout.trim() : "";
};

/** @type {(folder: string) => void} */
const prependPath = (folder) => {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
};

/**
 * Installs conda-forge packages into a folder of the cache and onto the PATH, if there is an installer.
 * @type {(name: string, packages: string[]) => boolean}
 */
export const installWithConda = (name, packages) => {
  const prefix = join(cache, name);
  const finished = join(prefix, ".installed");
  if (!existsSync(finished)) {
    const installer = ["micromamba", "mamba", "conda"].find((command) => output(command, "--version"));
    const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "-c", "conda-forge"];
    if (!installer || !attempt(installer, [...args, ...packages])) return false;
    writeFileSync(finished, "");
  }
  prependPath(join(prefix, "bin"));
  return true;
};

/** Asking first keeps stages that run side by side from installing at once, and needs no network. */
function isInRustup() {
  const installed = output("rustup", "component", "list", "--installed", "--toolchain", RUST);
  return ["clippy", "rustfmt", TARGET].every((part) => installed.includes(part));
}

/** @returns {boolean} */
function installWithRustup() {
  if (!output("rustup", "--version")) return false;
  const args = ["--quiet", "toolchain", "install", RUST, "--no-self-update", "--profile", "minimal"];
  if (!isInRustup() && !attempt("rustup", [...args, "-t", TARGET, "-c", "clippy,rustfmt"])) return false;
  prependPath(dirname(output("rustup", "which", "--toolchain", RUST, "cargo")));
  process.env.RUSTUP_TOOLCHAIN = RUST;
  return true;
}

/** @type {(command: string, crate: string, version: string | undefined) => void} */
const ensureCargoTool = (command, crate, version) => {
  const prefix = join(cache, `${command}-${version}`);
  prependPath(join(prefix, "bin"));
  if (output(command, "--version").split(" ")[1] === version) return;
  // Unoptimised, these build in a third of the time and are still quick on a crate this small.
  const args = ["install", crate, "--version", `${version}`, "--bin", command, "--debug", "--force", "--root", prefix];
  // The newest dependencies may need a newer Rust, so the tool's own lock comes first. A mirror may lack what it names.
  if (!attempt("cargo", [...args, "--locked"]) && !attempt("cargo", args))
    fail(`Install ${command} ${version}: cargo install ${crate} --version ${version} --locked`);
};

/** Puts the pinned Rust on this process's PATH. */
export function ensureRust() {
  const name = `rust-${RUST}`;
  const fromConda = () =>
    installWithConda(name, [`rust=${RUST}`, `rust-std-${TARGET}=${RUST}`, `wasm-pack=${WASM_PACK}`]);
  if (!((existsSync(join(cache, name)) && fromConda()) || installWithRustup() || fromConda())) {
    fail(
      `Rust ${RUST} with the ${TARGET} target could not be installed. Install rustup or micromamba, then try again.`,
    );
  }
}

/** The command's version must be the crate's. */
export function ensureWasmBindgen() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  ensureCargoTool("wasm-bindgen", "wasm-bindgen-cli", /name = "wasm-bindgen"\nversion = "(.+)"/.exec(lock)?.[1]);
}

export function ensureWasmPack() {
  ensureCargoTool("wasm-pack", "wasm-pack", WASM_PACK);
}

/** It is not to be had everywhere, so only CI insists on it. Elsewhere its test is skipped. */
export function ensureActionlint() {
  if (output("actionlint", "--version") || installWithConda("actionlint", ["actionlint"])) return;
  if (process.env.CI) fail("CI must lint the workflow. Install actionlint.");
}

/**
 * Runs `npm ci` in a folder, unless its lock file is the one last installed.
 * @type {(folder: string) => void}
 */
export const ensurePackages = (folder) => {
  const lock = createHash("sha256")
    .update(readFileSync(join(folder, "package-lock.json")))
    .digest("hex");
  const stamp = join(folder, "node_modules", ".installed-lock");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) return;
  run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], { cwd: folder });
  writeFileSync(stamp, lock);
};

/** @type {(name: string) => string} */
export const nodeTool = (name) => join(root, "node_modules", ".bin", name);
