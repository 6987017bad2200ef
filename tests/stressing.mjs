// What the tests of `stress` share. No result depends on speed: a program that should pass has a minute, and one
// that should not never ends.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CLI, cli, temporaryFolder } from "./support.mjs";

export const cwd = temporaryFolder();
export const newFolder = () => mkdtempSync(join(cwd, "folder-"));
export const env = { ...process.env, TMPDIR: newFolder() };

export function file(name, content, mode) {
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), content, { mode });
  return name;
}

export const REPLAY = ["--input", file("two.in", "2\n212\n7\n")];
export const ANSWER = "echo Thankyou Shaktiman; echo Sorry Shaktiman";
export const ON_LINUX = { skip: process.platform !== "linux" && "only Linux tells about processes" };
export const needing = (tool) => ({ skip: spawnSync(tool, ["--version"]).status !== 0 && `${tool} is not installed` });

export const stress = (args, options) =>
  cli(["stress", "shakti", ...(args.includes("--time-limit") ? [] : ["--time-limit", "60"]), ...args], {
    cwd,
    env,
    ...options,
  });
export const run = (flags, ...program) => stress([...flags, "--", ...program]);
export const shell = (script, ...flags) => run([...REPLAY, ...flags], "sh", "-c", script);

/** Runs the command in a shell that has first run `setUp`, such as a `ulimit`. */
export const under = (setUp, ...args) =>
  spawnSync("sh", ["-c", `${setUp} && exec "$@"`, "sh", process.execPath, CLI, ...args], {
    cwd,
    env,
    encoding: "utf8",
  });

export const json = ({ status, stdout }) => ({ status, ...JSON.parse(stdout) });
export const codesOf = (remarks) => remarks.map(({ code }) => code);

/** Stresses a right solution in awk, which starts in a millisecond, with `bug` run before each answer. */
export const awk = (bug, ...flags) =>
  run(flags, "awk", `NR > 1 { n = $1; wins = n % 2 == 0; ${bug}; print (wins ? "Thankyou" : "Sorry"), "Shaktiman" }`);
export const SPIN = "{ fflush(); for (;;); }";

/** Options under which `code` runs in the command before it starts. */
export function preloading(code) {
  const path = join(newFolder(), "preload.cjs");
  writeFileSync(path, `delete process.env.NODE_OPTIONS;\n${code}`);
  return { env: { ...env, NODE_OPTIONS: `--require ${JSON.stringify(path)}` } };
}

/** Options under which the shell reports `seconds` of processor time for each run, so that no test has to spend it. */
export const taking = (seconds) =>
  preloading(`const children = require("child_process"), { spawn } = children;
    const faked = (arg) => arg.replace("times >&3", "printf '0m0.0s 0m0.0s\\\\n0m${seconds.toFixed(2)}s 0m0.0s\\\\n' >&3");
    children.spawn = (name, args, options) => spawn(name, args.map(faked), options);`);
