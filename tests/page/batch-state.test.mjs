// Batch's state, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { games } from "../../pkg/index.js";
import { put, store, switchTo } from "../../www/batch/state.js";

const own = (document) => ({ document, source: { kind: "own" } });

test("a sample follows the game, one's own text stays, and an output remembers the input that it came under", () => {
  switchTo(games[0]);
  switchTo(games[1]);
  assert.deepEqual([store.state.input.document, store.state.hasOwnText], [games[1].sample, false]);

  const [first, second, output] = [own("4 4"), own("2 4"), own("God Li")];
  put("input", first);
  put("output", output);
  put("input", second);
  put("output", own("Master Qiu"));
  put("output", output);
  switchTo(games[2]);
  const { input, earlier, pastedUnder, hasOwnText } = store.state;
  assert.deepEqual([input, earlier[0].content, pastedUnder.get(output.source).content], [second, first, first]);
  assert.ok(hasOwnText);
});
