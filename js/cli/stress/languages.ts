// How each language is built and run.
import { existsSync } from "node:fs";
import { extname, join, parse } from "node:path";
import { IS_POSIX } from "./family.js";
import { javaNames } from "./java.js";
import { AS_COMMONJS, AS_MODULE } from "./javascript.js";
import type { FindTool } from "./tools.js";
import { locate } from "./unrunnable.js";
import { stackMegabytes } from "./wrapper.js";

/** What a language's commands are made from. */
export interface Site {
  /** As the user gave it. The build runs in the user's folder, and the program does not. */
  source: string;
  fullSource: string;
  text: string;
  /** The path of a file in the temporary folder. With "", the folder itself. */
  built(name: string): string;
  tool: FindTool;
  megabytes: number;
}

export interface Recipe {
  /** What must first be written to the temporary folder. */
  files?: Record<string, string>;
  /** Compiles the source, or for a script checks its syntax. */
  build: string[];
  run: string[];
  /** The standard of the language, where there is a choice. */
  standard?: string;
  /** What to do on the judge, if that is not simply to choose the standard. */
  onTheJudge?: string;
  /** Matches a failure that is this recipe's, and says nothing about the source. */
  unfit?: RegExp;
}

export interface Language {
  name: string;
  endings: string[];
  /** The first of these that builds is used. */
  recipes(site: Site): Recipe[];
}

/** Java and Node limit their own stacks. These hold a million calls, and Java takes seconds to unwind more. */
const JAVA_STACK_MB = 64;
const NODE_STACK_MB = 128;

/** Java does not start with a tiny heap. It is then still held to the memory limit, as any program is. */
const LEAST_JAVA_HEAP_MB = 8;

const EXECUTABLE = IS_POSIX ? "solution" : "solution.exe";

const native = ({ built }: Site, ...command: string[]): Recipe => ({
  build: [...command, "-o", built(EXECUTABLE)],
  run: [built(EXECUTABLE)],
});

/** What old C does, and clang refuses since its versions 15 and 16. GCC 14 refuses the same without `-fpermissive`. */
const OLD_C_HABITS = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
  "return-type",
];

function cRecipes(site: Site): Recipe[] {
  const { name, said } = site.tool(["gcc", "clang", "cc"], "--version");
  const recipe = (standard: string, ...flags: string[]): Recipe => ({
    ...native(site, name, "-O2", ...flags, "-DONLINE_JUDGE", "-pthread", site.source, "-lm"),
    standard,
  });
  const lenient = /clang/.test(said[0]) ? OLD_C_HABITS.map((habit) => `-Wno-error=${habit}`) : ["-fpermissive"];
  return [
    recipe("the compiler's usual C"),
    recipe("C11", "-std=gnu11"),
    recipe("C23", "-std=gnu2x"),
    {
      ...recipe("old C", "-std=gnu11", ...lenient),
      onTheJudge: "A judge with a new compiler may refuse it, so declare each function and type before its use.",
    },
  ];
}

/** On macOS `g++` is Apple's clang, which has no <bits/stdc++.h>, and GCC is installed with its version in its name. */
function cppCompiler({ tool }: Site): string {
  const { name, said } = tool(["g++", "clang++", "c++"], "--version");
  const versions = Array.from({ length: 20 }, (_, i) => `g++-${24 - i}`);
  return (/clang/.test(said[0]) && versions.find(locate)) || name;
}

function javaRecipes({ tool, built, megabytes, source, text }: Site): Recipe[] {
  const { file, main, root } = javaNames(text, source);
  // The compiler's own Java can run what it writes. The one on the PATH may be another.
  const { said } = tool(["javac"], "-J-XshowSettings:properties", "-version");
  const own = join(/java\.home = (.*)/.exec(said[1])?.[1] ?? "", "bin", IS_POSIX ? "java" : "java.exe");
  const heap = Math.max(megabytes, LEAST_JAVA_HEAP_MB);
  const limits = [`-Xss${JAVA_STACK_MB}m`, `-Xmx${heap}m`, "-XX:+UseSerialGC", "-XX:-UsePerfData"];
  const java = tool([existsSync(own) ? own : "java"], ...limits, "-version").name;
  const recipe = (...flags: string[]): Recipe => ({
    files: { [file]: text },
    build: ["javac", "-encoding", "UTF-8", ...flags, "-cp", built(""), "-d", built(""), built(file)],
    run: [java, ...limits, "-DONLINE_JUDGE=true", "-cp", built(""), main],
  });
  // Alone first, since a Scanner.java that merely lies beside it would hide the library's.
  return [{ ...recipe(), unfit: /^/ }, recipe("-sourcepath", root)];
}

function nodeRecipes({ tool, built, source, fullSource, text }: Site): Recipe[] {
  const node = tool(["node", process.execPath], "-p", "process.execPath").said[0].trimEnd();
  // Told of more stack than there is, Node crashes where it should throw. Windows fixes it when Node is linked.
  const stack = IS_POSIX ? [`--stack-size=${Math.floor(1024 * Math.min(NODE_STACK_MB, 0.9 * stackMegabytes()))}`] : [];
  const { name, ext } = parse(source);
  const recipe = (ending: string, files: Record<string, string>, ...before: string[]): Recipe => ({
    files: { ...files, [name + ending]: text },
    build: [node, "--check", built(name + ending)],
    run: [node, ...stack, ...before, fullSource],
  });
  const launcher = ".as-commonjs.cjs";
  const loader = ".as-module.mjs";
  const asCommonJs = recipe(".cjs", { [launcher]: AS_COMMONJS }, built(launcher));
  // The program runs in the temporary folder, and a relative path is a URL on every system.
  const asModule = recipe(".mjs", { [loader]: AS_MODULE }, "--no-warnings", `--experimental-loader=./${loader}`);
  if (/\.cjs/i.test(ext)) return [asCommonJs];
  if (/\.mjs/i.test(ext)) return [ext === ".mjs" ? recipe(ext, {}) : asModule];
  return [{ ...asCommonJs, unfit: /^SyntaxError: .*(\bmodules?\b|'export')/m }, asModule];
}

/**
 * Runs a Python file with its folder last on the path, so that a random.py beside it does not hide the library's.
 * It leaves no name behind, and no frame in a traceback.
 */
const LIBRARY_FIRST = `import os, sys
del sys.argv[0], sys.path[0]
__file__ = sys.argv[0]
sys.path.append(os.path.dirname(os.path.realpath(__file__)))
sys.excepthook = lambda kind, error, trace, show=sys.excepthook: show(kind, error.with_traceback(trace.tb_next), trace.tb_next)
del os, sys
exec(compile(open(__file__, "rb").read(), __file__, "exec"))
`;

const LANGUAGES: Language[] = [
  { name: "C", endings: [".c"], recipes: cRecipes },
  {
    name: "C++",
    endings: [".cpp", ".cc", ".cxx", ".C"],
    recipes(site) {
      const compiler = cppCompiler(site);
      return ["20", "17", "14", "11", "98", "23"].map((year) => ({
        ...native(site, compiler, "-O2", `-std=gnu++${year}`, "-DONLINE_JUDGE", "-pthread", site.source),
        standard: `C++${year}`,
        unfit: new RegExp(`-std=gnu\\+\\+${year}`),
      }));
    },
  },
  {
    name: "Rust",
    endings: [".rs"],
    recipes(site) {
      const { name } = site.tool(["rustc"], "--version");
      return ["2021", "2024", "2018", "2015"].map((year) => ({
        ...native(site, name, "-O", `--edition=${year}`, "--cfg=ONLINE_JUDGE", "--crate-name=solution", site.source),
        standard: `Rust ${year}`,
        unfit: /only allowed in Rust 2024/,
      }));
    },
  },
  { name: "Java", endings: [".java"], recipes: javaRecipes },
  {
    name: "Python",
    endings: [".py"],
    recipes({ tool, built, source, fullSource }) {
      // A shim picks its version by folder, and takes time of its own, so it is asked once for what it stands for.
      const where = "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))";
      const [python] = tool([...(IS_POSIX ? [] : ["py"]), "python3", "python"], "-I", "-c", where).said;
      const build = [python, "-I", "-X", `pycache_prefix=${built("")}`, "-m", "py_compile", source];
      const launcher = ".library-first.py";
      return [{ files: { [launcher]: LIBRARY_FIRST }, build, run: [python, "-B", built(launcher), fullSource] }];
    },
  },
  { name: "JavaScript", endings: [".js", ".mjs", ".cjs"], recipes: nodeRecipes },
];

export function languageOf(path: string): Language | undefined {
  const withEnding = (ending: string) => LANGUAGES.find(({ endings }) => endings.includes(ending));
  return withEnding(extname(path)) ?? withEnding(extname(path).toLowerCase());
}
