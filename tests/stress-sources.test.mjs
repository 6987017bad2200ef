// `stress` on source files: each is built and run as on a judge, wherever it lies and whatever the shell has set.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { SLOW } from "./slow.mjs";
import { ANSWER, codesOf, cwd, env, file, json, needing, newFolder, ON_LINUX, REPLAY, stress } from "./stressing.mjs";

const RIGHT = '"Thankyou Shaktiman\\nSorry Shaktiman"';

/** Returns what was said on standard error. */
function passes(source, variables) {
  const { status, stdout, stderr } = stress([...REPLAY, source], { env: { ...env, ...variables } });
  assert.equal(status, 0, `${source}: ${stdout}${stderr}`);
  return stderr;
}

/** A PATH on which `script` stands before the real `tool`, which is `$real` in it. */
function shimmed(tool, script) {
  const folder = newFolder();
  writeFileSync(join(folder, tool), `#!/bin/sh\nPATH='${env.PATH}' real=${tool}\n${script}\n`, { mode: 0o755 });
  return { PATH: folder + delimiter + env.PATH };
}

/** Each is right only if it is built as a judge builds it. */
const SOURCES = [
  ["cc", "-1 a.c", '#include <stdio.h>\n#if defined ONLINE_JUDGE && __OPTIMIZE__\nint main() { puts("@"); }\n#endif'],
  [
    "c++",
    "main.cpp",
    'extern "C" int puts(const char *);\n#ifdef ONLINE_JUDGE\nint main() { auto n = puts("@"); }\n#endif',
  ],
  ["rustc", "1 a.b.rs", '#[cfg(all(ONLINE_JUDGE, not(debug_assertions)))] fn main() { println!("@"); }'],
  [
    "javac",
    "solution.java",
    `\ufeffpackage a.b; // public class Old {
    class Helper { char brace = '{'; public class Inner {} }
    public final class Main { public static void main(String[] a) { if (Boolean.getBoolean("ONLINE_JUDGE")) System.out.println("@"); } }`,
  ],
  ["python3", "a.py", 'import os\nopen("log", "w")\nif os.environ["ONLINE_JUDGE"]: print("@")'],
  [
    "node",
    "a.js",
    'const down = (n) => n && down(n - 1) + 1; down(1e5); if (process.env.ONLINE_JUDGE) console.log("@");',
  ],
];

for (const [tool, name, code] of SOURCES) {
  test(`${name} is built and run, and leaves no file`, needing(tool), () => {
    const [folder, TMPDIR] = [newFolder(), newFolder()];
    // Every file on a Windows disk is executable.
    writeFileSync(join(folder, name), code.replace("@", "Thankyou Shaktiman\\nSorry Shaktiman"), { mode: 0o755 });
    const { status, stdout, stderr } = stress(["--input", join(cwd, "two.in"), "--", name], {
      cwd: folder,
      env: { ...env, TMPDIR },
    });
    assert.equal(status, 0, stdout + stderr);
    assert.match(stderr, /^Build: \S+ -/);
    assert.deepEqual([readdirSync(folder), readdirSync(TMPDIR)], [[name], []]);
  });
}

test("a compile error is shown whole", needing("cc"), () => {
  const uses = Array.from({ length: 15 }, (_, i) => `int f${i}(void) { return missing_${i}; }\n`);
  const { status, stdout, stderr } = stress([file("broken.c", uses.join(""))]);
  assert.deepEqual([status, stdout, new Set(stderr.match(/missing_\d+/g)).size], [2, "", 15]);
});

test("a missing compiler is named, and a script that can run by itself does", () => {
  const { status, stderr } = stress([file("a.rs", "")], { env: { ...env, PATH: cwd } });
  assert.deepEqual([status, /a\.rs is Rust, but rustc is not on the PATH/.test(stderr)], [2, true]);
  const script = stress([...REPLAY, `./${file("shell.py", `#!/bin/sh\n${ANSWER}\n`, 0o755)}`]);
  assert.deepEqual([script.status, script.stderr], [0, ""]);
});

test("a .js file's format is its own, whatever the package.json above it says", SLOW, () => {
  for (const [i, manifest] of ['{ "type": "module" }', '{ "type": "commonjs" }'].entries()) {
    file(`js${i}/package.json`, manifest);
    file(`js${i}/old.js`, `module.exports = ${RIGHT};`);
    file(`js${i}/new.js`, `export default ${RIGHT};`);
    const variables = { TMPDIR: join(cwd, `js${i}`) };
    passes(file(`js${i}/a.js`, 'if (require.main === module) console.log(require("./old.js"));'), variables);
    passes(file(`js${i}/b.js`, 'import text from "./new.js"; console.log(await text);'), variables);
  }
  assert.match(stress([file("bad.js", 'import "fs";\nlet let;')]).stderr, /bad\.mjs:2/);
});

test("the shell's settings for a runtime are left out", needing("python3"), () => {
  const source = `import sys\nif not sys.stdout.write_through and __debug__: print(${RIGHT})`;
  passes(file("set.py", source), { PYTHONUNBUFFERED: "1", PYTHONOPTIMIZE: "1" });
  const noisy = file("noisy.cjs", 'if (!process.argv[1]?.endsWith("cli.cjs")) console.log("noise");');
  passes(file("set.js", `console.log(${RIGHT})`), { NODE_OPTIONS: `--require ${join(cwd, noisy)}` });
});

test("Python imports a file beside it, but not in place of the library's", needing("python3"), () => {
  file("py/random.py", "raise SystemExit(3)");
  file("py/text.py", `right = ${RIGHT}`);
  const source = `import random, text, threading
if __name__ == "__main__" and "sys" not in dir(): threading.Thread(target=lambda: print(text.right)).start()`;
  passes(file("py/threading.py", source));
  assert.deepEqual(stress([...REPLAY, file("py/crash.py", "1 // 0")]).stdout.match(/\w+\.py", line/g), [
    'crash.py", line',
  ]);
});

for (const [tool, name, code] of [
  ["python3", "shim.py", `print(${RIGHT})`],
  ["node", "shim.js", `console.log(${RIGHT})`],
]) {
  test(`a shim for ${tool} that picks its version by folder is asked in the user's alone`, needing(tool), () => {
    passes(file(name, code), shimmed(tool, 'test -f two.in && exec $real "$@"'));
  });
}

test("a tool that does not work is no fault of the source", () => {
  const { status, stdout, stderr } = stress(["--json", file("b.rs", "")], {
    env: { ...env, ...shimmed("rustc", "echo no toolchain; exit 1") },
  });
  assert.deepEqual(
    [status, stdout, stderr.includes("no toolchain"), stderr.includes("not compile")],
    [2, "", true, false],
  );
});

const PUTS = `extern "C" int puts(const char *);\nint main() { puts(${RIGHT}); }`;

test("an older C++ is tried and named, for the source's sake or the compiler's", needing("g++"), () => {
  assert.match(
    passes(file("old.cpp", `#include <array>\nusing namespace std;\nint size;\nint get() { return size; }\n${PUTS}`)),
    /gnu\+\+14.*C\+\+14/s,
  );
  const older = shimmed(
    "g++",
    `case "$*" in *gnu++20*) echo "unrecognized option '-std=gnu++20'"; exit 1; esac; exec $real "$@"`,
  );
  assert.match(passes(file("any.cpp", PUTS), older), /C\+\+17/);
  assert.match(
    stress([file("bad.cpp", "int n = missing_name;")], { env: { ...env, ...older } }).stderr,
    /missing_name/,
  );
});

test("old C is built on a compiler that refuses it unless told not to", needing("gcc"), () => {
  const source = file("implicit.c", `main() { puts(${RIGHT}); return 0; }`);
  for (const [version, flag] of [
    ["gcc 14", "-fpermissive"],
    ["clang version 16", "-Wno-error=implicit-function-declaration"],
  ]) {
    const strict = shimmed(
      "gcc",
      `case "$*" in --version) echo ${version};; *${flag}*) exec $real -fpermissive "$@";; *) exit 1; esac`,
    );
    const { verdict, build, notes } = json(stress(["--json", ...REPLAY, source], { env: { ...env, ...strict } }));
    assert.deepEqual([verdict, build.compile.includes(flag), codesOf(notes)], ["right", true, ["other-standard"]]);
  }
});

test("Rust of another edition is built, and its error is told in that edition", {
  skip: SLOW.skip || needing("rustc").skip,
}, () => {
  const chain = (value) => `fn main() { if let Some(text) = Some(${value}) && true { println!("{text}"); } }`;
  assert.match(passes(file("new.rs", chain(RIGHT))), /--edition=2024/);
  assert.match(passes(file("old.rs", `fn main() { let async = ${RIGHT}; println!("{}", async); }`)), /--edition=2015/);
  const { verdict, build } = json(stress(["--json", file("typo.rs", chain("missing_name"))]));
  assert.deepEqual([verdict, build.compile.includes("--edition=2024")], ["build-error", true]);
});

test("Java under a limit too low to start it has too much memory", {
  skip: SLOW.skip || ON_LINUX.skip || needing("javac").skip,
}, () => {
  const source = "class Main { public static void main(String[] a) throws Exception { Thread.sleep(600000); } }";
  const { verdict, advice } = json(stress(["--json", ...REPLAY, "--memory-limit", "1", file("idle.java", source)]));
  assert.deepEqual([verdict, codesOf(advice)], ["too-much-memory", ["runtime-memory"]]);
});

test("where g++ is clang, a GCC with a version in its name is used", needing("g++"), () => {
  const { PATH } = shimmed("g++", 'echo Apple clang; test "$1" = --version');
  const real = `${execFileSync("sh", ["-c", "command -v g++"])}`.trim();
  writeFileSync(join(PATH.split(delimiter)[0], "g++-24"), `#!/bin/sh\nexec ${real} "$@"\n`, { mode: 0o755 });
  assert.match(passes(file("mac.cpp", PUTS), { PATH }), /^Build: g\+\+-24 /);
});

test("Java starts Main, finds a file beside it, and runs on its compiler's Java", {
  skip: SLOW.skip || needing("javac").skip,
}, () => {
  const main = (text) => `{ public static void main(String[] args) { System.out.println(${text}); } }`;
  file("java/Text.java", `class Text { static String right = ${RIGHT}; }`);
  const source = file("java/a.java", `public class Debug ${main('"debug"')}\nclass Main ${main("Text.right")}`);
  passes(source, { ...shimmed("java", "exit 1"), JAVA_TOOL_OPTIONS: "-verbose:class" });
  const twins = file("java/b.java", `class One ${main(1)} class Two ${main(2)}`);
  const { status, verdict, message } = json(stress(["--json", twins]));
  assert.deepEqual([status, verdict, message.includes("One, Two")], [2, "build-error", true]);
});
