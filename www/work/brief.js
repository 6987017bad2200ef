// How much counting is done without a question.

/** @typedef {ReturnType<typeof import("../../pkg/index.js").internals.routeTo>} Route */

/** In the package's units: about three seconds of one core. */
const BRIEF_COST = 3e9;

/** @type {(route: Route) => boolean} */
export const isBrief = (route) => route.kind === "known" || route.cost < BRIEF_COST;
