// Sets up what is missing, brings pkg/ up to date, and runs the checks.
import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { readArguments } from "./arguments.mjs";
import { runSideBySide } from "./side-by-side.mjs";
import { STAGES, testFiles } from "./stages.mjs";
import { fail, root } from "./toolchain.mjs";

const USAGE = `Usage: npm test [-- FILE... [--name PATTERN]]
       npm test -- --stage NAME
       npm run test:all

npm test runs lint, types and the quick tests, and test:all adds the slow ones.
Given test files, it runs all that is in them. Given a stage, it runs that alone.
The stages: ${STAGES.map(({ name }) => name).join(", ")}.`;

/** @type {(paths: string[], pattern: string | undefined) => Promise<void>} */
const runFiles = async (paths, pattern) => {
  const files = paths.map((path) => relative(root, resolve(process.env.INIT_CWD ?? ".", path)));
  for (const file of files) if (!existsSync(join(root, file))) fail(`There is no test file ${file}.`);
  await import("./build.mjs");
  await testFiles(files, ...(pattern === undefined ? [] : [`--test-name-pattern=${pattern}`]));
};

/** @type {(name: string, isAll: boolean) => Promise<void>} */
const runStage = async (name, isAll) => {
  const stage = STAGES.find((stage) => stage.name === name) ?? fail(USAGE);
  // For tests/slow.mjs.
  process.env.PRIME_GAMES_QUICK_TESTS = isAll ? "0" : "1";
  await stage.work(isAll);
};

/** @type {(isAll: boolean) => Promise<void>} */
const runEveryStage = async (isAll) => {
  const wanted = STAGES.filter(({ isWanted }) => isWanted?.(isAll) ?? true);
  const script = ["scripts/test.mjs", ...(isAll ? ["--all"] : [])];
  const stages = wanted.map(({ name, needs }) => ({ name, needs, args: [...script, "--stage", name] }));
  if (!(await runSideBySide(stages))) process.exitCode = 1;
};

const { values, positionals } = readArguments(
  { all: { type: "boolean" }, stage: { type: "string" }, name: { type: "string" } },
  USAGE,
);
const isAll = values.all === true;

if (positionals.length > 0) await runFiles(positionals, values.name);
else if (values.name !== undefined) fail(USAGE);
else if (values.stage !== undefined) await runStage(values.stage, isAll);
else await runEveryStage(isAll);
