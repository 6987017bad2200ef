// Finding a game's verdicts in a text, as the package's `check` does: in any letter case, with any spacing.

/** @type {(game: import("../../pkg/index.js").GameInfo) => RegExp} */
export const anyVerdict = ({ verdicts }) => {
  const phrases = Object.values(verdicts).map((verdict) => verdict.replaceAll(" ", "[ \\t\\r\\n]+"));
  return new RegExp(`(?<!\\S)(?:${phrases.join("|")})(?!\\S)`, "gi");
};
