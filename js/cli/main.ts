import { games, InputError } from "prime-games";
import { type Command, readArguments } from "./command.js";
import { UsageError } from "./failure.js";
import { exitWith, print } from "./output.js";
import { showProgress } from "./progress.js";
import { refusalFor } from "./reading.js";
import { oneLine, quoted } from "./text.js";

declare const VERSION: string;

/** Each is loaded when it is wanted, so that none pays for another's modules. */
const COMMANDS = new Map<string, () => Promise<{ command: Command }>>([
  ["solve", () => import("./solve.js")],
  ["check", () => import("./check.js")],
  ["generate", () => import("./generate.js")],
  ["stress", () => import("./stress/command.js")],
  ["explain", () => import("./explain.js")],
  ["serve", () => import("./serve.js")],
]);

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join("");
}

async function overview(): Promise<string> {
  const summaries: [string, string][] = [];
  for (const [name, load] of COMMANDS) summaries.push([name, (await load()).command.summary]);
  return `Usage: prime-games <command> [arguments]

Commands:
${columns(summaries)}
Games:
${columns(games.map(({ id, title, fields }) => [id, `${title}; a case is ${fields.map(({ name }) => name).join(" ")}`]))}
prime-games <command> --help shows a command's options, and --version the version.
Exit status: 0 for success, 1 for wrong answers, 2 for bad input or usage, or a fault of the machine.
`;
}

function helpFor({ usage, summary, flags }: Command): string {
  const options = columns(Object.entries(flags).map(([flag, meaning]) => [`--${flag}`, meaning]));
  return `Usage: prime-games ${usage}\n\n${summary}\n\nOptions:\n${options}`;
}

async function run(name: string, command: Command, args: string[]): Promise<void> {
  const invocation = readArguments(command, args);
  try {
    await command.run(invocation);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new UsageError(refusalFor(error, name, command, invocation));
  }
}

async function main(args: string[]): Promise<void> {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const command = (await COMMANDS.get(args[args[0] === "help" ? 1 : 0])?.())?.command;
  if (args[0] === "help" || own.includes("--help") || own.includes("-h"))
    return print(command ? helpFor(command) : await overview());
  if (own.includes("--version") || own.includes("-V")) return print(`${VERSION}\n`);
  showProgress("Working…");
  if (command) return run(args[0], command, args.slice(1));
  const problem = args.length === 0 ? "Give a command." : `There is no command ${quoted(args[0])}.`;
  throw new UsageError(`${problem}\n\n${(await overview()).trimEnd()}`);
}

function fail(error: Error): void {
  // An error with no code is a bug in this program, and only then is the stack of any use.
  const isExplained = error instanceof UsageError;
  exitWith(`prime-games: ${isExplained ? error.message : "code" in error ? oneLine(error.message) : error.stack}`);
}

// Left to itself, Node would exit with the status that means wrong answers.
process.on("uncaughtException", fail);
main(process.argv.slice(2)).catch(fail);
