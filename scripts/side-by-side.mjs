// Runs Node scripts side by side, each once those that it needs have passed. It uses no npm package, since
// installing those is one of the stages.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { root } from "./toolchain.mjs";

/**
 * @typedef {object} Stage
 * @property {string} name
 * @property {string[]} args Node's arguments.
 * @property {string[]} needs The names of earlier stages.
 */

/** @typedef {{ name: string, result: "passed" | "FAILED" | "not run", seconds?: number, lines: string[] }} Outcome */

const NAME_WIDTH = 10;

/** Compilers and test runners end with their failures, so this much of a failed stage is shown again. */
const REPEATED_LINES = 100;

/** @type {(stage: Stage) => Promise<Outcome>} */
const runStage = async ({ name, args }) => {
  const start = performance.now();
  const child = spawn(process.execPath, args, { cwd: root, stdio: ["ignore", "pipe", "pipe"] });
  /** @type {string[]} */
  const lines = [];
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => {
      lines.push(line);
      console.log(`${name.padEnd(NAME_WIDTH)} | ${line}`);
    });
  }
  const [status] = await once(child, "close");
  const seconds = Math.round((performance.now() - start) / 1000);
  return { name, result: status === 0 ? "passed" : "FAILED", seconds, lines };
};

/** @type {(outcomes: Outcome[]) => void} */
const printSummary = (outcomes) => {
  for (const { name, result, lines } of outcomes) {
    if (result === "FAILED") console.log(`\n== The end of ${name}\n${lines.slice(-REPEATED_LINES).join("\n")}`);
  }
  console.log("\n== Stages");
  for (const { name, result, seconds } of outcomes)
    console.log(`${name.padEnd(NAME_WIDTH)}   ${result}${seconds === undefined ? "" : ` in ${seconds} s`}`);
};

/**
 * Whether all of the stages passed. One that fails stops only those that need it.
 * @type {(stages: Stage[]) => Promise<boolean>}
 */
export const runSideBySide = async (stages) => {
  /** @type {Map<string, Promise<Outcome>>} */
  const pending = new Map();
  /** @type {(stage: Stage) => Promise<Outcome>} */
  const runWhenReady = async (stage) => {
    const needed = await Promise.all(stage.needs.map((name) => pending.get(name)));
    const isReady = needed.every((outcome) => outcome?.result === "passed");
    return isReady ? runStage(stage) : { name: stage.name, result: "not run", lines: [] };
  };
  for (const stage of stages) pending.set(stage.name, runWhenReady(stage));
  const outcomes = await Promise.all(pending.values());
  printSummary(outcomes);
  return outcomes.every(({ result }) => result === "passed");
};
