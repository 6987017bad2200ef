#!/usr/bin/env node
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// js/cli/main.ts
var import_prime_games12 = require("./index.cjs");

// js/cli/check.ts
var import_prime_games4 = require("./index.cjs");

// js/cli/command.ts
var import_prime_games = require("./index.cjs");

// js/cli/failure.ts
var EXIT = { success: 0, wrongAnswers: 1, badInput: 2 };
var UsageError = class extends Error {
};
var CAUSES = {
  ENOENT: "it does not exist",
  ENOTDIR: "part of its path is not a folder",
  EACCES: "permission is denied",
  EROFS: "the disk is read-only",
  EADDRINUSE: "it is in use",
  ENOSPC: "the disk is full"
};
var causeOf = (error) => CAUSES[error.code ?? ""] ?? error.message;

// js/cli/command.ts
function gameOf({ positionals: [id] }) {
  const game = import_prime_games.games.find((game2) => game2.id === id);
  if (game) return game;
  throw new UsageError(
    `The game must be one of ${import_prime_games.games.map((game2) => game2.id).join(", ")}, but is ${JSON.stringify(id)}.`
  );
}
function valueFlag({ flags }, name, least2 = 1n, most = 2n ** 64n - 1n) {
  const text = flags[name];
  if (text === void 0) return void 0;
  try {
    const value = (0, import_prime_games.parseValue)(text);
    if (value >= least2 && value <= most) return value;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new UsageError(`--${name} must be a whole number from ${least2} to ${most}, but is ${JSON.stringify(text)}.`);
}
function wholeFlag(invocation, name, least2 = 0, most = Number.MAX_SAFE_INTEGER) {
  const value = valueFlag(invocation, name, BigInt(least2), BigInt(most));
  return value === void 0 ? void 0 : Number(value);
}
function readArguments(command, args) {
  const invocation = { positionals: [], flags: {}, rest: [] };
  const misuse = (problem) => new UsageError(`${problem}
Usage: prime-games ${command.usage}`);
  const queue = [...args];
  for (let arg = queue.shift(); arg !== void 0; arg = queue.shift()) {
    const [, name, attached] = /^--?([a-z][^=]*)(?:=(.*))?$/is.exec(arg) ?? [];
    if (arg === "--") {
      invocation[command.takesProgram ? "rest" : "positionals"].push(...queue.splice(0));
    } else if (name === void 0) {
      invocation.positionals.push(arg);
    } else if (Object.keys(command.flags).some((key) => key.startsWith(`${name} `))) {
      invocation.flags[name] = attached ?? queue.shift();
      if ([void 0, "--"].includes(invocation.flags[name])) throw misuse(`--${name} needs a value.`);
    } else if (Object.hasOwn(command.flags, name) && attached === void 0) {
      invocation.flags[name] = "";
    } else {
      throw misuse(`There is no option ${JSON.stringify(arg)}.`);
    }
  }
  const [least2, most] = command.positionals;
  if (invocation.positionals.length < least2) throw misuse("An argument is missing.");
  if (command.takesProgram && invocation.rest.length === 0) throw misuse("Give the program to run after --.");
  if (invocation.positionals.length > most)
    throw misuse(`${JSON.stringify(invocation.positionals[most])} is one argument too many.`);
  return invocation;
}

// js/cli/files.ts
var import_node_fs2 = require("node:fs");

// js/cli/terminal.ts
var import_node_fs = require("node:fs");
function isTerminal(descriptor) {
  return (0, import_node_fs.fstatSync)(descriptor).isCharacterDevice() && require("node:tty").isatty(descriptor);
}
function waitIfBusy(error, doing) {
  if (error.code !== "EAGAIN") throw new UsageError(`Cannot ${doing}: ${causeOf(error)}.`);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
}
function writeAll(descriptor, data) {
  if (isTerminal(descriptor)) {
    (descriptor === 1 ? process.stdout : process.stderr).write(data);
    return true;
  }
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let at = 0; at < bytes.length; ) {
    try {
      at += (0, import_node_fs.writeSync)(descriptor, bytes, at);
    } catch (error) {
      const { code } = error;
      if (code === "EPIPE" || code === "ECONNRESET") return false;
      waitIfBusy(error, "write the output");
    }
  }
  return true;
}
function print(data) {
  clearProgress();
  if (!writeAll(1, data)) process.exit();
}
function writeAside(text) {
  try {
    writeAll(2, text);
  } catch {
  }
}
function say(message) {
  clearProgress();
  writeAside(`${message}
`);
}
function exit(status) {
  if (isTerminal(2)) process.stderr.write("", () => process.exit(status));
  else process.exit(status);
}
var sayNote = ({ line, message }) => say(`note: line ${line}: ${message}`);
var CLEAR_LINE = "\r\x1B[K";
var isProgressShown = false;
function showProgress(message) {
  isProgressShown = isTerminal(2);
  if (isProgressShown) writeAside(CLEAR_LINE + message);
}
function clearProgress() {
  if (isProgressShown) writeAside(CLEAR_LINE);
  isProgressShown = false;
}
var printable = (text) => text.replace(/(?![\n\t ])[\p{Cc}\p{Cf}\p{Z}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
var plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

// js/cli/files.ts
function openInput(path) {
  try {
    const descriptor = path === "-" ? 0 : (0, import_node_fs2.openSync)(path, "r");
    if ((0, import_node_fs2.fstatSync)(descriptor).isDirectory()) throw new Error("it is a folder");
    if (isTerminal(descriptor))
      say(`Paste the text, then press ${process.platform === "win32" ? "Ctrl-Z" : "Ctrl-D"} on a new line.`);
    return descriptor;
  } catch (error) {
    throw new UsageError(`Cannot read ${JSON.stringify(path)}: ${causeOf(error)}.`);
  }
}
function readUpTo(descriptor, most) {
  let [bytes, length] = [Buffer.allocUnsafe(Math.min((0, import_node_fs2.fstatSync)(descriptor).size, most) + 65536), 0];
  while (length <= most) {
    if (length === bytes.length) bytes = Buffer.concat([bytes], Math.min(4 * length, most + 1));
    try {
      const read = (0, import_node_fs2.readSync)(descriptor, bytes, length, bytes.length - length, null);
      if (read === 0) break;
      length += read;
    } catch (error) {
      if (error.code === "EOF") break;
      waitIfBusy(error, "read the input");
    }
  }
  return bytes.subarray(0, length);
}
var LARGEST_WHOLE = 2 ** 30;
function readWhole(descriptor) {
  const bytes = (0, import_node_fs2.fstatSync)(descriptor).size <= LARGEST_WHOLE && readUpTo(descriptor, LARGEST_WHOLE);
  if (bytes && bytes.length <= LARGEST_WHOLE) return bytes;
  throw new UsageError("A file to check may be at most 1 GiB. Split it.");
}

// js/cli/findings.ts
var import_prime_games2 = require("./index.cjs");
function describeMismatch(game, { case: number, line, values, expected, got }) {
  const named = values.map((value, i) => `${game.fields[i].name} = ${value}`).join(", ");
  const given = got === null ? "nothing" : `"${printable(got)}"`;
  const reason = got === null ? "" : `  ${(0, import_prime_games2.explain)(game.id, ...values).reason}
`;
  return `Case ${number} (line ${line}), ${named}: expected "${expected}", got ${given}
${reason}`;
}
function describePattern({ pattern, cases, wrong }) {
  if (!pattern) return "";
  const others = `${wrong - pattern.wrong} of the other ${cases - pattern.cases}`;
  return `Pattern: ${pattern.description}: ${pattern.wrong} of ${pattern.cases} such cases are wrong, and ${others}.
`;
}

// js/cli/reading.ts
var import_prime_games3 = require("./index.cjs");
var READING_FLAGS = {
  "no-count-line": "the input is a list, with no count of cases",
  "count-line": "the first value is the count, whatever it looks like",
  strict: "take only the judge's exact format and limits, as a validator would"
};
function readOptionsOf({ flags }) {
  if ("count-line" in flags && "no-count-line" in flags)
    throw new UsageError("Give --count-line or --no-count-line, not both.");
  const countLine = "no-count-line" in flags ? false : "count-line" in flags || void 0;
  return { countLine, strict: "strict" in flags };
}
async function blamingTheCount(game, input, options, work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof import_prime_games3.InputError && error.code === "too-many-cases")) throw error;
    const { readable, writable } = (0, import_prime_games3.solveStream)(game, { ...options, countLimit: 0 });
    const writer = writable.getWriter();
    await Promise.all([writer.write(input), writer.close(), readable.pipeTo(new WritableStream())]).catch((found) => {
      if (found.code !== "undecided") throw Object.assign(found, { fixes: error.fixes });
    });
    throw error;
  }
}
function quoted(word) {
  if (/^[\w./:=+@,-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
function commandFor(fix, name, { positionals, flags, rest }) {
  const [game, ...files] = positionals;
  const { "count-line": _with, "no-count-line": _without, ...others } = flags;
  const fixed = "game" in fix ? flags : { ...others, [fix.countLine ? "count-line" : "no-count-line"]: "" };
  return [
    ...["prime-games", name, "game" in fix ? fix.game : game],
    ...files.map((file) => file.replace(/^-(?=.)/, "./-")),
    ...Object.entries(fixed).flatMap(([flag, value]) => value ? [`--${flag}`, value] : [`--${flag}`]),
    ...rest.length > 0 ? ["--", ...rest] : []
  ].map(quoted).join(" ");
}

// js/cli/check.ts
var checkCommand = {
  usage: "check <game> <input> <answers> [--no-count-line] [--strict]",
  summary: 'List the cases that a file of answers gets wrong ("-" is standard input).',
  positionals: [3, 3],
  flags: READING_FLAGS,
  async run(invocation) {
    const [game, options] = [gameOf(invocation), readOptionsOf(invocation)];
    const paths = invocation.positionals.slice(1);
    if (paths.every((path) => path === "-")) throw new UsageError("Only one of the two files can be standard input.");
    const [input, answers] = paths.map(openInput).map(readWhole);
    const report = await blamingTheCount(game.id, input, options, () => (0, import_prime_games4.check)(game.id, input, answers, options));
    const { ok, cases, wrong, notes, mismatches } = report;
    notes.forEach(sayNote);
    process.exitCode = ok ? EXIT.success : EXIT.wrongAnswers;
    const unlisted = wrong > mismatches.length ? `; the first ${mismatches.length} are listed` : "";
    const right = `${cases} of ${cases} right${ok ? "" : ", but there are extra answers"}.`;
    const summary = wrong > 0 ? `${wrong} of ${cases} wrong${unlisted}.` : right;
    const listed = mismatches.map((mismatch) => describeMismatch(game, mismatch)).join("");
    print(`${listed}${summary}
${describePattern(report)}`);
  }
};

// js/cli/explain.ts
var import_prime_games5 = require("./index.cjs");
var explainCommand = {
  usage: "explain <game> <values\u2026> [--json]",
  summary: "Say who wins one case, and why.",
  positionals: [1, Number.POSITIVE_INFINITY],
  flags: { json: "print every detail as JSON, with 64-bit values as strings" },
  run(invocation) {
    const explanation = (0, import_prime_games5.explain)(gameOf(invocation).id, ...invocation.positionals.slice(1));
    const asJson = JSON.stringify(explanation, (_, value) => typeof value === "bigint" ? String(value) : value);
    print("json" in invocation.flags ? `${asJson}
` : `${explanation.verdict}
${explanation.reason}
`);
  }
};

// js/cli/generate.ts
var import_prime_games6 = require("./index.cjs");
var KINDS = ["random", "edge", "max"];
var MOST_CASES = 2e7;
var generateCommand = {
  usage: "generate <game> [--kind K] [--cases N] [--seed S] [--max-value V]",
  summary: "Write valid judge input.",
  positionals: [1, 1],
  flags: {
    "kind K": "random (the default), edge or max",
    "cases N": "how many cases to write",
    "seed S": "the same seed gives the same input (default 1)",
    "max-value V": "the largest value (default: the judge's limit)"
  },
  run(invocation) {
    const { kind: asked = KINDS[0] } = invocation.flags;
    const kind = KINDS.find((kind2) => kind2 === asked);
    if (!kind) throw new UsageError(`--kind must be one of ${KINDS.join(", ")}, but is ${JSON.stringify(asked)}.`);
    const [cases, seed] = [wholeFlag(invocation, "cases", 0, MOST_CASES), wholeFlag(invocation, "seed")];
    print((0, import_prime_games6.generate)(gameOf(invocation).id, { kind, cases, seed, maxValue: valueFlag(invocation, "max-value") }));
  }
};

// js/cli/serve.ts
var import_node_fs3 = require("node:fs");
var import_node_path = require("node:path");
var HOST = "127.0.0.1";
var USUAL_PORT = 8080;
var SERVED = /^\/(www|pkg)(\/\w[\w.-]*)+$/;
var TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm"
};
function readServed(path) {
  try {
    return SERVED.test(path) ? (0, import_node_fs3.readFileSync)((0, import_node_path.join)(__dirname, "..", path)) : void 0;
  } catch {
    return void 0;
  }
}
function respond(request, response) {
  const path = (request.url ?? "").split("?")[0].replace(/^\/www\/$/, "/www/index.html");
  const body = readServed(path);
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { allow: "GET, HEAD" }).end();
  } else if (path === "/" || path === "/www") {
    response.writeHead(302, { location: "/www/" }).end();
  } else if (body) {
    const type = TYPES[(0, import_node_path.extname)(path)] ?? "text/plain; charset=utf-8";
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache", "x-content-type-options": "nosniff" }).end(body);
  } else {
    response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
  }
}
var serveCommand = {
  usage: "serve [--port N]",
  summary: "Serve the page on this computer, and print its address.",
  positionals: [0, 0],
  flags: { "port N": `0 picks a free port (default ${USUAL_PORT}, or a free one if that is taken)` },
  async run(invocation) {
    const chosen = wholeFlag(invocation, "port", 0, 65535);
    const server = (await import("node:http")).createServer(respond);
    const listen = (port) => new Promise((resolve, reject) => server.once("error", reject).listen(port, HOST, resolve));
    await listen(chosen ?? USUAL_PORT).catch((error) => {
      if (chosen === void 0) return listen(0);
      throw new UsageError(`Cannot use port ${chosen}: ${causeOf(error)}. --port 0 picks a free one.`);
    });
    print(`http://${HOST}:${server.address().port}/www/
`);
  }
};

// js/cli/solve.ts
var import_node_fs4 = require("node:fs");
var import_prime_games7 = require("./index.cjs");
var HELD_BYTES = 32 << 20;
var WHOLE_BYTES = 16 << 20;
var PROGRESS_MS = 250;
async function solveAsStream(game, start2, descriptor, options) {
  const source = descriptor === 0 && !(0, import_node_fs4.fstatSync)(0).isFile() ? process.stdin : (0, import_node_fs4.createReadStream)("", { fd: descriptor, highWaterMark: 1 << 20 });
  const { readable, writable } = (0, import_prime_games7.solveStream)(game, { ...options, onNote: sayNote });
  const feed = async () => {
    const writer = writable.getWriter();
    let [read, shownAt] = [start2.length, Date.now()];
    await writer.write(start2);
    for await (const chunk of source) {
      await writer.write(chunk);
      read += chunk.length;
      if (Date.now() - shownAt < PROGRESS_MS) continue;
      showProgress(`${(read / 1e6).toFixed(0)} MB read`);
      shownAt = Date.now();
    }
    await writer.close();
  };
  const held = [];
  const drain = async () => {
    let written = 0;
    for await (const chunk of readable) {
      held.push(chunk);
      written += chunk.length;
      if (written > HELD_BYTES) held.splice(0).forEach(print);
    }
  };
  await Promise.all([feed(), drain()]);
  clearProgress();
  held.forEach(print);
}
var solveCommand = {
  usage: "solve <game> [file] [--no-count-line] [--strict]",
  summary: "Answer judge input, from a file or standard input.",
  positionals: [1, 2],
  flags: READING_FLAGS,
  async run(invocation) {
    const [game, options] = [gameOf(invocation).id, readOptionsOf(invocation)];
    const descriptor = openInput(invocation.positionals[1] ?? "-");
    const input = readUpTo(descriptor, WHOLE_BYTES);
    if (input.length > WHOLE_BYTES) return solveAsStream(game, input, descriptor, options);
    const { output, notes } = await blamingTheCount(game, input, options, () => (0, import_prime_games7.solve)(game, input, options));
    notes.forEach(sayNote);
    print(output);
  }
};

// js/cli/stress/command.ts
var import_prime_games11 = require("./index.cjs");

// js/cli/stress/inputs.ts
var import_prime_games8 = require("./index.cjs");
var LONE_TOPS = [1n, 2n, 3n];
var GROWING_TOPS = [4n, 7n, 13n, 25n, 49n, 97n, 997n];
var FEW_CASES = 200;
var SURVEY_CASES = 2e3;
var linesOf = (text) => text.split("\n").slice(1, -1);
var textOf = (lines) => `${lines.length}
${lines.join("\n")}
`;
var least = (a, b) => a < b ? a : b;
function largestValue(game, input) {
  let largest = 0n;
  for (const { values } of (0, import_prime_games8.readCases)(game, input, { count: 1e6 }))
    for (const value of values) if (value > largest) largest = value;
  return largest;
}
function generated({ game, seed, mostCases, maxValue }, kind) {
  const usual = (0, import_prime_games8.generate)(game.id, { kind, seed, maxValue });
  return Number.parseInt(usual, 10) <= mostCases ? usual : (0, import_prime_games8.generate)(game.id, { kind, seed, maxValue, cases: mostCases });
}
function boundaryCase(game, edges) {
  const verdicts = (0, import_prime_games8.solve)(game.id, edges).output.split("\n");
  const lost = linesOf(edges).filter((_, i) => verdicts[i] === game.verdicts.second);
  return (lost.length > 0 ? lost : linesOf(edges)).sort(new Intl.Collator("en", { numeric: true }).compare).at(-1) ?? "";
}
function smallInputs(scope) {
  const { game, mostCases, maxValue } = scope;
  const edges = (top) => generated({ ...scope, maxValue: least(top, maxValue), mostCases: Math.min(mostCases, FEW_CASES) }, "edge");
  const inputs = [
    ...[...LONE_TOPS, maxValue].map((top) => ({ name: "a lone case", lines: [boundaryCase(game, edges(top))] })),
    ...GROWING_TOPS.map((top) => ({ name: "a small input", lines: linesOf(edges(top)) })),
    { name: "the sample", lines: linesOf(game.sample).slice(0, mostCases) }
  ];
  const texts = inputs.map(({ name, lines }) => ({ name, text: textOf(lines), largest: largestValue(game.id, textOf(lines)) })).filter(({ largest }) => largest <= maxValue).sort((a, b) => Number(a.largest - b.largest));
  return texts.filter(({ text }, i) => texts.findIndex((other) => other.text === text) === i);
}
function* roundInputs(scope, rounds) {
  for (let round = 1; round <= rounds; round++) {
    const kind = round === rounds && rounds >= 3 ? "max" : round % 10 === 1 ? "edge" : "random";
    const seed = scope.seed + round - 1;
    yield { name: `round ${round} (${kind} input, seed ${seed})`, text: generated({ ...scope, seed }, kind) };
  }
}
function* surveyInputs({ game, seed, mostCases, maxValue }) {
  const cases = Math.min(SURVEY_CASES, mostCases, game.judgeCases);
  for (const top of /* @__PURE__ */ new Set([maxValue, least(maxValue, 1000n)])) {
    const edges = linesOf((0, import_prime_games8.generate)(game.id, { kind: "edge", seed, maxValue: top, cases: Math.ceil(cases / 2) }));
    yield textOf([...edges, ...linesOf((0, import_prime_games8.generate)(game.id, { seed, maxValue: top, cases: cases - edges.length }))]);
  }
}

// js/cli/stress/report.ts
var import_node_path5 = require("node:path");
var import_prime_games9 = require("./index.cjs");

// js/cli/stress/program.ts
var import_node_fs8 = require("node:fs");
var import_node_path4 = require("node:path");

// js/cli/stress/scratch.ts
var import_node_fs5 = require("node:fs");
var import_node_path2 = require("node:path");
function writeTemporary(files) {
  const parent = require("node:os").tmpdir();
  let folder;
  try {
    folder = (0, import_node_fs5.mkdtempSync)((0, import_node_path2.join)(parent, "prime-games-"));
    for (const [name, content] of Object.entries(files)) (0, import_node_fs5.writeFileSync)((0, import_node_path2.join)(folder, name), content);
    return folder;
  } catch (error) {
    if (folder) (0, import_node_fs5.rmSync)(folder, { recursive: true });
    const variable = process.platform === "win32" ? "TEMP" : "TMPDIR";
    const problem = `Cannot write to the temporary folder ${JSON.stringify(parent)}: ${causeOf(error)}.`;
    throw new UsageError(`${problem} Set ${variable} to a folder that can be written.`);
  }
}

// js/cli/stress/unrunnable.ts
var import_node_fs6 = require("node:fs");
var import_node_path3 = require("node:path");
function faultOfFile(path) {
  if ((0, import_node_fs6.statSync)(path).isDirectory()) return "it is a folder.";
  try {
    (0, import_node_fs6.accessSync)(path, import_node_fs6.constants.X_OK);
  } catch {
    return "it is not executable. Compile it, give its interpreter before it, or use chmod +x.";
  }
  const [line, interpreter] = /^#![ \t]*(\S*)[^\n]*/.exec((0, import_node_fs6.readFileSync)(path).toString("utf8", 0, 256)) ?? [];
  if (line?.endsWith("\r")) return "its first line ends in a carriage return. Save it with LF line ends.";
  if (interpreter && !(0, import_node_fs6.existsSync)(interpreter)) return `its first line names ${interpreter}, which is not there.`;
}
function whyUnrunnable(command) {
  const apart = /\s/.test(command) ? " No shell is used: give each argument apart." : "";
  if (/[\\/]/.test(command)) return (0, import_node_fs6.existsSync)(command) ? faultOfFile(command) : `it does not exist.${apart}`;
  const found = (process.env.PATH ?? "").split(import_node_path3.delimiter).map((folder) => (0, import_node_path3.join)(folder, command)).find((path) => command && (0, import_node_fs6.existsSync)(path));
  if (found) return faultOfFile(found);
  return `it is not on the PATH.${(0, import_node_fs6.existsSync)(command) ? ` For the file in this folder, give ./${command}.` : apart}`;
}

// js/cli/stress/usage.ts
var import_node_fs7 = require("node:fs");
var TICKS_A_SECOND = 100;
function orNone(read) {
  try {
    return read();
  } catch {
    return [];
  }
}
var idsIn = (folder) => orNone(() => (0, import_node_fs7.readdirSync)(folder).filter((name) => /^\d+$/.test(name)));
var statusOf = (path) => orNone(
  () => (0, import_node_fs7.readFileSync)(`${path}/stat`, "latin1").replace(/^.*\) /s, "").split(" ")
);
function usageOf(group) {
  const usage = { seconds: 0, isBusy: false };
  for (const id of idsIn("/proc")) {
    const status = statusOf(`/proc/${id}`);
    if (Number(status[2]) !== group) continue;
    for (const ticks of status.slice(11, 15)) usage.seconds += Number(ticks) / TICKS_A_SECOND;
    usage.isBusy ||= idsIn(`/proc/${id}/task`).some((thread) => statusOf(`/proc/${id}/task/${thread}`)[0] === "R");
  }
  return usage;
}

// js/cli/stress/program.ts
var stallSeconds = (seconds) => 3 * seconds + 1;
var IS_POSIX = process.platform !== "win32";
var SIGNALS = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP"];
var STREAMS = ["input", "output", "errors", "times"];
var WATCH_MS = 100;
var KEPT_ERROR_BYTES = 4e3;
var MOST_ERROR_BYTES = 2 ** 28;
var WRAPPER = `exec 4>&2 2>/dev/null
ulimit -S -s "$(ulimit -H -s)"
ulimit -t "$1"
shift
(exec "$@" 2>&4 3>&- 4>&-)
status=$?
times >&3
exit $status`;
var NOT_STARTED = [126, 127];
function start(program, stdio, seconds) {
  const { spawn } = require("node:child_process");
  if (!IS_POSIX) return spawn(program[0], program.slice(1), { stdio: stdio.slice(0, 3) });
  return spawn("/bin/sh", ["-c", WRAPPER, "sh", `${Math.ceil(seconds) + 1}`, ...program], { stdio, detached: true });
}
function kill(child) {
  try {
    if (IS_POSIX && child.pid) process.kill(-child.pid, "SIGKILL");
    else child.kill();
  } catch {
  }
}
function watch(child, stdio, limits, onEnd) {
  let [idleMs, last] = [0, performance.now()];
  const timer = setInterval(() => {
    const [{ seconds, isBusy }, now] = [usageOf(child.pid ?? -1), performance.now()];
    [idleMs, last] = [idleMs + (isBusy ? 0 : now - last), now];
    if ((0, import_node_fs8.fstatSync)(stdio[1]).size > limits.outputBytes || (0, import_node_fs8.fstatSync)(stdio[2]).size > MOST_ERROR_BYTES) onEnd("flood");
    else if (seconds > limits.seconds) onEnd("time-out");
    else if (idleMs > 1e3 * stallSeconds(limits.seconds)) onEnd(IS_POSIX ? "stall" : "time-out");
    else return;
    kill(child);
  }, WATCH_MS);
  return () => clearInterval(timer);
}
function readPart(descriptor, from, most) {
  const bytes = Buffer.alloc(Math.min(most, (0, import_node_fs8.fstatSync)(descriptor).size - from));
  return bytes.subarray(0, (0, import_node_fs8.readSync)(descriptor, bytes, 0, bytes.length, from));
}
function readEnds(descriptor) {
  const tail = (0, import_node_fs8.fstatSync)(descriptor).size - KEPT_ERROR_BYTES;
  if (tail <= KEPT_ERROR_BYTES) return `${readPart(descriptor, 0, 2 * KEPT_ERROR_BYTES)}`;
  return `${readPart(descriptor, 0, KEPT_ERROR_BYTES)}
\u2026
${readPart(descriptor, tail, KEPT_ERROR_BYTES)}`;
}
function reportedSeconds(times) {
  const found = [...times.matchAll(/(\d+)m *(\d+)[.,](\d+)s/g)].slice(2);
  const seconds = found.map(([, minutes, whole, fraction]) => 60 * Number(minutes) + Number(`${whole}.${fraction}`));
  return seconds.length === 2 ? seconds[0] + seconds[1] : void 0;
}
function describeEnd(status, signal) {
  const { signals } = require("node:os").constants;
  const name = signal ?? Object.entries(signals).find(([, number]) => IS_POSIX && number + 128 === status)?.[0];
  return name ? `signal ${name}` : `exit status ${status}`;
}
async function runProgram(program, input, limits) {
  const folder = writeTemporary({ input });
  const stdio = STREAMS.map((name) => (0, import_node_fs8.openSync)((0, import_node_path4.join)(folder, name), name === "input" ? "r" : "w+"));
  const cannotRun = (cause) => new UsageError(`Cannot run ${JSON.stringify(program[0])}: ${cause}`);
  const [child, startedAt] = [start(program, stdio, limits.seconds), performance.now()];
  let stoppedFor;
  const unwatch = watch(child, stdio, limits, (why) => stoppedFor ??= why);
  const cleanUp = () => {
    unwatch();
    kill(child);
    for (const signal of SIGNALS) process.off(signal, passOn);
    stdio.forEach(import_node_fs8.closeSync);
    (0, import_node_fs8.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  const passOn = (signal) => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, passOn);
  try {
    const [status, signal] = await new Promise((resolve, reject) => {
      child.on("error", (error) => reject(cannotRun(whyUnrunnable(program[0]) ?? `${causeOf(error)}.`)));
      child.on("exit", (...end) => resolve(end));
    });
    const cause = IS_POSIX && NOT_STARTED.includes(status ?? 0) && whyUnrunnable(program[0]);
    if (cause) throw cannotRun(cause);
    const reported = reportedSeconds((0, import_node_fs8.readFileSync)((0, import_node_path4.join)(folder, "times"), "latin1"));
    const seconds = reported ?? (IS_POSIX ? 0 : (performance.now() - startedAt) / 1e3);
    const output = readPart(stdio[1], 0, limits.outputBytes + 1);
    if (output.length > limits.outputBytes) stoppedFor = "flood";
    const ending = stoppedFor ?? (seconds > limits.seconds ? "time-out" : status === 0 ? "finished" : "crash");
    return { ending, how: describeEnd(status, signal), seconds, output, errors: readEnds(stdio[2]) };
  } finally {
    cleanUp();
  }
}

// js/cli/stress/report.ts
var PRINTED_LINES = 20;
var PRINTED_COLUMNS = 200;
var JUDGE_LIMITS = {
  shakti: { judge: "SPOJ", seconds: 1 }
};
function section(title, text) {
  const all = text.trimEnd().split(/\r?\n/);
  const half = PRINTED_LINES / 2;
  const lines = all.length > PRINTED_LINES + 1 ? [...all.slice(0, half), "\u2026", ...all.slice(-half)] : all;
  const shortened = lines.map((line) => line.length > PRINTED_COLUMNS ? `${line.slice(0, PRINTED_COLUMNS)}\u2026` : line);
  return `
${title}:
${printable(shortened.join("\n")) || "(nothing)"}
`;
}
function headline({ verdict, run: run2 }, seconds) {
  if (verdict === "crash") return `Crash (${run2.how})`;
  if (verdict === "flood") return "Too much output";
  if (verdict === "time-out") return `Time-out (over ${seconds} s of processor time)`;
  if (verdict === "stall") return `Time-out (still waiting after ${+stallSeconds(seconds).toFixed(2)} s)`;
  return run2.ending === "finished" ? "Wrong answer" : "Wrong answer, and then a time-out,";
}
function describeSlowness({ input, report }, game, progress) {
  const largest = largestValue(game, input);
  const right = progress.cases + report.cases - report.wrong;
  return `${right > 0 ? `It was right so far, on ${plural(right, "case")}. ` : ""}It ran out of time on ${plural(report.cases, "case")} with values up to ${largest}.
To test only its answers, lower --cases or --max-value, or raise --time-limit.
`;
}
function hints({ run: run2 }, progress) {
  if (run2.output.includes("\0") && !run2.output.includes("\0\0"))
    return "Its output looks like UTF-16. A judge compares bytes, so print ASCII.\n";
  if (run2.output.length > 0 || progress.inputs > 0) return "";
  return `It printed nothing. Does it use files, as with freopen? If that depends on ONLINE_JUDGE, define it, as with
g++ -DONLINE_JUDGE.
`;
}
function describeInput({ input, report, run: run2 }, game, isOwnFile) {
  if (report.cases < PRINTED_LINES) {
    const expected = `${Buffer.from((0, import_prime_games9.solve)(game, input).output)}`;
    return section("Input", `${input}`) + section("Expected", expected) + section("Actual", `${run2.output}`);
  }
  if (isOwnFile) return "";
  const file = (0, import_node_path5.join)(writeTemporary({ [`${game}.in`]: input }), `${game}.in`);
  return `The input has ${report.cases} cases. For --input to replay, it is saved to ${file}
`;
}
function describeFailure({ trial, where, pattern, isOwnFile }, { game, seconds }, progress) {
  const { verdict, report, run: run2 } = trial;
  return [
    `${headline(trial, seconds)} on ${where}.
`,
    verdict === "wrong" && report.mismatches[0] ? describeMismatch(game, report.mismatches[0]) : "",
    pattern,
    verdict === "time-out" || verdict === "stall" ? describeSlowness(trial, game.id, progress) : "",
    hints(trial, progress),
    describeInput(trial, game.id, isOwnFile),
    run2.errors && section("Its standard error", run2.errors)
  ].join("");
}
function describePass({ inputs, cases, slowest }, game) {
  const limit = JUDGE_LIMITS[game];
  const warning = limit && slowest.seconds > limit.seconds && `Warning: ${limit.judge} allows ${limit.seconds} s.
`;
  return `No failure in ${plural(inputs, "input")} and ${plural(cases, "case")}.
The slowest run took ${slowest.seconds.toFixed(2)} s, on ${plural(slowest.cases, "case")}.
${warning || ""}`;
}

// js/cli/stress/shrink.ts
var FEW_CASES2 = 12;
async function bisect(failing, fails) {
  let [passing, least2] = [0, failing];
  while (least2 - passing > 1) {
    const middle = passing + least2 >> 1;
    if (await fails(middle)) least2 = middle;
    else passing = middle;
  }
  return least2;
}
async function fewerCases(all, suspect, fails) {
  if (suspect !== void 0 && await fails([all[suspect]])) return [all[suspect]];
  const start2 = all.slice(0, await bisect(all.length, (count) => fails(all.slice(0, count))));
  let cases = start2.slice(-await bisect(start2.length, (count) => fails(start2.slice(-count))));
  if (cases.length > 2 && await fails([cases[0], cases[cases.length - 1]]))
    return [cases[0], cases[cases.length - 1]];
  for (let i = cases.length - 2; i > 0 && cases.length <= FEW_CASES2; i--) {
    const without = cases.toSpliced(i, 1);
    if (await fails(without)) cases = without;
  }
  return cases;
}
async function smallerValue(start2, fails) {
  for (let tiny = 1n; tiny <= 4n && tiny < start2; tiny++) if (await fails(tiny)) return tiny;
  let value = start2;
  for (let step = 1n << BigInt(start2.toString(2).length - 1); step > 0n; step >>= 1n) {
    if (value - step > 4n && await fails(value - step)) value -= step;
  }
  return value;
}
async function smallerValues(only, fails) {
  const values = only.split(" ").map(BigInt);
  for (let field = 0, settled = 0; settled < values.length; field = (field + 1) % values.length) {
    const smaller = await smallerValue(values[field], (value) => fails([values.with(field, value).join(" ")]));
    settled = smaller < values[field] ? 1 : settled + 1;
    values[field] = smaller;
  }
}
async function shrink(cases, suspect, fails) {
  const few = await fewerCases(cases, suspect, fails);
  if (few.length === 1) await smallerValues(few[0], fails);
}

// js/cli/stress/trial.ts
var import_prime_games10 = require("./index.cjs");
var OUTPUT_BYTES_A_CASE = 64;
var asJudged = (output) => `${output}`.replace(/[^\t-\r -~]+/g, printable);
function isWrongSoFar({ mismatches: [first, next] }) {
  if (!first || first.got === null) return false;
  return !first.expected.startsWith(first.got) || next !== void 0 && next.got !== null;
}
async function tryInput({ game, program, seconds }, input, countLimit) {
  const { cases, notes } = (0, import_prime_games10.solve)(game.id, input, { countLimit });
  const run2 = await runProgram(program, input, { seconds, outputBytes: 2 ** 20 + OUTPUT_BYTES_A_CASE * cases });
  const report = (0, import_prime_games10.check)(game.id, input, asJudged(run2.output), { limit: 2 });
  const isCutOff = run2.ending === "time-out" || run2.ending === "stall";
  const unfinished = isCutOff && isWrongSoFar(report) ? "wrong" : run2.ending;
  const verdict = unfinished === "finished" ? report.ok ? "right" : "wrong" : unfinished;
  return { verdict, input, run: run2, report, notes: report.notes.slice(notes.length) };
}

// js/cli/stress/command.ts
var DEFAULT_ROUNDS = 20;
var DEFAULT_SECONDS = 2;
var MOST_SECONDS = 86400;
var SHRINK_MS = 3e4;
function secondsOf({ flags }) {
  const seconds = Number(flags["time-limit"] ?? DEFAULT_SECONDS);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  const found = JSON.stringify(flags["time-limit"]);
  throw new UsageError(`--time-limit must be a number of seconds above 0 and up to ${MOST_SECONDS}, but is ${found}.`);
}
function ownInput(game, path) {
  const text = readWhole(openInput(path));
  try {
    (0, import_prime_games11.solve)(game, text, { strict: true });
  } catch (error) {
    if (!(error instanceof import_prime_games11.InputError)) throw error;
    if (error.code === "not-strict") say(`note: the input is passed on as it is. ${error.message}`);
  }
  return { name: JSON.stringify(path), text };
}
function* generatedInputs(scope, rounds) {
  yield* smallInputs(scope);
  yield* roundInputs(scope, rounds);
}
async function shrunk(first, contestant) {
  if (first.verdict !== "wrong" && first.verdict !== "crash") return first;
  let [smallest, runs] = [first, 0];
  const deadline = Date.now() + SHRINK_MS;
  const wrongCase = first.report.mismatches[0]?.case;
  await shrink(linesOf(`${first.input}`), wrongCase && wrongCase - 1, async (lines) => {
    if (Date.now() > deadline) return false;
    showProgress(`Shrinking: run ${++runs}`);
    const trial = await tryInput(contestant, textOf(lines), 0).catch((error) => {
      if (error.code !== "undecided") throw error;
    });
    if (trial?.verdict === first.verdict) smallest = trial;
    return trial === smallest;
  });
  return smallest;
}
async function patternOf(first, contestant, scope) {
  if (first.verdict !== "wrong") return "";
  showProgress("Looking for a pattern");
  for (const input of surveyInputs(scope)) {
    const { run: run2, report } = await tryInput(contestant, input);
    if (run2.ending !== "finished") continue;
    return describePattern(report.wrong >= first.report.wrong || report.pattern ? report : first.report);
  }
  return describePattern(first.report);
}
var stressCommand = {
  usage: "stress <game> [options] -- <command> [args\u2026]",
  summary: "Run your program on generated input, and shrink the first input that it fails.",
  positionals: [1, 1],
  takesProgram: true,
  flags: {
    "seed S": "the first round's seed (default 1)",
    "rounds N": `how many inputs to try after the small ones (default ${DEFAULT_ROUNDS})`,
    "cases N": "the most cases in one input (default: the judge's limit)",
    "max-value V": "the largest value (default: the judge's limit)",
    "time-limit SECONDS": `processor time for each run (default ${DEFAULT_SECONDS})`,
    "input FILE": "run this input alone"
  },
  async run(invocation) {
    const game = gameOf(invocation);
    const contestant = { game, program: invocation.rest, seconds: secondsOf(invocation) };
    const rounds = wholeFlag(invocation, "rounds", 1) ?? DEFAULT_ROUNDS;
    const scope = {
      game,
      seed: wholeFlag(invocation, "seed", 0, Number.MAX_SAFE_INTEGER - rounds) ?? 1,
      mostCases: wholeFlag(invocation, "cases", 1) ?? game.judgeCases,
      maxValue: valueFlag(invocation, "max-value") ?? BigInt(Math.min(...game.fields.map((field) => field.judgeLimit)))
    };
    const { input: path } = invocation.flags;
    const isOwnFile = path !== void 0;
    const progress = { inputs: 0, cases: 0, slowest: { seconds: 0, cases: 0 } };
    let layoutNote;
    for (const { name, text } of isOwnFile ? [ownInput(game.id, path)] : generatedInputs(scope, rounds)) {
      showProgress(`Trying ${name}`);
      const first = await tryInput(contestant, text);
      if (first.verdict !== "right") {
        process.exitCode = EXIT.wrongAnswers;
        const trial = isOwnFile ? first : await shrunk(first, contestant);
        const pattern = isOwnFile ? describePattern(first.report) : await patternOf(first, contestant, scope);
        if (trial.run.ending === "finished") trial.notes.forEach(sayNote);
        const where = trial.input === first.input ? name : `${name}, shrunk here`;
        return print(describeFailure({ trial, where, pattern, isOwnFile }, contestant, progress));
      }
      const [{ seconds }, { cases }] = [first.run, first.report];
      progress.inputs++;
      progress.cases += cases;
      if (seconds >= progress.slowest.seconds) progress.slowest = { seconds, cases };
      layoutNote ??= first.notes[0];
    }
    if (layoutNote) sayNote(layoutNote);
    print(describePass(progress, game.id));
  }
};

// js/cli/main.ts
var COMMANDS = /* @__PURE__ */ new Map([
  ["solve", solveCommand],
  ["check", checkCommand],
  ["generate", generateCommand],
  ["stress", stressCommand],
  ["explain", explainCommand],
  ["serve", serveCommand]
]);
function columns(rows) {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}
`).join("");
}
function overview() {
  return `Usage: prime-games <command> [arguments]

Commands:
${columns([...COMMANDS].map(([name, { summary }]) => [name, summary]))}
Games:
${columns(import_prime_games12.games.map(({ id, title, fields }) => [id, `${title}; a case is ${fields.map(({ name }) => name).join(" ")}`]))}
prime-games <command> --help shows a command's options, and --version the version.
Exit status: 0 for success, 1 for wrong answers, 2 for bad input or usage.
`;
}
function helpFor({ usage, summary, flags }) {
  const options = columns(Object.entries(flags).map(([flag, meaning]) => [`--${flag}`, meaning]));
  return `Usage: prime-games ${usage}

${summary}

Options:
${options}`;
}
async function run(name, command, args) {
  const invocation = readArguments(command, args);
  try {
    await command.run(invocation);
  } catch (error) {
    if (!(error instanceof import_prime_games12.InputError)) throw error;
    const fixes = error.fixes.filter((fix) => "game" in fix || "count-line" in command.flags);
    const offers = fixes.map((fix, i) => `${i === 0 ? "Try" : " or"}: ${printable(commandFor(fix, name, invocation))}`);
    throw new UsageError([error.message, ...offers].join("\n"));
  }
}
async function main(args) {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const command = COMMANDS.get(args[args[0] === "help" ? 1 : 0]);
  if (args[0] === "help" || own.includes("--help") || own.includes("-h"))
    return print(command ? helpFor(command) : overview());
  if (own.includes("--version") || own.includes("-V")) return print(`${"1.0.0"}
`);
  showProgress("Working\u2026");
  if (command) return run(args[0], command, args.slice(1));
  const problem = args.length === 0 ? "Give a command." : `There is no command ${JSON.stringify(args[0])}.`;
  throw new UsageError(`${problem}

${overview().trimEnd()}`);
}
function fail(error) {
  say(`prime-games: ${error instanceof UsageError || "code" in error ? error.message : error.stack}`);
  exit(EXIT.badInput);
}
process.on("uncaughtException", fail);
main(process.argv.slice(2)).catch(fail);
