// A redraw must not take the user's place: the focus, the scroll position, or the control under the finger.

/**
 * From a press or a key until the user turns to something else. The focus would not do: it stays long after that,
 * and Safari gives none to a button.
 * @type {Element | null}
 */
let controlInUse = null;

/** A page scrolls by whole pixels. What is left over goes into the next correction, so that a run does not drift. */
let leftOver = 0;

/** @param {Event} event */
const take = ({ target }) => {
  leftOver = 0;
  controlInUse = target instanceof Element ? target.closest("button, input, label") : null;
};

const release = () => {
  controlInUse = null;
};

const EARLY = { capture: true, passive: true };
addEventListener("pointerdown", take, EARLY);
addEventListener("keydown", take, EARLY);
addEventListener(
  "pointermove",
  ({ target }) => controlInUse?.contains(/** @type {Node} */ (target)) || release(),
  EARLY,
);
addEventListener("wheel", release, EARLY);
addEventListener("popstate", release, EARLY);

/**
 * If drawing removes or disables what has the focus, the nearest region around it takes over.
 * @param {() => void} draw
 */
function keepingFocus(draw) {
  const holders = [];
  for (let element = document.activeElement; element; element = element.parentElement) holders.push(element);
  draw();
  if (holders[0] === document.body || !document.activeElement?.matches("body, :disabled")) return;
  const heir = holders.find((element) => element.isConnected && element.matches("[tabindex]"));
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** Where the control in use is in the window, if it is shown. */
const placeOfControl = () => controlInUse?.getClientRects()[0];

/**
 * If the page became shorter than where it is scrolled to, everything would slide under the pointer.
 * @param {number} top
 */
function keepRoomToScrollTo(top) {
  document.body.style.minHeight = `${top + document.documentElement.clientHeight}px`;
}

/**
 * If what is above the control in use changes height, the page scrolls by as much.
 * @param {() => void} draw
 */
export function steadily(draw) {
  keepRoomToScrollTo(scrollY);
  const before = placeOfControl();
  keepingFocus(draw);
  const after = before && before.bottom > 0 && before.top < innerHeight && placeOfControl();
  if (!after || after.top === before.top) return;
  const exact = scrollY + after.top - before.top + leftOver;
  const top = Math.round(exact);
  leftOver = exact - top;
  keepRoomToScrollTo(top);
  scrollTo({ top });
}
