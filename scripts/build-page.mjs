// The page's libraries to pkg/page/, so that www/ runs as it is. The same lock file gives the same bytes.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { packageLicences } from "./package-licences.mjs";
import { root } from "./toolchain.mjs";

/** What each bundle exports, by the module that it comes from. */
const BUNDLES = {
  lit: {
    "lit-html": "html, nothing, render",
    "lit-html/directives/cache.js": "cache",
    "lit-html/directives/keyed.js": "keyed",
    "lit-html/directives/live.js": "live",
  },
  codemirror: {
    "@codemirror/state": "EditorState, StateEffect, StateField, Text, Transaction",
    "@codemirror/view": "Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder",
    "@codemirror/commands":
      "history, historyKeymap, invertedEffects, isolateHistory, redo, redoDepth, standardKeymap, undo, undoDepth",
  },
};

export async function buildPage() {
  const folder = join(root, "pkg", "page");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const metafiles = [];
  for (const [name, modules] of Object.entries(BUNDLES)) {
    const contents = Object.entries(modules)
      .map(([module, names]) => `export { ${names} } from "${module}";\n`)
      .join("");
    const { metafile } = await build({
      absWorkingDir: root,
      stdin: { contents, resolveDir: root },
      outfile: join(folder, `${name}.js`),
      banner: { js: "// Other people's libraries, bundled. Their licences are in LICENSES.txt." },
      bundle: true,
      format: "esm",
      target: "es2022",
      minify: true,
      legalComments: "none",
      preserveSymlinks: true,
      metafile: true,
    });
    writeFileSync(join(folder, `${name}.d.ts`), contents);
    metafiles.push(metafile);
  }
  writeFileSync(join(folder, "LICENSES.txt"), packageLicences(metafiles).join("\n---\n\n"));
}
