// js/ to one file of declarations for each entry. Each stands alone, so the same text serves both module systems.
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { fail, nodeTool, root, run } from "./toolchain.mjs";

/** A file for each source file. The page's types of what is not published come from here, by www/unpublished.ts. */
const emitted = join(root, "target", "types");

const ENTRIES = { index: "js/index.d.ts", winners: "js/winners-entry.d.ts", async: "js/async/index.d.ts" };

const compilerOptions = {
  strict: true,
  skipLibCheck: true,
  module: "preserve",
  // Not the DOM's, beside whose `Text` and `Report` ours would be renamed.
  lib: ["es2023"],
  types: ["node"],
  paths: {
    "#generated/*": [join(emitted, "target/generated/*")],
    "prime-games": [join(emitted, ENTRIES.index)],
  },
};

/** @type {(name: string, entry: string) => ExtractorConfig} */
const configOf = (name, entry) =>
  ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(root, "package.json"),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: join(emitted, entry),
      compiler: { overrideTsconfig: { compilerOptions, files: [join(emitted, entry)] } },
      dtsRollup: { enabled: true, untrimmedFilePath: join(root, "pkg", `${name}.d.ts`) },
      newlineKind: "lf",
    },
  });

/** @type {(message: import("@microsoft/api-extractor").ExtractorMessage) => void} */
const dropChatter = (message) => {
  message.handled = message.logLevel === "info";
};

export function buildDeclarations() {
  rmSync(emitted, { recursive: true, force: true });
  run(nodeTool("tsc"), [
    "-p",
    "js",
    "--noEmit",
    "false",
    "--emitDeclarationOnly",
    "--declaration",
    "--outDir",
    emitted,
  ]);
  const compilerState = CompilerState.create(configOf("index", ENTRIES.index), {
    additionalEntryPoints: Object.values(ENTRIES).map((entry) => join(emitted, entry)),
  });
  for (const [name, entry] of Object.entries(ENTRIES)) {
    const { succeeded } = Extractor.invoke(configOf(name, entry), { compilerState, messageCallback: dropChatter });
    if (!succeeded) fail(`The declarations of ${entry} could not be bundled.`);
    copyFileSync(join(root, "pkg", `${name}.d.ts`), join(root, "pkg", `${name}.d.cts`));
  }
}
