// Types for what the page takes from the package beyond its published API. Only `tsc` reads this file.
export {};

declare module "../pkg/index.js" {
  export const internals: typeof import("../target/types/js/internals.js").internals;
  export const meanHits: typeof import("../target/types/js/strategy.js").meanHits;
}
