// Which clicks count as the rest of a double click, with no browser and no clock.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isRepeat } from "../../www/parts/clicks.js";

const click = (detail, timeStamp, clientX = 0) => ({ detail, timeStamp, clientX, clientY: 0 });

test("a repeat is a mouse's second click, or a tap soon after another and near it", () => {
  for (const [next, isTap, expected] of [
    [click(2, 100), false, true],
    [click(2, 400), false, false],
    [click(1, 100), false, false],
    [click(3, 200), false, true],
    [click(3, 380), false, false],
    [click(0, 100), true, false],
    [click(1, 100, 5), true, true],
    [click(1, 100, 40), true, false],
    [click(1, 380), true, false],
  ])
    assert.equal(isRepeat(next, click(1, 0), isTap), expected, JSON.stringify([next, isTap]));
});
