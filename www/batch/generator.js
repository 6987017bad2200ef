// The controls that ask for a sample or for generated input.
import { button, el, row } from "../dom.js";
import { numberField } from "../fields.js";

const MOST_CASES = 20_000_000n;
const KINDS = /** @type {const} */ ([
  ["edge", "Edge cases"],
  ["random", "Random"],
  ["max", "Largest"],
]);

/**
 * @param {() => void} onSample
 * @param {(options: import("../../pkg/index.js").GenerateOptions, name: string) => void} onGenerate
 * @returns {HTMLElement}
 */
export function generatorControls(onSample, onGenerate) {
  const [seedField, countField] = [numberField("Seed", "", "1"), numberField("Cases", "optional", "")];
  const buttons = KINDS.map(([kind, label]) =>
    button(label, () => {
      countField.complain("");
      const seed = seedField.read(0n, BigInt(Number.MAX_SAFE_INTEGER));
      const cases = countField.input.value.trim() === "" ? 0n : countField.read(1n, MOST_CASES);
      if (seed === undefined || cases === undefined) return;
      onGenerate({ kind, seed: Number(seed), cases: Number(cases) || undefined }, `${label}, seed ${seed}`);
    }),
  );
  return el(
    "div",
    { class: "toolbar makers" },
    seedField.element,
    countField.element,
    row(button("Sample", onSample), ...buttons),
  );
}
