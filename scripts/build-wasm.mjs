// The crate to pkg/rust/: two optimised modules with wasm-bindgen's glue, and the licences of what is in them.
// This is the only step that needs Rust, so its results are committed, with a stamp that says what made them.
import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { crateLicences } from "./crate-licences.mjs";
import { ensureRust, ensureWasmBindgen, nodeTool, output, RUST, root, run, TARGET } from "./toolchain.mjs";

/** @typedef {"small" | "full"} Size */
/** @typedef {import("./crate-licences.mjs").Crate} Crate */

const FOLDER = "pkg/rust";
const STAMP = `${FOLDER}/stamp`;
const INPUTS = [
  "src",
  "Cargo.toml",
  "Cargo.lock",
  ".cargo/config.toml",
  "scripts/build-wasm.mjs",
  "scripts/crate-licences.mjs",
];

/** @type {Record<Size, string[]>} */
const FEATURES = { small: ["--no-default-features", "--features", "bindings"], full: [] };

// V8 swaps in optimised code only at a call, so hot loops must not be merged into their long-running callers.
const OPTIMISATION = [
  "-O2",
  "--one-caller-inline-max-function-size=30",
  "--reorder-functions-by-name",
  "--strip-producers",
  "--strip-target-features",
  ...(process.env.KEEP_NAMES ? ["--debuginfo"] : []),
];

/** @type {(file: string) => string} */
export const built = (file) => join(root, FOLDER, file);

/** @type {(path: string) => boolean} */
const isFile = (path) => statSync(join(root, path)).isFile();

/**
 * The files at or under a path, but for the hidden ones that editors and file managers leave.
 * @type {(path: string) => string[]}
 */
const filesAt = (path) =>
  isFile(path)
    ? [path]
    : readdirSync(join(root, path), { recursive: true, encoding: "utf8" })
        .map((name) => `${path}/${name.replaceAll(sep, "/")}`)
        .filter((file) => !file.includes("/.") && isFile(file));

/** @type {(paths: string[], settings?: unknown) => string} */
const hashOf = (paths, settings = []) => {
  const hash = createHash("sha256").update(JSON.stringify(settings));
  for (const file of paths.flatMap(filesAt).sort()) {
    if (file === STAMP) continue;
    const bytes = readFileSync(join(root, file));
    hash.update(`${file} ${bytes.length}\n`).update(bytes);
  }
  return hash.digest("hex");
};

/** @returns {string} */
function hashOfInputs() {
  const { binaryen } = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).devDependencies;
  return hashOf(INPUTS, [RUST, binaryen, OPTIMISATION]);
}

/** @type {(inputs: string) => string} */
const stampOf = (inputs) => `inputs ${inputs}\nresults ${hashOf([FOLDER])}\n`;

/** @returns {boolean} */
export const isWasmCurrent = () =>
  existsSync(join(root, STAMP)) && readFileSync(join(root, STAMP), "utf8") === stampOf(hashOfInputs());

/**
 * Panic messages name source files. With these flags they do so alike on every machine.
 * @type {(crates: Crate[]) => string[]}
 */
const pathRemappings = (crates) => {
  const registries = new Set(crates.map((crate) => dirname(dirname(crate.manifest_path))));
  const library = join(output("rustc", "--print", "sysroot"), "lib", "rustlib", "src", "rust");
  const commit = /commit-hash: (\w+)/.exec(output("rustc", "-vV"))?.[1];
  const pairs = [...[...registries].map((folder) => `${folder}=crates`), `${library}=/rustc/${commit}`];
  return pairs.map((pair) => `--remap-path-prefix=${pair}`);
};

/** @type {(size: Size, rustFlags: string[]) => void} */
const buildModule = (size, rustFlags) => {
  // Either would take the place of the flags in .cargo/config.toml.
  const { RUSTFLAGS: _plain, CARGO_ENCODED_RUSTFLAGS: _encoded, ...env } = process.env;
  const target = join(root, "target");
  const cargo = ["build", "--lib", "--release", "--locked", "--target", TARGET, "--target-dir", target];
  run("cargo", [...cargo, ...FEATURES[size], "--config", `target.${TARGET}.rustflags=${JSON.stringify(rustFlags)}`], {
    env,
  });
  const bound = join(target, "bound");
  const module = join(target, TARGET, "release", "prime_games.wasm");
  run("wasm-bindgen", [module, "--target", "web", "--out-dir", bound]);
  run(nodeTool("wasm-opt"), [...OPTIMISATION, join(bound, "prime_games_bg.wasm"), "-o", built(`${size}.wasm`)]);
  for (const ending of [".js", ".d.ts"]) copyFileSync(join(bound, `prime_games${ending}`), built(size + ending));
};

export function buildWasm() {
  // Taken first, so that a file that is saved while cargo runs leaves the results stale.
  const inputs = hashOfInputs();
  ensureRust();
  ensureWasmBindgen();
  run("cargo", ["fetch", "--locked", "--target", TARGET]);
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(
    output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", TARGET),
  );
  const crates = packages.filter((crate) => crate.source);

  rmSync(built(""), { recursive: true, force: true });
  mkdirSync(built(""), { recursive: true });
  buildModule("small", pathRemappings(crates));
  buildModule("full", pathRemappings(crates));
  writeFileSync(built("LICENSES.txt"), crateLicences(crates));
  writeFileSync(join(root, STAMP), stampOf(inputs));
}
