// A page that the browser translates says, after any change, what one that it does not translate says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { becomes, field, follow, open, press, settled } from "./browser.mjs";
import { canvas, onPlot } from "./table.mjs";

/**
 * As Chrome does: each text gives way to a `font` element, and the first of a run takes the words of the rest.
 * The comments among them go too, since no translator promises to keep those.
 */
function translate() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (texts.nextNode()) nodes.push(texts.currentNode);
  const isNew = ({ data, parentElement }) => data.trim() && parentElement.translate && !parentElement.closest("font");
  for (const node of nodes.filter(isNew)) {
    const font = Object.assign(document.createElement("font"), { textContent: node.data });
    const before = node.previousElementSibling;
    for (const other of [...node.parentNode.childNodes]) if (other instanceof Comment) other.remove();
    node.replaceWith(font);
    if (before?.matches("font") && before.nextElementSibling === font) before.append(font.firstChild);
  }
}

/** The stand-in for translation reorders the words of an element, so only its characters are compared. */
const wordsOf = async (page) =>
  (await page.locator("main").innerText())
    .replace(/[\d,]+ ms/g, "")
    .split("\n")
    .map((line) => [...line.replace(/\s/g, "")].sort().join(""));

const differences = (a, b) => [...a.filter((line) => !b.includes(line)), ...b.filter((line) => !a.includes(line))];

const fill = (name, text) => (page) => field(page, name).fill(text);
const push = (name) => (page) => press(page, name);
const unfold = (words) => (page) => page.getByText(words).click();
const go = (name) => (page) => follow(page, name);

const VISITS = {
  explore: [
    unfold("the table as text"),
    fill("N", "7001"),
    fill("N", "x"),
    fill("N", "0"),
    (page) => canvas(page).click(onPlot(10, 10)),
    (page) => canvas(page).hover(onPlot(90, 10)),
    push("Whole range"),
    go("Chef and Divyam"),
    push("factorial"),
    push("distinct prime factors"),
    fill("X", "5000"),
  ],
  play: [
    push("2"),
    (page) => page.getByLabel("Hint").check(),
    push("1, losing"),
    fill("N", "9"),
    go("Chef and Divyam"),
    fill("Y", "2"),
  ],
  batch: [
    unfold("Case by case"),
    push("Random"),
    fill("Your output", "Sorry Shaktiman\n".repeat(100)),
    unfold(/wrong cases$/),
    fill("Your output", "Thankyou Shaktiman\n".repeat(100)),
    push("Next"),
    fill("Cases", "x"),
    fill("Judge input", "1\nx"),
    go("God Li"),
  ],
  learn: [push("Lost"), push("Lost"), push("Won"), push("Show the pattern"), go("God Li")],
};

for (const [view, acts] of Object.entries(VISITS))
  test(`translated, ${view} shows no old words, and keeps the translation of the rest`, async (t) => {
    const pages = [await open(t, `view=${view}`), await open(t, `view=${view}`)];
    for (const [i, act] of acts.entries()) {
      await pages[0].evaluate(translate);
      for (const page of pages) await act(page).then(() => settled(page));
      await becomes(async () => differences(...(await Promise.all(pages.map(wordsOf)))), []);
      if (i === 0) assert.equal(await pages[0].locator("h1 font").count(), 1);
    }
  });
