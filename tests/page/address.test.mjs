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

test("the bare address is Learn, a name is read in either letter case, and one that is not known is a problem", () => {
  for (const [link, game, name, problems] of [
    ["", shakti, "learn", 0],
    ["#", shakti, "learn", 0],
    ["#n=7", shakti, "explore", 0],
    ["#Game=Dota&view=PLAY&side=Both", dota, "play", 0],
    ["#game=chess&view=edit&side=left", shakti, "explore", 3],
    ["#view=constructor", shakti, "explore", 1],
    ["#a=5&b=6", shakti, "explore", 1],
    ["#zoom=64&at=40.5,12&span=100,80", shakti, "explore", 0],
    ["#zoom=65&at=40&span=0,80", shakti, "explore", 3],
    ["#zoom=big&at=-1,2&span=1.5,2", shakti, "explore", 3],
    ["#view=learn&filled=1-3,7/2&pattern=1&hint=0", shakti, "learn", 0],
    ["#filled=all&hint=true&zom=4", shakti, "explore", 3],
    ["#%&=&&", shakti, "explore", 0],
  ]) {
    const read = readLink(link);
    assert.deepEqual([read.game, read.name, read.problems.length], [game, name, problems], link);
  }
  assert.deepEqual(textsOfCase(dota, readLink("#game=dota&A=5&B=6").keys, []), ["5", "6"]);
});

test("a value keeps its spelling, and one that is left out is the example's", () => {
  assert.deepEqual(textsOfCase(dota, readLink("#a=1e9+7&b=2%5E64-1").keys, []), ["1e9+7", "2^64-1"]);
  assert.deepEqual(textsOfCase(dota, readLink("#b=").keys, [10n, 9n]), ["10", ""]);
});
