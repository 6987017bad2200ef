// Turns what the user named into a program: a source file is built, and anything else is a command already.
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { causeOf, UsageError } from "../failure.js";
import { nameOf, readWhole } from "../files.js";
import { asTyped, printable, say, showProgress } from "../terminal.js";
import { Family } from "./family.js";
import { type Language, languageOf, type Site } from "./languages.js";
import type { Program } from "./program.js";
import { writeScratch } from "./scratch.js";
import { cannotRun, locate, refuseBatchFile, runsByItself } from "./unrunnable.js";

/** What the temporary folder is called in the commands that are shown. */
const SHOWN_FOLDER = "TMP";

function toolFor({ name }: Language, source: string, names: string[]): string {
  const found = names.find(locate);
  if (found) return found;
  const missing = names.length > 1 ? `none of ${names.join(", ")} is` : `${names[0]} is not`;
  throw new UsageError(
    `${nameOf(source)} is ${name}, but ${missing} on the PATH. Install it, or build the program yourself and give its command.`,
  );
}

/** Throws all that the compiler said, if it fails. Its warnings alone are not shown, as on a judge. */
async function compile(command: string[], source: string, env: NodeJS.ProcessEnv, folder: string): Promise<void> {
  const log = join(folder, "compiler.log");
  const descriptor = openSync(log, "w");
  // A compiler that is ended leaves its own temporary files behind.
  const compiler = new Family(command, { env: { ...env, TMPDIR: folder }, stdio: ["ignore", descriptor, descriptor] });
  closeSync(descriptor);
  const [status] = await compiler.exit
    .catch((error) => Promise.reject(cannotRun(command[0], `${causeOf(error)}.`)))
    .finally(compiler.end);
  if (status === 0) return;
  const said = readFileSync(log, "utf8").replaceAll("\r\n", "\n").trimEnd();
  throw new UsageError(`${nameOf(source)} does not compile.\n${printable(said)}`);
}

async function build(language: Language, [path, ...args]: string[], megabytes: number): Promise<Program> {
  const second = args.find(languageOf);
  if (second) throw new UsageError(`Give one source file, as to a judge. ${JSON.stringify(second)} is a second.`);
  const text = new TextDecoder().decode(readWhole(path));
  const tool: Site["tool"] = (...names) => toolFor(language, path, names);
  const recipeIn = (folder: string, source: string) =>
    language.recipe({ source, built: (name) => join(folder, name), tool, megabytes, text });
  // A compiler would take "-x.c" for a flag, and "@x.c" for a file of flags.
  const given = path.replace(/^(?=[-@])/, "./");
  const shown = recipeIn(SHOWN_FOLDER, given);
  const [folder] = writeScratch({});
  const { copy, build } = recipeIn(folder, given);
  if (copy) writeFileSync(join(folder, copy), text);
  const env = { ...process.env, ONLINE_JUDGE: "true" };

  say(`Build: ${asTyped(shown.build)}`);
  showProgress("Building…");
  await compile(build, path, env, folder);
  if (shown.run.length > 1) say(`Run: ${asTyped([...shown.run, ...args])}`);
  return { command: [...recipeIn(folder, resolve(path)).run, ...args], env, folder };
}

export async function programFor(command: string[], megabytes: number): Promise<Program> {
  const language = languageOf(command[0]);
  if (language && !runsByItself(command[0])) return build(language, command, megabytes);
  refuseBatchFile(command[0]);
  return { command, env: process.env };
}
