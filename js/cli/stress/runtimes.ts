// The languages that run on an interpreter or a virtual machine.
import { parse } from "node:path";

interface Runtime {
  language: string;
  name: string;
  command: RegExp;
  /** The resident memory of a program that only prints a line, on Linux for x86-64. */
  megabytes: number;
}

const RUNTIMES: Runtime[] = [
  { language: "Python", name: "Python", command: /^(py|python[\d.]*)$/i, megabytes: 8 },
  { language: "PyPy", name: "PyPy", command: /^pypy[\d.]*$/i, megabytes: 50 },
  { language: "Java", name: "Java", command: /^java$/i, megabytes: 37 },
  { language: "JavaScript", name: "Node", command: /^node(js)?$/i, megabytes: 40 },
];

/** Below this share of the limit, a runtime's own memory explains nothing. */
const TELLING_SHARE = 0.25;

/** The language whose runtime the words of a command name. */
export function runtimeIn(words: string[]): string | undefined {
  const names = words.map((word) => parse(word).base.replace(/\.exe$/i, ""));
  return RUNTIMES.find(({ command }) => names.some((name) => command.test(name)))?.language;
}

/** A sentence on what the runtime takes before the program does anything, if that is much of `limit`. */
export function runtimesMemory(language: string | undefined, limit: number): string | undefined {
  const runtime = RUNTIMES.find((runtime) => runtime.language === language);
  if (!runtime || runtime.megabytes < TELLING_SHARE * limit) return undefined;
  return `${runtime.name} alone takes about ${runtime.megabytes} MB.`;
}
