// How each language is built and run.
import { extname } from "node:path";
import { javaNames } from "./java.js";

/** What a language's commands are made from. */
export interface Site {
  source: string;
  /** The path of a file in the temporary folder. With "", the folder itself. */
  built(name: string): string;
  /** The first of these programs that is installed. */
  tool(...names: string[]): string;
  megabytes: number;
  text: string;
}

export interface Recipe {
  /** A name under which the source must first be copied to the temporary folder. */
  copy?: string;
  /** Compiles the source, or for a script checks its syntax. */
  build: string[];
  run: string[];
}

export interface Language {
  name: string;
  endings: string[];
  recipe(site: Site): Recipe;
}

/** Java and Node limit their own stacks. These hold a million calls, and Java takes seconds to unwind more. */
const JAVA_STACK_MB = 64;
const NODE_STACK_MB = 128;

const EXECUTABLE = process.platform === "win32" ? "solution.exe" : "solution";

const native = ({ built }: Site, ...command: string[]): Recipe => ({
  build: [...command, "-o", built(EXECUTABLE)],
  run: [built(EXECUTABLE)],
});

const LANGUAGES: Language[] = [
  {
    name: "C",
    endings: [".c"],
    recipe: (site) =>
      native(site, site.tool("gcc", "clang", "cc"), "-O2", "-DONLINE_JUDGE", "-pthread", site.source, "-lm"),
  },
  {
    name: "C++",
    endings: [".cpp", ".cc", ".cxx", ".C"],
    recipe: (site) =>
      native(
        site,
        site.tool("g++", "clang++", "c++"),
        "-O2",
        "-std=gnu++20",
        "-DONLINE_JUDGE",
        "-pthread",
        site.source,
      ),
  },
  {
    name: "Rust",
    endings: [".rs"],
    recipe: (site) =>
      native(
        site,
        site.tool("rustc"),
        "-O",
        "--edition=2021",
        "--cfg=ONLINE_JUDGE",
        "--crate-name=solution",
        site.source,
      ),
  },
  {
    name: "Java",
    endings: [".java"],
    recipe({ tool, built, megabytes, text }) {
      const { file, main } = javaNames(text);
      const limits = [`-Xss${JAVA_STACK_MB}m`, `-Xmx${megabytes}m`, "-XX:+UseSerialGC", "-XX:-UsePerfData"];
      return {
        copy: file,
        build: [tool("javac"), "-encoding", "UTF-8", "-cp", built(""), "-d", built(""), built(file)],
        run: [tool("java"), ...limits, "-DONLINE_JUDGE=true", "-cp", built(""), main],
      };
    },
  },
  {
    name: "Python",
    endings: [".py"],
    recipe({ tool, built, source }) {
      // Windows has a python3 that only opens its shop.
      const python = process.platform === "win32" ? tool("py", "python") : tool("python3", "python");
      return {
        build: [python, "-I", "-X", `pycache_prefix=${built("")}`, "-m", "py_compile", source],
        run: [python, "-B", source],
      };
    },
  },
  {
    name: "JavaScript",
    endings: [".js", ".mjs", ".cjs"],
    recipe({ tool, source }) {
      const node = tool("node", process.execPath);
      return { build: [node, "--check", source], run: [node, `--stack-size=${NODE_STACK_MB * 1024}`, source] };
    },
  },
];

export function languageOf(path: string): Language | undefined {
  const withEnding = (ending: string) => LANGUAGES.find(({ endings }) => endings.includes(ending));
  return withEnding(extname(path)) ?? withEnding(extname(path).toLowerCase());
}
