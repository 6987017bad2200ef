// Learn's facts against a plain search of each game, and its state, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { games, startMatch } from "../../pkg/index.js";
import { LESSONS } from "../../www/games/lessons/index.js";
import { endsOf, keysOf, numbersOf, open, positionOf, withChoice, withGuess, workOf } from "../../www/learn/state.js";
import { hits, isPrime } from "../support.mjs";

const upTo = (length) => Array.from({ length }, (_, i) => i + 1);
const primesIn = (n) => upTo(n).filter((d) => n % d === 0 && isPrime(d)).length;
const numbersIn = (words) => words.match(/\d+/g).map(Number);

const [[divisors], [totals], [oneFactor, twoFactors]] = games.map(({ id }) => LESSONS[id].lines);

test("won and lost are what a search finds, and each reason is a proof", () => {
  for (const [line, last, isLegal, period, lostAt] of [
    [divisors, 30, (move, n) => move < n && n % move === 0, 2, 1],
    [oneFactor, 30, (move) => primesIn(move) <= 1, 6, 0],
    [twoFactors, 60, (move) => primesIn(move) <= 2, 30, 0],
  ]) {
    const isWon = [false];
    assert.equal(line.last, last);
    for (const n of numbersOf(line)) {
      const legal = upTo(n).filter((move) => isLegal(move, n));
      isWon[n] = legal.some((move) => !isWon[n - move]);
      const { answer, moves, reason } = positionOf(line, n);
      assert.equal(answer.label, isWon[n] ? "Won" : "Lost");
      assert.equal(isWon[n], n % period !== lostAt);
      assert.deepEqual(
        moves.map(({ move, to }) => [move, to]),
        legal.map((move) => [move, n - move]),
      );
      const [from, ...rest] = numbersIn(reason(line.answers.find((other) => other !== answer)));
      assert.equal(from, n);
      if (isWon[n]) assert.ok(legal.includes(rest[0]) && rest[1] === n - rest[0] && !isWon[rest[1]]);
      else
        assert.deepEqual(
          rest,
          legal.map((move) => n - move),
        );
    }
  }
});

test("a total has its fewest hits, with a sum against more and a reason against fewer", () => {
  for (const total of numbersOf(totals)) {
    const { answer, reason } = positionOf(totals, total);
    assert.equal(answer.mark, `${hits(total)}`);
    if (hits(total) > 1) assert.match(reason(totals.answers[0]), /neither 1 nor a prime/);
    if (hits(total) !== 2) continue;
    const [whole, ...parts] = numbersIn(reason(totals.answers[2]));
    assert.ok(whole === total && parts.length === 2 && parts[0] + parts[1] === total && parts.every(isPrime));
  }
  assert.match(positionOf(totals, 27).reason(totals.answers[1]), /26, 25, 24, 22, 20, 16, 14, 10, 8, 4\. None/);
});

test("each tiny game is legal and complete, and its refused move is refused", () => {
  for (const { id } of games) {
    const { values, refused, moves } = LESSONS[id].example;
    const start = startMatch(id, ...values);
    assert.throws(() => start.play(refused), RangeError);
    assert.equal(moves.reduce((match, move) => match.play(move), start).winner, start.favourite);
  }
});

test("only a right answer fills a position in, and the next blank is then chosen", () => {
  const [won, lost] = divisors.answers;
  const work = withChoice(workOf(divisors, [2, 30]), 29);
  const [wrong, right] = [withGuess(work, won), withGuess(work, lost)];
  assert.deepEqual([wrong.filled, wrong.chosen, wrong.tried.isRight], [[2, 30], 29, false]);
  assert.deepEqual([right.filled, right.chosen, right.tried.isRight], [[2, 29, 30], 1, true]);
  assert.deepEqual([withGuess(right, lost).chosen, withChoice(right, 99).chosen], [3, 30]);
});

test("where the moves lead gives away no position that is blank", () => {
  assert.deepEqual(endsOf(withChoice(workOf(oneFactor, [1, 2]), 7)), [
    { label: "Lost", ends: [0] },
    { label: "Won", ends: [2] },
    { label: "Still blank", ends: [3, 4, 5, 6] },
  ]);
});

test("the link holds what is filled in, and passes over what it cannot use", () => {
  for (const [filled, written = filled] of [
    ["1-12,15,29-30/7,31-60"],
    ["/3"],
    ["3,2,2,x,9-5,25-1e99/", "2-3,25-30"],
    [undefined, ""],
  ])
    assert.deepEqual(keysOf(open(games[2], { filled, pattern: "1" }).state), { filled: written, pattern: "1" });
});
