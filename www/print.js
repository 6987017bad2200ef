// Whether the page is being printed. A view may then draw something else, and the colours are the light theme's.
import { redraw } from "./store.js";

const paper = matchMedia("print");
const { classList } = document.documentElement;

export const isPrinting = () => paper.matches || classList.contains("printing");

/** @param {boolean} isOn */
function setPrinting(isOn) {
  classList.toggle("printing", isOn);
  redraw();
}

addEventListener("beforeprint", () => setPrinting(true));
addEventListener("afterprint", () => setPrinting(paper.matches));
paper.addEventListener("change", () => setPrinting(paper.matches));
