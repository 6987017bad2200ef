// The licence notices of the Rust code that is compiled into the modules, from the crates that Cargo.lock names.
// By hand, since cargo-about and its like would add a long `cargo install` to the first build on each machine.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, output, TARGET } from "./toolchain.mjs";

/**
 * @typedef {object} Crate A package, as `cargo metadata` describes it.
 * @property {string} name
 * @property {string} version
 * @property {string} license
 * @property {string[]} authors
 * @property {string | null} source
 * @property {string} manifest_path
 */

/** No lock file names it, and not every installation of Rust has its licence file. */
const STANDARD_LIBRARY = `The Rust standard library (MIT OR Apache-2.0)

Copyright (c) The Rust Project Contributors. It is used under the MIT licence, whose terms are also given below.
`;

/**
 * A crate's own licence files. Where it offers a choice that includes MIT, that one is taken.
 * @type {(crate: Crate) => string}
 */
const noticeOf = ({ manifest_path, license, authors }) => {
  const folder = dirname(manifest_path);
  const all = readdirSync(folder).filter((name) => /^(licen[cs]e|copying|copyright|notice)/i.test(name));
  const mit = all.filter((name) => /mit/i.test(name));
  const names = mit.length > 0 && !license.includes(" AND ") ? mit : all;
  const texts = names.sort().map((name) => readFileSync(join(folder, name), "utf8").replaceAll("\r", "").trim());
  return texts.join("\n\n") || `By ${authors.join(", ")}. The crate carries no licence file.`;
};

/** @type {(crates: Crate[]) => string} */
export const crateLicences = (crates) => {
  // Macros and build scripts run only in the compiler.
  const flags = ["--locked", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none"];
  const tree = output("cargo", "tree", ...flags) || fail("Failed: cargo tree");
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {Map<string, string>} */
  const titles = new Map();
  for (const crate of crates.filter(({ name, version }) => linked.has(`${name} v${version}`))) {
    const notice = noticeOf(crate);
    titles.set(notice, `${titles.get(notice) ?? ""}${crate.name} ${crate.version} (${crate.license})\n`);
  }
  return [STANDARD_LIBRARY, ...[...titles].map(([notice, title]) => `${title}\n${notice}\n`)].join("\n---\n\n");
};
