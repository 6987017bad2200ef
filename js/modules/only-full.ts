// Stands in for small.ts in the entries that have one module.
export { full as first } from "#full-module";
