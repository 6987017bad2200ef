// A redraw must not take the user's place: the focus, or the control under the finger.

/**
 * From a press or a key until the user turns to something else. The focus would not do: it stays long after that,
 * and Safari gives none to a button.
 * @type {Element | null}
 */
let controlInUse = null;

/** @param {Event} event */
const take = ({ target }) => {
  controlInUse = target instanceof Element ? target.closest("button, input, select, label, canvas") : null;
};

/** @param {Event} event */
const release = ({ type, target }) => {
  if (type !== "pointermove" || !controlInUse?.contains(/** @type {Node} */ (target))) controlInUse = null;
};

for (const type of ["pointerdown", "keydown"]) addEventListener(type, take, { capture: true });
for (const type of ["pointermove", "wheel", "popstate"]) addEventListener(type, release);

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

/**
 * If what is above the control in use changes height, the page scrolls by as much.
 * @param {() => void} draw
 */
export function steadily(draw) {
  const before = controlInUse?.getClientRects()[0];
  keepingFocus(draw);
  const after = before && before.bottom > 0 && before.top < innerHeight && controlInUse?.getClientRects()[0];
  if (after && after.top !== before.top) scrollBy(0, Math.round(after.top - before.top));
}
