// Java wants a file named after its public class, and is started by a class's name. People save it under any name.

const COMMENTS_AND_STRINGS = /\/\*.*?\*\/|\/\/[^\n]*|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/gs;
const TOKENS = /[{}]|\bvoid\s+main\s*\(|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([^\s<({]+)/g;

/** The name that the file must have, and the full name of the class that has `main`. */
export function javaNames(source: string): { file: string; main: string } {
  const code = source.replace(COMMENTS_AND_STRINGS, " ");
  const types: { name: string; isPublic: boolean; hasMain: boolean }[] = [];
  let depth = 0;
  for (const [token, modifiers, name] of code.matchAll(TOKENS)) {
    if (token === "{" || token === "}") depth += token === "{" ? 1 : -1;
    else if (name && depth === 0) types.unshift({ name, isPublic: modifiers !== undefined, hasMain: false });
    else if (!name && depth === 1 && types[0]) types[0].hasMain = true;
  }
  const named = types.find(({ isPublic }) => isPublic);
  const main = (named?.hasMain ? named : (types.findLast(({ hasMain }) => hasMain) ?? named))?.name ?? "Main";
  const [, inPackage] = /^\s*package\s+([^\s;]+)/.exec(code) ?? [];
  return { file: `${named?.name ?? main}.java`, main: inPackage ? `${inPackage}.${main}` : main };
}
