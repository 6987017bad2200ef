import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLI, cli, temporaryFolder } from "./support.mjs";

const folder = temporaryFolder();
function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Runs the arguments of a command that was printed, and gives its output. */
const asPrinted = (args) => spawnSync("sh", ["-c", `"$0" "$1" ${args}`, process.execPath, CLI]).stdout;

test("other names are listed with how to pass them, and no order is offered", () => {
  const { status, stderr } = cli(["solve", "dota", file("own.csv", `who,"hero, $HOME",-boss\nAnn,4,2\n`)]);
  assert.equal(status, 2);
  assert.ok(stderr.includes('"who", "hero, $HOME", "-boss"'), stderr);
  const commands = [...stderr.matchAll(/: prime-games (.*)$/gm)].map(([, args]) => args);
  assert.equal(commands.length, 1);
  const filledIn = commands[0].replace("NAME_FOR_A,NAME_FOR_B", () => `'-boss,"hero, $HOME"'`);
  assert.equal(`${asPrinted(filledIn)}`, "Master Qiu\n");
});

test("solve offers --append, which keeps the table's bytes, and check does not", () => {
  const path = file("class.csv", Buffer.from("who;A;B\r\nZoé;2;4\r\nCy;;\r\n", "latin1"));
  const [, args] = /^Try: prime-games (.*)$/m.exec(cli(["solve", "dota", path]).stderr);
  assert.equal(asPrinted(args).toString("latin1"), "who;A;B;Winner\r\nZoé;2;4;Master Qiu\r\nCy;;;\r\n");
  const checked = cli(["check", "dota", path, "-"], { input: "" });
  assert.deepEqual([checked.status, checked.stderr.includes("--append")], [2, false]);
});

test("--append refuses a folder, and waits for a close call", () => {
  assert.equal(cli(["solve", "dota", folder, "--append"]).status, 2);
  const { stdout } = cli(["solve", "chef-divyam", "--append"], { input: "Y,X\n50847534,1e9\n50847533,1e9\n" });
  assert.equal(stdout, "Y,X,Winner\n50847534,1e9,Chef\n50847533,1e9,Divyam\n");
});

const skip = spawnSync("script", ["--version"]).status !== 0 && "there is no script command";
test("a table's text cannot steer a terminal", { skip }, () => {
  const path = file("steering.csv", "who,A,B\r\n\x1b]0;title\x07,2,4\r\n");
  const line = `"${process.execPath}" "${CLI}" solve dota "${path}" --append`;
  const { stdout } = spawnSync("script", ["-qec", line, "/dev/null"], { encoding: "utf8" });
  assert.ok(stdout.includes("\\u{1b}]0;title\\u{7},2,4,Master Qiu\r\n"), stdout);
});
