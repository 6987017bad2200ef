// The address's format, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { games } from "../../pkg/index.js";
import { keysOfCase, linkTo, readLink, textsOfCase, VIEW_NAMES } from "../../www/address.js";
import { MAX } from "../support.mjs";

const [shakti, dota] = games;

test("a link to any case in any view reads back as it was written", () => {
  assert.deepEqual(VIEW_NAMES.toSorted(), ["batch", "explore", "learn", "play"]);
  for (const game of games) {
    const values = game.fields.map((_, i) => MAX - BigInt(i));
    for (const name of VIEW_NAMES) {
      const read = readLink(linkTo(game, name, keysOfCase(game, values)));
      assert.deepEqual([read.game, read.name, textsOfCase(game, read.keys, [])], [game, name, values.map(String)]);
    }
  }
});

test("an empty key is left out", () => {
  assert.equal(linkTo(dota, "play", { a: "2", hint: undefined, moves: "" }), "#game=dota&view=play&a=2");
});

test("a missing or unknown game and view are the first game's Explore", () => {
  for (const link of ["", "#", "#game=chess&view=edit", "#view=constructor", "#%&=&&"]) {
    const { game, name } = readLink(link);
    assert.deepEqual([game, name], [shakti, "explore"], link);
  }
});

test("a value keeps its spelling, and one that is left out is the example's", () => {
  assert.deepEqual(textsOfCase(dota, readLink("#a=1e9+7&b=2%5E64-1").keys, []), ["1e9+7", "2^64-1"]);
  assert.deepEqual(textsOfCase(dota, readLink("#b=").keys, [10n, 9n]), ["10", ""]);
});
