// The licence notices of the npm packages that esbuild has bundled.
// By hand, since the well-kept tools need another bundler or list `dependencies`, of which this package has none.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "./toolchain.mjs";

/** @type {(folder: string) => string} */
const noticeOf = (folder) => {
  const { name, version, license, author } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
  const file = readdirSync(join(root, folder)).find((file) => /^licen[cs]e/i.test(file));
  if (!license) fail(`${name} names no licence.`);
  const text = file
    ? readFileSync(join(root, folder, file), "utf8")
        .replaceAll("\r", "")
        .trim()
    : `By ${author.name ?? author}. The package carries no licence file.`;
  return `${name} ${version} (${license})\n\n${text}\n`;
};

/** @type {(metafiles: import("esbuild").Metafile[]) => string[]} */
export const packageLicences = (metafiles) => {
  const inputs = metafiles.flatMap(({ outputs }) =>
    Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs)),
  );
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  return [...folders].sort().map(noticeOf);
};
