import assert from "node:assert/strict";
import { test } from "node:test";
import { games, startMatch } from "../../pkg/index.js";
import { SLOW } from "../slow.mjs";
import { becomes, button, field, follow, holds, inSight, keysOf, open, PHONE, press, says } from "./browser.mjs";
import { linked, nextFrame, visit } from "./views.mjs";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const CHEF_LEFT_112 = "game=chef-divyam&x=5&y=1&side=second&moves=8";

const position = (page) => page.locator(".bars .value").allTextContents();
const moveCount = (page) => page.getByRole("listitem").count();
const moveButtons = (page) => page.locator(".moves button");

test("following the hint wins every game from its winning side", SLOW, async (t) => {
  const page = await open(t, "view=play");
  for (const { id } of games) {
    await visit(page, `game=${id}&view=play&hint=1`);
    const winning = page.getByRole("button", { name: /winning$/ });
    while ((await winning.count()) > 0) await winning.last().click();
    await says(page, "You win");
  }
});

test("an illegal move says why and goes with Start again, and Undo, Back and links keep the moves", async (t) => {
  const page = await open(t, "game=shakti&view=play&n=60");
  await press(page, "Play move");
  await page.locator("[aria-invalid=true]").waitFor();
  await field(page, "Your move").fill("7");
  await press(page, "Play move");
  await page.getByText("7 does not divide 60").waitFor();
  await press(page, "Start again");
  await holds(page, "Your move", "");
  assert.equal(await page.getByText("7 does not divide 60").count(), 0);
  await press(page, "2");
  await page.waitForURL(/n=60&moves=2,29$/);
  await page.reload();
  await says(page, "Kilwish took 29");
  await press(page, "Undo");
  await page.getByText("No moves yet.").waitFor();
  await page.goBack();
  await says(page, "Kilwish took 29");
});

test("a start, a link or a move that cannot be played says so", async (t) => {
  const page = await open(t, "game=chef-divyam&view=play&x=3&y=1&moves=1e0,x");
  await page.getByText("The link's move 2 was left out").waitFor();
  await field(page, "X").fill("21");
  await page.getByText(/X.* 20/).waitFor();
  await field(page, "X").fill("20");
  await page.getByText("2,432,902,008,176,640,000").first().waitFor();

  await visit(page, "game=chef-divyam&view=play&x=11&y=3&side=second");
  const [board] = await position(page);
  await field(page, "Your move").fill(board);
  await press(page, "Play move");
  await page.locator(".message").getByText("distinct prime").waitFor();
  await field(page, "Your move").fill("420");
  await page.keyboard.press("Enter");
  await page.locator(".message").getByText("2² × 3").waitFor();
  assert.equal(await moveCount(page), 1);
});

test("the picture shows progress, and only a hint shows the nearest lost position", async (t) => {
  const page = await open(t, "game=dota&view=play&a=16&b=28&moves=11,13");
  assert.deepEqual(await position(page), ["3", "17"]);
  for (const [fragment, board, lost, share] of [
    ["game=shakti&n=60&moves=20,10", "30", "29", 50],
    ["game=chef-divyam&x=5&y=1&moves=64,31", "25", "24", 21],
  ]) {
    await visit(page, `${fragment}&view=play`);
    assert.deepEqual(await position(page), [board]);
    assert.doesNotMatch(await page.locator(".game").ariaSnapshot(), /lost|winning|losing|can win|threw/);
    const filled = (bar) => Math.round((100 * bar.firstElementChild.offsetWidth) / bar.offsetWidth);
    await becomes(() => page.locator(".bar").evaluate(filled), share);
    await page.getByLabel("Hint").check();
    assert.deepEqual(await position(page), [board, lost]);
    await page.getByRole("term").getByText("lost position", { exact: true }).waitFor();
  }
});

test("every legal move has a button, or the page says that there are more", async (t) => {
  const page = await open(t, "view=play");
  for (const [fragment, count, notes] of [
    [CHEF_LEFT_112, 40, 0],
    ["game=dota&a=50&b=100", 26, 0],
    ["game=dota&a=50&b=1000", 60, 1],
    ["game=shakti&n=720720", 60, 1],
  ]) {
    await visit(page, `${fragment}&view=play`);
    const more = page.getByText("There are more legal moves");
    assert.deepEqual([await moveButtons(page).count(), await more.count()], [count, notes], fragment);
  }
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
  await linked(long, { moves: "1,1" });
});

test("a double click, or a second Enter, is one step", async (t) => {
  const page = await open(t, "game=shakti&view=play&n=60&side=both&moves=1,1,1");
  await button(page, "1").dblclick();
  assert.equal(await moveCount(page), 4);
  await button(page, "Undo").dblclick();
  assert.equal(await moveCount(page), 3);
  await button(page, "New game").dblclick();
  await page.goBack();
  await becomes(() => moveCount(page), 3);

  for (const finish of [
    (move) => move.dblclick(),
    (move) => move.press("Enter").then(() => page.keyboard.press("Enter")),
  ]) {
    await visit(page, "game=shakti&view=play&n=2");
    await finish(button(page, "1"));
    await says(page, "You win");
    assert.equal(await moveCount(page), 1);
  }
  await visit(page, "game=shakti&view=play&n=60");
  await button(page, "1").press("Enter");
  await page.keyboard.press("Enter");
  assert.equal(await moveCount(page), 2);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.equal(await moveCount(page), 4);
});

test("on a phone, the reply and a warning are in sight, after a move and after Back", SLOW, async (t) => {
  const page = await open(t, "game=dota&view=play&a=2^64-1&b=2^64-1", SMALL_PHONE);
  for (const act of [() => moveButtons(page).nth(-2).tap(), () => page.goBack()]) {
    await act();
    await nextFrame(page);
    await inSight(page.getByRole("status"));
    await inSight(page.locator(".bars"));
  }
  for (const move of ["109", "1", "79"]) {
    await visit(page, `${CHEF_LEFT_112}&view=play&hint=1`);
    await press(page, `${move}, losing`);
    await nextFrame(page);
    await inSight(page.getByRole("status").getByText("Move 2 threw away the win"));
  }
  const [board, moves] = await Promise.all([".board", ".moves"].map((name) => page.locator(name).boundingBox()));
  assert.ok(moves.y >= board.y + board.height - 1, "the next moves are not under the board");
});

test("the buttons stay put through an illegal move, a legal one and a slip", SLOW, async (t) => {
  const page = await open(t, "view=play", PHONE);
  const controls = [button(page, "Undo"), button(page, "Play move"), moveButtons(page).first()];
  const places = () => Promise.all(controls.map(async (control) => (await control.boundingBox()).y));
  for (const width of [360, 900]) {
    await page.setViewportSize({ width, height: 740 });
    for (const [fragment, illegal, legal] of [
      [CHEF_LEFT_112, "30", "64"],
      [`${CHEF_LEFT_112}&hint=1`, "30", "1"],
      ["game=shakti&n=2^64-2", "2^64-3", "2^63-1"],
    ]) {
      await visit(page, `${fragment}&view=play`);
      await button(page, "Play move").evaluate((element) => element.scrollIntoView({ block: "center" }));
      const before = await places();
      for (const move of [illegal, legal]) {
        await field(page, "Your move").fill(move);
        await page.keyboard.press("Enter");
        await nextFrame(page);
        assert.deepEqual(await places(), before, `${move} in ${fragment} at ${width} px`);
      }
      await says(page, "You took");
    }
  }
  await visit(page, "game=dota&view=play&side=both&moves=2");
  const [commands, headline] = await Promise.all(
    [".commands", ".headline"].map((name) => page.locator(name).boundingBox()),
  );
  assert.ok(commands.y + commands.height <= headline.y, "nothing covers the headline");
});

test("New game suggests Divyam to a Chef, who can only win at once", async (t) => {
  const page = await open(t, "game=chef-divyam&view=play&side=first");
  await press(page, "New game");
  await press(page, "Play as Divyam");
  await says(page, "You are Divyam");
  assert.equal(await button(page, "Play as Divyam").count(), 0);
  await page.getByLabel("Hint").check();
  await says(page, "You can win from here");
});

test("two people take turns, and Undo takes back one move", async (t) => {
  const page = await open(t, "game=shakti&view=play&n=4");
  await page.getByLabel("Two people").check();
  await press(page, "1");
  await says(page, "Kilwish's turn");
  await linked(page, { moves: "1" });
  await page.reload();
  await press(page, "1");
  await press(page, "1");
  await says(page, "Shaktiman wins");
  await press(page, "Undo");
  await linked(page, { side: "both", moves: "1,1" });
});

test(
  "a game goes on through a change of players or a slip in its start, and Undo brings back one that ended",
  SLOW,
  async (t) => {
    const page = await open(t, "game=shakti&view=play&n=60&moves=1,1");
    const goesOn = (side) => linked(page, { n: "60", moves: "1,1", side });
    await page.getByRole("radio", { name: "Shaktiman" }).press("ArrowRight");
    await linked(page, { side: "second", moves: "1,1,29" });
    await page.keyboard.press("ArrowRight");
    await goesOn("both");
    await page.getByRole("radio", { name: "Shaktiman" }).check();
    await goesOn();
    for (const between of [[], ["Enter"]]) {
      for (const key of ["End", "1", ...between]) await field(page, "N").press(key);
      await linked(page, { n: "601", moves: undefined });
      await field(page, "N").press("Backspace");
      await goesOn();
    }
    for (const end of [
      () => field(page, "N").fill("7"),
      () => press(page, "New game"),
      () => press(page, "Start again"),
    ]) {
      await end();
      await linked(page, { moves: undefined });
      await press(page, "Undo");
      await goesOn();
      await holds(page, "N", "60");
    }
  },
);

test("a game outlasts a reload in another view, and a link that ends it leaves an Undo", SLOW, async (t) => {
  const page = await open(t, "game=shakti&view=play&n=12&moves=1,1");
  const goesOn = () => linked(page, { view: "play", n: "12", moves: "1,1" });
  const reloadIn = async (view) => {
    await follow(page, view);
    await linked(page, { view: view.toLowerCase() });
    await page.reload();
  };
  await reloadIn("Learn");
  await press(page, "Show the pattern");
  await follow(page, "a game in Play");
  await goesOn();
  await reloadIn("Explore");
  await follow(page, "Play this case");
  await linked(page, { n: "60", moves: undefined });
  await reloadIn("Learn");
  await follow(page, /^Play/);
  await press(page, "Undo");
  await goesOn();
});

test("Back leaves the hints as they are, and the closing words hold after a change of side", SLOW, async (t) => {
  const page = await open(t, "game=shakti&view=play&n=6&hint=1");
  await press(page, "3, winning");
  await page.getByLabel("Hint").uncheck();
  await page.goBack();
  await linked(page, { moves: undefined, hint: undefined });
  await visit(page, "game=shakti&view=play&n=6&moves=3,1");
  await page.getByRole("radio", { name: "Kilwish" }).check();
  await says(page, "Shaktiman had a win from the start");
});

/** A click as the system makes it, whose count and time do not depend on how fast the test runs. */
async function clicker(page, locator) {
  const session = await page.context().newCDPSession(page);
  const { x, y, width, height } = await locator.boundingBox();
  const start = Date.now() / 1000;
  return async (clickCount, seconds) => {
    const place = { x: x + width / 2, y: y + height / 2, button: "left", timestamp: start + seconds };
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", { type, clickCount, ...place });
  };
}

test("unhurried clicks each count, though the system calls them double", async (t) => {
  const page = await open(t, `game=shakti&view=play&n=60&side=both&moves=1${",1".repeat(5)}`);
  const click = await clicker(page, button(page, "Undo"));
  for (let i = 0; i < 4; i++) await click(i + 1, 0.4 * i);
  assert.equal(await moveCount(page), 2);
});

test("after a move, no other kind of control is where its button was", async (t) => {
  const page = await open(t, "view=play", { ...PHONE, viewport: { width: 390, height: 720 } });
  for (const [fragment, move] of [
    ["game=chef-divyam", "67"],
    ["game=chef-divyam", "73"],
    ["game=chef-divyam&hint=1", "73, losing"],
    ["game=chef-divyam&hint=1", "71, winning"],
    ["game=dota&a=50&b=281", "277"],
    ["game=dota&a=2^64-1&b=2^64-1", "277"],
    ["game=shakti&n=4", "2"],
    ["game=shakti&n=2", "1"],
  ]) {
    await visit(page, `${fragment}&view=play`);
    await page.evaluate(() => scrollTo(0, 250));
    await button(page, move).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button(page, move).boundingBox();
    const point = [x + width / 2, y + height / 2];
    const before = await moveCount(page);
    await page.mouse.click(...point);
    await nextFrame(page);
    const under = await page.evaluate(
      (point) => document.elementFromPoint(...point).closest("a, label, input, button:not(.moves *)")?.outerHTML,
      point,
    );
    assert.deepEqual([under, (await moveCount(page)) > before], [undefined, true], `${move} in ${fragment}`);
  }
});

test("a double tap on a move is one move", async (t) => {
  const page = await open(t, "game=chef-divyam&view=play", { ...PHONE, viewport: { width: 390, height: 720 } });
  await page.evaluate(() => scrollTo(0, 250));
  const { x, y } = await button(page, "67").boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  await page.evaluate(() => addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1)));
  for (const [i, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [{ x: x + 20, y: y + 20 }] : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + 0.05 * i });
  }
  await page.waitForFunction(() => window.clicks === 2);
  assert.deepEqual([await moveCount(page), keysOf(page).side], [3, "second"]);
});

test("on a phone, a message covers nothing", async (t) => {
  const page = await open(t, "view=play", PHONE);
  for (const [fragment, name, text] of [
    ["game=chef-divyam&view=play&x=20&y=1&side=both", "Your move", "1229779565176982820"],
    ["game=chef-divyam&view=play", "Your move", "1229779565176982820"],
    ["game=shakti&view=play", "Your move", "a word, and no number at all"],
    ["game=chef-divyam&view=play", "X", "21"],
    ["game=dota&view=explore", "B", "10^16+10^7"],
  ]) {
    await visit(page, fragment);
    await field(page, name).fill(text);
    await page.keyboard.press("Enter");
    const covered = await page.locator(".message p").evaluate((message) => {
      const own = message.getBoundingClientRect();
      const overlaps = ({ left, right, top, bottom }) =>
        left < own.right && right > own.left && top < own.bottom - 1 && bottom > own.top + 1;
      const others = [...document.querySelectorAll("main :is(button, input, label, p, canvas)")];
      return others.filter((other) => other !== message && overlaps(other.getBoundingClientRect())).length;
    });
    assert.equal(covered, 0, `${text} in ${fragment}`);
  }
});
