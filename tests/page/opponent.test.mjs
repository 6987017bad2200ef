// Play's opponent, its deals and the moves that it offers, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { games, startMatch } from "../../pkg/index.js";
import { lookOf } from "../../www/games/index.js";
import { deal } from "../../www/play/deal.js";
import { offerOf } from "../../www/play/offer.js";
import { isWonInOneMove, opponentMove } from "../../www/play/opponent.js";
import { firstWins, isPrime, pi, random } from "../support.mjs";

test("the opponent wins every game that can be won, whatever is played against it", () => {
  const next = random(3);
  for (const { id, fields } of games) {
    for (let i = 0; i < 40; i++) {
      const values = fields.map((_, field) => 2 + next(id === "chef-divyam" ? [7, 2][field] : 200));
      const side = firstWins[id](...values) ? "first" : "second";
      let match = startMatch(id, ...values);
      while (!match.winner) {
        const moves = match.moves();
        match = match.play(match.turn === side ? opponentMove(match) : moves[next(moves.length)].move);
      }
      assert.equal(match.winner, side, `${id} ${values}`);
    }
  }
});

test("a losing Chef leaves a board that cannot be taken whole, wherever a move allows that", () => {
  let resisted = 0;
  for (let x = 3; x <= 20; x++) {
    for (let y = 1; y < pi[x]; y++) {
      const match = startMatch("chef-divyam", x, y);
      if (!isWonInOneMove(match.play(opponentMove(match)))) resisted++;
      else assert.ok(x < 8 && match.moves(6000).every(({ move }) => isWonInOneMove(match.play(move))), `${x} ${y}`);
    }
  }
  assert.equal(resisted, 71);
});

test("a Divyam who only takes the remainder wins within 20 turns", () => {
  for (const x of [7, 14, 17, 20]) {
    for (let y = 1; y < pi[x]; y++) {
      let match = startMatch("chef-divyam", x, y);
      for (let turns = 0; !match.winner; turns++) {
        assert.ok(turns < 20, `${x} ${y}`);
        match = match.play(opponentMove(match));
        match = match.play(match.position[0] - match.nearestLost);
      }
    }
  }
});

test("a deal is new, can be won, and takes thought, or else names the side for which one does", () => {
  const next = random(7);
  for (const game of games) {
    for (const side of ["first", "second", "both"]) {
      let values = [];
      for (let i = 0; i < 8; i++) {
        const dealt = deal({ game, side, values }, () => next(1000) / 1000);
        assert.notDeepEqual(dealt.values, values);
        values = dealt.values;
        const isFirst = firstWins[game.id](...values.map(Number));
        const start = startMatch(game.id, ...values);
        const match = isFirst ? start : start.play(opponentMove(start));
        const isChef = game.id === "chef-divyam" && side === "first";
        assert.notEqual(side, isFirst ? "second" : "first");
        assert.deepEqual([isWonInOneMove(match), dealt.betterSide], isChef ? [true, "second"] : [false, undefined]);
        assert.ok(match.moves().some(({ wins }) => !wins));
      }
    }
  }
});

test("in every game that can be dealt, the smallest winning button wins within 15 turns", () => {
  const between = ([low, high]) => Array.from({ length: high - low + 1 }, (_, i) => low + i);
  for (const game of games) {
    const [xs, ys] = lookOf(game).deals.map(between);
    for (const values of xs.flatMap((x) => ys?.filter((y) => y < 9 || y > 55).map((y) => [x, y]) ?? [[x]])) {
      let match = startMatch(game.id, ...values);
      for (let plies = 0; !match.winner; plies++) {
        assert.ok(plies < 30, `${game.id} ${values}`);
        const winning = offerOf(match, false).moves.find(({ wins }) => wins);
        match = match.play(match.turn === match.favourite ? winning.move : opponentMove(match));
      }
    }
  }
});

test("up to 60 moves are all offered, and of more, only a hint brings in the best", () => {
  for (const total of [1, 100, 277, 280, 281, 700, 100_000]) {
    const match = startMatch("dota", 50, total);
    const legal = Array.from({ length: total }, (_, i) => i + 1).filter((move) => move === 1 || isPrime(move));
    const [plain, hinted] = [false, true].map((isHinted) => offerOf(match, isHinted));
    assert.deepEqual(
      plain.moves.map(({ move }) => Number(move)),
      legal.slice(0, 60),
    );
    assert.deepEqual([plain.hasMore, hinted.hasMore], [legal.length > 60, legal.length > 60]);
    assert.ok(hinted.moves.some(({ move }) => move === match.bestMove()));
  }
});

test("a losing opponent makes the move that leaves the smallest share of winning replies", () => {
  // From 15, it can leave 14, 12 or 10. Odd divisors win: 2 of 3, 2 of 5 and 2 of 3.
  assert.equal(opponentMove(startMatch("shakti", 15)), 3n);
  assert.equal(opponentMove(startMatch("shakti", 9)), 1n);
});
