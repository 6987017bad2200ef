// Node takes a `.js` file's format from the nearest package.json, which no judge sees. These two scripts set the
// format of the solution and of its own `.js` files, which stay where they are, so that their imports are found.

/** Run with the solution's path as its first argument. */
export const AS_COMMONJS = String.raw`const usual = require.extensions[".js"];
require.extensions[".js"] = (module, path) =>
  /[\\/]node_modules[\\/]/.test(path) && module.id !== "."
    ? usual(module, path)
    : module._compile(require("fs").readFileSync(path, "utf8"), path);
process.argv.splice(1, 1);
require("module")._load(process.argv[1], null, true);
`;

/** A loader. */
export const AS_MODULE = String.raw`export const resolve = async (url, context, next) => {
  if (!context.parentURL) return { url, format: "module", shortCircuit: true };
  const found = await next(url, context);
  return /^\.\.?\/.*\.js$/.test(url) && !found.url.includes("/node_modules/") ? { ...found, format: "module" } : found;
};
`;
