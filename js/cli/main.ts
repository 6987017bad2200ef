import { games, InputError } from "prime-games";
import { checkCommand } from "./check.js";
import { type Command, readArguments } from "./command.js";
import { explainCommand } from "./explain.js";
import { EXIT, UsageError } from "./failure.js";
import { generateCommand } from "./generate.js";
import { commandFor } from "./reading.js";
import { serveCommand } from "./serve.js";
import { solveCommand } from "./solve.js";
import { stressCommand } from "./stress/command.js";
import { exit, print, say, showProgress } from "./terminal.js";

declare const VERSION: string;

const COMMANDS = new Map<string, Command>([
  ["solve", solveCommand],
  ["check", checkCommand],
  ["generate", generateCommand],
  ["stress", stressCommand],
  ["explain", explainCommand],
  ["serve", serveCommand],
]);

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join("");
}

function overview(): string {
  return `Usage: prime-games <command> [arguments]

Commands:
${columns([...COMMANDS].map(([name, { summary }]) => [name, summary]))}
Games:
${columns(games.map(({ id, title, fields }) => [id, `${title}; a case is ${fields.map(({ name }) => name).join(" ")}`]))}
prime-games <command> --help shows a command's options, and --version the version.
Exit status: 0 for success, 1 for wrong answers, 2 for bad input or usage.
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
    const fixes = error.fixes.filter((fix) => "game" in fix || "count-line" in command.flags);
    const offers = fixes.map((fix, i) => `${i === 0 ? "Try" : " or"}: ${commandFor(fix, name, invocation)}`);
    throw new UsageError([error.message, ...offers].join("\n"));
  }
}

async function main(args: string[]): Promise<void> {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const command = COMMANDS.get(args[args[0] === "help" ? 1 : 0]);
  if (args[0] === "help" || own.includes("--help") || own.includes("-h"))
    return print(command ? helpFor(command) : overview());
  if (own.includes("--version") || own.includes("-V")) return print(`${VERSION}\n`);
  showProgress("Working…");
  if (command) return run(args[0], command, args.slice(1));
  const problem = args.length === 0 ? "Give a command." : `There is no command ${JSON.stringify(args[0])}.`;
  throw new UsageError(`${problem}\n\n${overview().trimEnd()}`);
}

function fail(error: Error): void {
  // An error with no code is a bug in this program, and only then is the stack of any use.
  say(`prime-games: ${error instanceof UsageError || "code" in error ? error.message : error.stack}`);
  exit(EXIT.badInput);
}

// Left to itself, Node would exit with the status that means wrong answers.
process.on("uncaughtException", fail);
main(process.argv.slice(2)).catch(fail);
