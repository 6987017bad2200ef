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
var import_prime_games7 = require("./index.cjs");

// js/cli/check.ts
var import_prime_games2 = require("./index.cjs");

// js/cli/command.ts
var import_prime_games = require("./index.cjs");

// js/cli/terminal.ts
var import_node_fs = require("node:fs");
var EXIT = { success: 0, wrongAnswers: 1, badInput: 2 };
var UsageError = class extends Error {
};
var CAUSES = {
  ENOENT: "it does not exist",
  EACCES: "permission is denied",
  EADDRINUSE: "it is in use",
  ENOSPC: "the disk is full"
};
var causeOf = (error) => CAUSES[error.code ?? ""] ?? error.message;
function isTerminal(descriptor) {
  return (0, import_node_fs.fstatSync)(descriptor).isCharacterDevice() && require("node:tty").isatty(descriptor);
}
function openInput(path) {
  try {
    const descriptor = path === "-" ? 0 : (0, import_node_fs.openSync)(path, "r");
    if ((0, import_node_fs.fstatSync)(descriptor).isDirectory()) throw new Error("it is a folder");
    if (isTerminal(descriptor))
      say(`Paste the text, then press ${process.platform === "win32" ? "Ctrl-Z" : "Ctrl-D"} on a new line.`);
    return descriptor;
  } catch (error) {
    throw new UsageError(`Cannot read ${JSON.stringify(path)}: ${causeOf(error)}.`);
  }
}
function waitIfBusy(error, doing) {
  if (error.code !== "EAGAIN") throw new UsageError(`Cannot ${doing}: ${causeOf(error)}.`);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
}
var LARGEST_WHOLE = 2 ** 30;
function readWhole(descriptor) {
  const { size } = (0, import_node_fs.fstatSync)(descriptor);
  let [bytes, length] = [Buffer.allocUnsafe(Math.min(size, LARGEST_WHOLE) + 65536), 0];
  while (Math.max(size, length) <= LARGEST_WHOLE) {
    if (length === bytes.length) bytes = Buffer.concat([bytes], Math.min(4 * length, LARGEST_WHOLE + 1));
    try {
      const read = (0, import_node_fs.readSync)(descriptor, bytes, length, bytes.length - length, null);
      if (read === 0) return bytes.subarray(0, length);
      length += read;
    } catch (error) {
      waitIfBusy(error, "read the input");
    }
  }
  throw new UsageError("A file to check may be at most 1 GiB. Split it.");
}
function writeAll(descriptor, data) {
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
function say(message) {
  clearProgress();
  writeAll(2, `${message}
`);
}
var inCommandTerms = (message) => message.replace("countLine: false", "--no-count-line").replace("countLine: true", "--count-line").replace("solveStream", "prime-games solve").replace(/^maxValue /, "--max-value ").replace(/^(kind|cases|seed) /, "--$1 ");
var sayNote = ({ line, message }) => say(`note: line ${line}: ${message}`);
var CLEAR_LINE = "\r\x1B[K";
var isProgressShown = false;
function showProgress(message) {
  isProgressShown = isTerminal(2) && writeAll(2, CLEAR_LINE + message);
}
function clearProgress() {
  if (isProgressShown) writeAll(2, CLEAR_LINE);
  isProgressShown = false;
}
var printable = (text) => text.replace(/(?![\n\t ])[\p{Cc}\p{Cf}\p{Z}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);

// js/cli/command.ts
var COUNT_LINE_FLAGS = {
  "no-count-line": "the input is a list, with no count of cases",
  "count-line": "the first value is the count, whatever it looks like"
};
function countLineOf({ flags }) {
  if ("count-line" in flags && "no-count-line" in flags)
    throw new UsageError("Give --count-line or --no-count-line, not both.");
  return "no-count-line" in flags ? false : "count-line" in flags || void 0;
}
function gameOf({ positionals: [id] }) {
  const game = import_prime_games.games.find((game2) => game2.id === id);
  if (game) return game;
  throw new UsageError(
    `The game must be one of ${import_prime_games.games.map((game2) => game2.id).join(", ")}, but is ${JSON.stringify(id)}.`
  );
}
function wholeFlag({ flags }, name, least = 0, most = Number.MAX_SAFE_INTEGER) {
  const text = flags[name];
  if (text === void 0) return void 0;
  try {
    const value = (0, import_prime_games.parseValue)(text);
    if (value >= least && value <= most) return Number(value);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new UsageError(`--${name} must be a whole number from ${least} to ${most}, but is ${JSON.stringify(text)}.`);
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
  const [least, most] = command.positionals;
  if (invocation.positionals.length < least) throw misuse("An argument is missing.");
  if (command.takesProgram && invocation.rest.length === 0) throw misuse("Give the program to run after --.");
  if (invocation.positionals.length > most)
    throw misuse(`${JSON.stringify(invocation.positionals[most])} is one argument too many.`);
  return invocation;
}

// js/cli/check.ts
function describeMismatch(game, { case: number, line, values, expected, got }) {
  const named = values.map((value, i) => `${game.fields[i].name} = ${value}`).join(", ");
  return `Case ${number} (line ${line}), ${named}: expected "${expected}", got ${got === null ? "nothing" : `"${printable(got)}"`}`;
}
var checkCommand = {
  usage: "check <game> <input> <answers> [--no-count-line]",
  summary: 'List the cases that a file of answers gets wrong ("-" is standard input).',
  positionals: [3, 3],
  flags: COUNT_LINE_FLAGS,
  run(invocation) {
    const game = gameOf(invocation);
    const paths = invocation.positionals.slice(1);
    if (paths.every((path) => path === "-")) throw new UsageError("Only one of the two files can be standard input.");
    const [input, answers] = paths.map(openInput).map(readWhole);
    const { ok, cases, wrong, notes, mismatches } = (0, import_prime_games2.check)(game.id, input, answers, {
      countLine: countLineOf(invocation)
    });
    notes.forEach(sayNote);
    process.exitCode = ok ? EXIT.success : EXIT.wrongAnswers;
    const unlisted = wrong > mismatches.length ? `; the first ${mismatches.length} are listed` : "";
    const right = `${cases} of ${cases} right${ok ? "" : ", but there are extra answers"}.`;
    const summary = wrong > 0 ? `${wrong} of ${cases} wrong${unlisted}.` : right;
    print([...mismatches.map((mismatch) => describeMismatch(game, mismatch)), summary, ""].join("\n"));
  }
};

// js/cli/explain.ts
var import_prime_games3 = require("./index.cjs");
var explainCommand = {
  usage: "explain <game> <values\u2026> [--json]",
  summary: "Say who wins one case, and why.",
  positionals: [1, Number.POSITIVE_INFINITY],
  flags: { json: "print every detail as JSON, with 64-bit values as strings" },
  run(invocation) {
    const explanation = (0, import_prime_games3.explain)(gameOf(invocation).id, ...invocation.positionals.slice(1));
    const asJson = JSON.stringify(explanation, (_, value) => typeof value === "bigint" ? String(value) : value);
    print("json" in invocation.flags ? `${asJson}
` : `${explanation.verdict}
${explanation.reason}
`);
  }
};

// js/cli/generate.ts
var import_prime_games4 = require("./index.cjs");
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
    const { kind, "max-value": maxValue } = invocation.flags;
    const [cases, seed] = [wholeFlag(invocation, "cases"), wholeFlag(invocation, "seed")];
    print((0, import_prime_games4.generate)(gameOf(invocation).id, { kind, cases, seed, maxValue }));
  }
};

// js/cli/serve.ts
var import_node_fs2 = require("node:fs");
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
    return SERVED.test(path) ? (0, import_node_fs2.readFileSync)((0, import_node_path.join)(__dirname, "..", path)) : void 0;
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
var import_node_fs3 = require("node:fs");
var import_prime_games5 = require("./index.cjs");
var HELD_BYTES = 32 << 20;
var WHOLE_FILE_BYTES = 16 << 20;
var PROGRESS_MS = 250;
async function solveAsStream(game, descriptor, countLine) {
  const source = descriptor === 0 && !(0, import_node_fs3.fstatSync)(0).isFile() ? process.stdin : (0, import_node_fs3.createReadStream)("", { fd: descriptor, highWaterMark: 1 << 20 });
  const { readable, writable } = (0, import_prime_games5.solveStream)(game, { countLine, onNote: sayNote });
  const feed = async () => {
    const writer = writable.getWriter();
    let [read, shownAt] = [0, Date.now()];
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
  usage: "solve <game> [file] [--no-count-line]",
  summary: "Answer judge input, from a file or standard input.",
  positionals: [1, 2],
  flags: COUNT_LINE_FLAGS,
  run(invocation) {
    const [game, countLine] = [gameOf(invocation).id, countLineOf(invocation)];
    const descriptor = openInput(invocation.positionals[1] ?? "-");
    const file = (0, import_node_fs3.fstatSync)(descriptor);
    if (!file.isFile() || file.size > WHOLE_FILE_BYTES) return solveAsStream(game, descriptor, countLine);
    const { output, notes } = (0, import_prime_games5.solve)(game, readWhole(descriptor), { countLine });
    notes.forEach(sayNote);
    print(output);
  }
};

// js/cli/stress.ts
var import_node_fs4 = require("node:fs");
var import_node_path2 = require("node:path");
var import_prime_games6 = require("./index.cjs");

// js/cli/program.ts
var KEPT_ERROR_BYTES = 2e3;
var LINGER_MS = 200;
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
async function runProgram([command, ...args], input, seconds, mostBytes) {
  const { spawn } = await import("node:child_process");
  const hasGroups = process.platform !== "win32";
  const child = spawn(command, args, { detached: hasGroups });
  const kill = () => {
    try {
      if (child.pid) process.kill(hasGroups ? -child.pid : child.pid, "SIGKILL");
    } catch {
    }
  };
  const passOn = (signal) => {
    kill();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, passOn);
  let stoppedFor;
  const stop = (reason) => {
    stoppedFor ??= reason;
    kill();
    child.stdout.destroy();
    child.stderr.destroy();
  };
  let timer = setTimeout(stop, seconds * 1e3, "time-out");
  child.on("exit", () => {
    clearTimeout(timer);
    kill();
    timer = setTimeout(stop, LINGER_MS + input.length / 1e4);
  });
  const output = [];
  let [written, errors] = [0, Buffer.alloc(0)];
  child.stdout.on("data", (chunk) => {
    output.push(chunk);
    written += chunk.length;
    if (written > mostBytes) stop("flood");
  });
  child.stderr.on("data", (chunk) => {
    errors = Buffer.concat([errors, chunk]).subarray(-KEPT_ERROR_BYTES);
  });
  child.stdin.on("error", () => {
  }).end(input);
  return new Promise((resolve, reject) => {
    child.on("error", (error) => {
      const hint = /[\\/]/.test(command) ? "" : " No shell is used: give a path such as ./a.out, and each argument apart.";
      reject(new UsageError(`Cannot run ${JSON.stringify(command)}: ${causeOf(error)}.${hint}`));
    });
    child.on("close", (status, signal) => {
      const how = signal ? `signal ${signal}` : `exit status ${status}`;
      const ending = stoppedFor ?? (status === 0 ? "finished" : "crash");
      resolve({ ending, how, output: Buffer.concat(output), errors: errors.toString() });
    });
  }).finally(() => {
    clearTimeout(timer);
    for (const signal of SIGNALS) process.off(signal, passOn);
  });
}

// js/cli/shrink.ts
var FEW_CASES = 12;
async function bisect(failing, fails) {
  let [passing, least] = [0, failing];
  while (least - passing > 1) {
    const middle = passing + least >> 1;
    if (await fails(middle)) least = middle;
    else passing = middle;
  }
  return least;
}
async function fewerCases(all, suspect, fails) {
  if (suspect !== void 0 && await fails([all[suspect]])) return [all[suspect]];
  const start = all.slice(0, await bisect(all.length, (count) => fails(all.slice(0, count))));
  let cases = start.slice(-await bisect(start.length, (count) => fails(start.slice(-count))));
  if (cases.length > 2 && await fails([cases[0], cases[cases.length - 1]]))
    return [cases[0], cases[cases.length - 1]];
  for (let i = cases.length - 2; i > 0 && cases.length <= FEW_CASES; i--) {
    const without = cases.toSpliced(i, 1);
    if (await fails(without)) cases = without;
  }
  return cases;
}
async function smallerValue(start, fails) {
  for (let tiny = 1n; tiny <= 4n && tiny < start; tiny++) if (await fails(tiny)) return tiny;
  let value = start;
  for (let step = 1n << BigInt(start.toString(2).length - 1); step > 0n; step >>= 1n) {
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

// js/cli/stress.ts
var DEFAULT_ROUNDS = 20;
var DEFAULT_SECONDS = 2;
var MOST_SECONDS = 86400;
var SHRINK_MS = 3e4;
var PRINTED_LINES = 20;
var PRINTED_CHARACTERS = 2e3;
var OUTPUT_BYTES_A_CASE = 64;
var casesOf = (input) => input.split("\n").slice(1, -1);
async function failureOn(input, { game, program, seconds }) {
  const run = await runProgram(program, input, seconds, 2 ** 20 + OUTPUT_BYTES_A_CASE * Number.parseInt(input, 10));
  if (run.ending !== "finished") return { input, run };
  const report = (0, import_prime_games6.check)(game.id, input, run.output, { limit: 1 });
  return report.ok ? void 0 : { input, run, report };
}
async function shrunk(first, trial) {
  let [smallest, runs] = [first, 0];
  const deadline = Date.now() + SHRINK_MS;
  const wrongCase = first.report?.mismatches[0]?.case;
  await shrink(casesOf(first.input), wrongCase && wrongCase - 1, async (cases) => {
    if (Date.now() > deadline) return false;
    showProgress(`Shrinking: run ${++runs}`);
    const failure = await failureOn(`${cases.length}
${cases.join("\n")}
`, trial).catch((error) => {
      if (error.code !== "undecided") throw error;
    });
    if (!failure || failure.run.ending !== first.run.ending) return false;
    smallest = failure;
    return true;
  });
  return smallest;
}
function section(title, text) {
  const whole = text.replaceAll("\r\n", "\n").trimEnd();
  const start = whole.slice(0, PRINTED_CHARACTERS).split("\n").slice(0, PRINTED_LINES).join("\n");
  return `
${title}:
${printable(start) || "(nothing)"}${start.length < whole.length ? "\n\u2026" : ""}
`;
}
async function describeFailure({ input, run, report }, { game, seconds }, where) {
  const headline = {
    finished: "Wrong answer",
    crash: `Crash (${run.how})`,
    "time-out": `Time-out (over ${seconds} s)`,
    flood: "Too much output"
  }[run.ending];
  let text = `${headline} ${where}.
`;
  if (report?.mismatches[0]) text += `${describeMismatch(game, report.mismatches[0])}
`;
  const cases = Number.parseInt(input, 10);
  if (cases < PRINTED_LINES) {
    text += section("Input", input) + section("Expected", (0, import_prime_games6.solve)(game.id, input).output) + section("Actual", run.output.toString());
  } else {
    const file = (0, import_node_path2.join)((0, import_node_fs4.mkdtempSync)((0, import_node_path2.join)((await import("node:os")).tmpdir(), "prime-games-")), `${game.id}.in`);
    (0, import_node_fs4.writeFileSync)(file, input);
    text += `The input has ${cases} cases, and is saved to ${file}
`;
  }
  return run.errors ? text + section("Its standard error", run.errors) : text;
}
function secondsOf({ flags }) {
  const seconds = Number(flags["time-limit"] ?? DEFAULT_SECONDS);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  const found = JSON.stringify(flags["time-limit"]);
  throw new UsageError(`--time-limit must be a number of seconds above 0 and up to ${MOST_SECONDS}, but is ${found}.`);
}
function kindOf(round, rounds) {
  if (round === rounds && rounds >= 3) return "max";
  return round % 10 === 1 ? "edge" : "random";
}
var stressCommand = {
  usage: "stress <game> [--seed S] [--rounds N] [--max-value V] [--time-limit SECONDS] -- <command> [args\u2026]",
  summary: "Run your program on generated input, and shrink the first input that it fails.",
  positionals: [1, 1],
  takesProgram: true,
  flags: {
    "seed S": "the first round's seed (default 1)",
    "rounds N": `how many inputs to try (default ${DEFAULT_ROUNDS})`,
    "max-value V": "the largest value (default: the judge's limit)",
    "time-limit SECONDS": `for each run (default ${DEFAULT_SECONDS})`
  },
  async run(invocation) {
    const trial = { game: gameOf(invocation), program: invocation.rest, seconds: secondsOf(invocation) };
    const rounds = wholeFlag(invocation, "rounds", 1) ?? DEFAULT_ROUNDS;
    const firstSeed = wholeFlag(invocation, "seed", 0, Number.MAX_SAFE_INTEGER - rounds) ?? 1;
    let cases = 0;
    for (let round = 1; round <= rounds; round++) {
      const [kind, seed] = [kindOf(round, rounds), firstSeed + round - 1];
      showProgress(`Round ${round} of ${rounds}: ${kind} input`);
      const input = (0, import_prime_games6.generate)(trial.game.id, { kind, seed, maxValue: invocation.flags["max-value"] });
      cases += Number.parseInt(input, 10);
      const failure = await failureOn(input, trial);
      if (!failure) continue;
      process.exitCode = EXIT.wrongAnswers;
      const smallest = ["finished", "crash"].includes(failure.run.ending) ? await shrunk(failure, trial) : failure;
      smallest.report?.notes.forEach(sayNote);
      return print(await describeFailure(smallest, trial, `in round ${round} (${kind} input, seed ${seed})`));
    }
    print(`No failure in ${rounds} ${rounds === 1 ? "round" : "rounds"} and ${cases} cases.
`);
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
${columns(import_prime_games7.games.map(({ id, title, fields }) => [id, `${title}; a case is ${fields.map(({ name }) => name).join(" ")}`]))}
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
async function main(args) {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const command = COMMANDS.get(args[args[0] === "help" ? 1 : 0]);
  if (args[0] === "help" || own.includes("--help") || own.includes("-h"))
    return print(command ? helpFor(command) : overview());
  if (own.includes("--version") || own.includes("-V")) return print(`${"1.0.0"}
`);
  showProgress("Working\u2026");
  if (command) return command.run(readArguments(command, args.slice(1)));
  const problem = args.length === 0 ? "Give a command." : `There is no command ${JSON.stringify(args[0])}.`;
  throw new UsageError(`${problem}

${overview().trimEnd()}`);
}
main(process.argv.slice(2)).catch((error) => {
  say(`prime-games: ${error instanceof UsageError || "code" in error ? inCommandTerms(error.message) : error.stack}`);
  process.exit(EXIT.badInput);
});
