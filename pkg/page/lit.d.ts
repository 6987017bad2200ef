export { html, nothing, render } from "lit-html";
export { cache } from "lit-html/directives/cache.js";
export { keyed } from "lit-html/directives/keyed.js";
export { live } from "lit-html/directives/live.js";
