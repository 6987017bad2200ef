import assert from "node:assert/strict";
import { test } from "node:test";
import { games, startMatch } from "../../pkg/index.js";
import { opponentMove } from "../../www/play/opponent.js";
import { firstWins, pi } from "../support.mjs";
import { button, field, holds, inSight, keysOf, open, PHONE, press, says } from "./browser.mjs";

const position = (page) => page.locator(".bars .value").allTextContents();
const moveCount = (page) => page.getByRole("listitem").count();

test("following the hint wins every game from its winning side", async (t) => {
  for (const { id } of games) {
    const page = await open(t, `game=${id}&view=play&hint=1`);
    const winning = page.getByRole("button", { name: /winning$/ });
    while ((await winning.count()) > 0) await winning.last().click();
    await says(page, "You win");
  }
});

test("an illegal move says why and goes with Start again, and Undo, Back and links keep the moves", async (t) => {
  const page = await open(t, "game=shakti&view=play&n=60");
  await field(page, "Your move").fill("7");
  await press(page, "Play move");
  await page.getByText("7 does not divide 60").waitFor();
  await press(page, "Start again");
  await holds(page, "Your move", "");
  assert.equal(await page.getByText("7 does not divide 60").count(), 0);
  await press(page, "2");
  assert.ok(page.url().endsWith("n=60&moves=2,29"));
  await page.reload();
  await says(page, "Kilwish took 29");
  await press(page, "Undo");
  await page.getByText("No moves yet.").waitFor();
  await page.goBack();
  await says(page, "Kilwish took 29");
});

test("a start or a link that cannot be played says so", async (t) => {
  const page = await open(t, "game=chef-divyam&view=play&x=3&y=1&moves=1e0,x");
  await page.getByText("The link's move 2 was left out").waitFor();
  await field(page, "X").fill("21");
  await page.getByText(/X.* 20/).waitFor();
  await field(page, "X").fill("20");
  await page.getByText("2,432,902,008,176,640,000").first().waitFor();
});

test("the position is drawn: hit points, or the board beside the nearest lost position", async (t) => {
  assert.deepEqual(await position(await open(t, "game=dota&view=play&a=16&b=28&moves=11,13")), ["3", "17"]);
  const page = await open(t, "game=chef-divyam&view=play&x=5&y=1&side=first");
  assert.deepEqual(await position(page), ["120", "114"]);
  await page.getByLabel("Hint").check();
  assert.deepEqual(await position(page), ["120", "120"]);
});

test("the move that lost is kept back until the end, and is then named beside the result", async (t) => {
  const long = await open(t, `game=shakti&view=play&n=200&moves=1,1,2${",1".repeat(193)}`);
  await says(long, "Your turn");
  assert.equal(await long.getByText(/threw away|Go back/).count(), 0);
  await press(long, "1");
  await says(long, "Kilwish wins");
  await says(long, "Move 3 threw away the win");
  await says(long, startMatch("shakti", 200).play(1).play(1).reason);
  await inSight(button(long, "Go back to move 3"));
  await press(long, "Go back to move 3");
  assert.equal(keysOf(long).moves, "1,1");
});

test("a double click, or a second Enter, makes one move", async (t) => {
  const page = await open(t, "game=dota&view=play");
  await button(page, "11").dblclick();
  assert.equal(await moveCount(page), 2);
  for (const finish of [
    (move) => move.dblclick(),
    (move) => move.press("Enter").then(() => move.page().keyboard.press("Enter")),
  ]) {
    const last = await open(t, "game=shakti&view=play&n=2");
    await finish(button(last, "1"));
    await says(last, "You win");
    assert.equal(await moveCount(last), 1);
  }
  const keys = await open(t, "game=shakti&view=play&n=60");
  await button(keys, "1").press("Enter");
  await keys.keyboard.press("Enter");
  assert.equal(await moveCount(keys), 2);
  await keys.keyboard.press("Tab");
  await keys.keyboard.press("Enter");
  assert.equal(await moveCount(keys), 4);
});

test("on a phone, the board and the reply are in sight after a move and after Back", async (t) => {
  const page = await open(t, "game=dota&view=play&a=2^64-1&b=2^64-1", PHONE);
  for (const act of [() => page.locator(".moves button").nth(-2).tap(), () => page.goBack()]) {
    await act();
    await inSight(page.getByRole("status"));
    await inSight(page.locator(".bars"));
  }
});

test("New game deals a start that the user's side can win", async (t) => {
  for (const { id, fields } of games) {
    for (const side of ["first", "second"]) {
      const page = await open(t, `game=${id}&view=play&side=${side}`);
      for (let i = 0; i < 3; i++) {
        const before = page.url();
        await press(page, "New game");
        await page.waitForURL((url) => url.href !== before);
        const values = fields.map(({ name }) => Number(keysOf(page)[name.toLowerCase()]));
        assert.equal(firstWins[id](...values), side === "first", page.url());
      }
      await page.close();
    }
  }
});

test("two people take turns, and Undo takes back one move", async (t) => {
  const page = await open(t, "game=shakti&view=play&n=4");
  await page.getByLabel("Two people").check();
  await press(page, "1");
  await says(page, "Kilwish's turn");
  await page.reload();
  await press(page, "1");
  await press(page, "1");
  await says(page, "Shaktiman wins");
  await press(page, "Undo");
  assert.deepEqual([keysOf(page).side, keysOf(page).moves], ["both", "1,1"]);
});

test("against a losing Chef, the whole board is no legal move", async (t) => {
  const page = await open(t, "game=chef-divyam&view=play&x=11&y=3&side=second");
  const [board] = await position(page);
  await field(page, "Your move").fill(board);
  await press(page, "Play move");
  await page.locator(".message").getByText("distinct prime").waitFor();
  assert.equal(await moveCount(page), 1);
});

test("a losing Chef leaves a board that cannot be taken whole, wherever a move allows that", () => {
  const canBeTaken = (match) => match.play(match.bestMove()).winner !== null;
  let resisted = 0;
  for (let x = 3; x <= 20; x++) {
    for (let y = 1; y < pi[x]; y++) {
      const match = startMatch("chef-divyam", x, y);
      if (!canBeTaken(match.play(opponentMove(match)))) resisted++;
      else
        assert.ok(x < 8 && match.moves(6000).every(({ move }) => canBeTaken(match.play(move))), `X = ${x}, Y = ${y}`);
    }
  }
  assert.equal(resisted, 71);
});

test("a second person can join a game and leave it", async (t) => {
  const page = await open(t, "game=dota&view=play&a=100&b=120&moves=2,3");
  for (const name of ["Two people", "God Li"]) {
    await page.getByRole("radio", { name }).check();
    assert.equal(keysOf(page).moves, "2,3");
  }
});
