// Turns what the user named into a program: a source file is built, and anything else is a command already.
import { closeSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { causeOf, UsageError } from "../failure.js";
import { readWhole } from "../files.js";
import { say } from "../output.js";
import { showProgress } from "../progress.js";
import { asTyped, nameOf, quoted } from "../text.js";
import { Family } from "./family.js";
import { type Language, languageOf, type Recipe } from "./languages.js";
import type { Outcome } from "./outcome.js";
import type { Program } from "./program.js";
import { runtimeIn } from "./runtimes.js";
import { addToScratch, faultOfDisk, openInScratch, writeScratch } from "./scratch.js";
import { BuildError, toolFinder } from "./tools.js";
import { cannotRun, interpreterOf, refuseBatchFile, runsByItself } from "./unrunnable.js";

/** What the temporary folder is called in the commands that are shown. */
const SHOWN_FOLDER = "TMP";

/** The shell's settings for a runtime, which a judge does not have. Those that say where it is installed stay. */
const RUNTIME_SETTINGS =
  /^(PYTHON(?!HOME$)|NODE_|_?JAVA_(TOOL_)?OPTIONS$|JDK_JAVAC?_OPTIONS$|CLASSPATH$|RUST_MIN_STACK$|MALLOC_|GLIBC_TUNABLES$|FORCE_COLOR$)/;

function judgesEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !RUNTIME_SETTINGS.test(name));
  return { ...Object.fromEntries(kept), ONLINE_JUDGE: "true" };
}

/** All that the compiler said, if it fails. Its warnings alone are not shown, as on a judge. */
async function compile({ files, build }: Recipe, env: NodeJS.ProcessEnv, folder: string): Promise<string | undefined> {
  addToScratch(folder, files ?? {});
  const log = openInScratch(folder, "compiler.log", "w");
  // A compiler that is ended leaves its own temporary files behind.
  const compiler = new Family(build, { env: { ...env, TMPDIR: folder }, stdio: ["ignore", log, log] });
  const [status, signal] = await compiler.exit
    .catch((error) => Promise.reject(cannotRun(build[0], `${causeOf(error)}.`)))
    .finally(compiler.end);
  const said = readFileSync(join(folder, "compiler.log"), "utf8").replaceAll("\r\n", "\n").trimEnd();
  const fault = status === 0 ? undefined : faultOfDisk([log], said);
  closeSync(log);
  if (fault) throw fault;
  if (signal) throw cannotRun(build[0], `it was ended by ${signal}.`);
  return status === 0 ? undefined : said;
}

/** The first recipe that builds. If none does, the first whose failure is about the source, with what was said. */
async function firstToBuild(recipes: Recipe[], env: NodeJS.ProcessEnv, folder: string): Promise<[Recipe, string?]> {
  const failures: [Recipe, string][] = [];
  for (const recipe of recipes) {
    showProgress(`Building${recipe.standard ? ` as ${recipe.standard}` : ""}…`);
    const said = await compile(recipe, env, folder);
    if (said === undefined) return [recipe];
    failures.push([recipe, said]);
  }
  return failures.find(([{ unfit }, said]) => !unfit?.test(said)) ?? failures[0];
}

const onMissingHeader = (said: string): string =>
  /bits\/stdc\+\+\.h.*(not found|No such file)/.test(said)
    ? "\nOnly GCC has <bits/stdc++.h>, and this compiler is not GCC. Install GCC, or include the standard headers."
    : "";

async function build(
  language: Language,
  [path, ...args]: string[],
  megabytes: number,
  outcome: Outcome,
): Promise<Program> {
  const second = args.find(languageOf);
  if (second) throw new UsageError(`Give one source file, as to a judge. ${quoted(second)} is a second.`);
  const text = new TextDecoder().decode(await readWhole(path));
  const env = judgesEnvironment();
  const [folder] = writeScratch({});
  const recipes = language.recipes({
    // A compiler would take "-x.c" for a flag, and "@x.c" for a file of flags.
    source: path.replace(/^(?=[-@])/, "./"),
    fullSource: resolve(path),
    text,
    built: (name) => join(folder, name),
    tool: toolFinder(`${nameOf(path)} is ${language.name}`, env),
    megabytes,
  });
  const shortened = (text: string): string => text.replaceAll(folder, SHOWN_FOLDER);
  const [recipe, said] = await firstToBuild(recipes, env, folder);
  const command = [...recipe.run, ...args];
  outcome.build = { compile: recipe.build.map(shortened), run: command.map(shortened) };
  say(`Build: ${asTyped(outcome.build.compile)}`);
  if (said !== undefined)
    throw new BuildError(`${nameOf(path)} does not compile.\n${shortened(said)}${onMissingHeader(said)}`);
  if (recipe.standard && recipe !== recipes[0]) {
    const reason = `It is built as ${recipe.standard}, since it does not build here as ${recipes[0].standard}.`;
    outcome.note("other-standard", `${reason} ${recipe.onTheJudge ?? "Choose that on the judge."}`);
  }
  if (recipe.run.length > 1) say(`Run: ${asTyped(outcome.build.run)}`);
  return { command, env, folder, language: language.name };
}

function languageToBuild(path: string): Language | undefined {
  const language = languageOf(path);
  return language && !runsByItself(path) ? language : undefined;
}

/** The language of a source file or a command, if it is known. */
export const languageNameOf = (command: string[]): string | undefined =>
  languageToBuild(command[0])?.name ?? runtimeIn([...interpreterOf(command[0]), ...command]);

export async function programFor(command: string[], megabytes: number, outcome: Outcome): Promise<Program> {
  const language = languageToBuild(command[0]);
  if (language) return build(language, command, megabytes, outcome);
  refuseBatchFile(command[0]);
  return { command, env: process.env, language: languageNameOf(command) };
}
