// Java wants a file named after its public class, and is started by a class's name. People save it under any name.
import { dirname, join, parse, resolve, sep } from "node:path";
import { nameOf } from "../text.js";
import { BuildError } from "./tools.js";

const COMMENTS_AND_STRINGS = /\/\*.*?\*\/|\/\/[^\n]*|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/gs;
const MAIN = /\bvoid\s+main\s*\((?=\s*\)|[^),]*\bString\b[^),]*\))/;
const TYPE = /(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([^\s<({]+)/;
const TOKENS = new RegExp(`[{}]|${MAIN.source}|${TYPE.source}`, "g");

interface Type {
  name: string;
  isPublic: boolean;
  hasMain: boolean;
}

function outerTypes(code: string): Type[] {
  const types: Type[] = [];
  let depth = 0;
  for (const [token, modifiers, name] of code.matchAll(TOKENS)) {
    if (token === "{" || token === "}") depth += token === "{" ? 1 : -1;
    else if (name && depth === 0) types.unshift({ name, isPublic: modifiers !== undefined, hasMain: false });
    else if (!name && depth === 1 && types[0]) types[0].hasMain = true;
  }
  return types.reverse();
}

/** Judges start `Main`. Without one, the class is the public one, or the one that the file or CodeChef's template names. */
function mainOf(types: Type[], path: string): string {
  const named = types.find(({ isPublic }) => isPublic)?.name;
  const names = types.filter(({ hasMain }) => hasMain).map(({ name }) => name);
  if (names.length <= 1) return names[0] ?? named ?? "Main";
  const chosen = ["Main", named, parse(path).name, "Codechef"].find((name) => name && names.includes(name));
  if (chosen) return chosen;
  throw new BuildError(`${nameOf(path)} has a main method in each of ${names.join(", ")}. Name the one to run Main.`);
}

/** The name that the file must have, the full name of the class to start, and the folder that its packages are in. */
export function javaNames(source: string, path: string): { file: string; main: string; root: string } {
  const code = source.replace(COMMENTS_AND_STRINGS, " ");
  const types = outerTypes(code);
  const main = mainOf(types, path);
  const packages = /^\s*package\s+([^\s;]+)/.exec(code)?.[1].split(".") ?? [];
  const isInPlace = resolve(dirname(path)).endsWith(sep + packages.join(sep));
  return {
    file: `${types.find(({ isPublic }) => isPublic)?.name ?? main}.java`,
    main: [...packages, main].join("."),
    root: join(dirname(path), ...(isInPlace ? packages.map(() => "..") : [])),
  };
}
