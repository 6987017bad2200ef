// A double click is one click. Its second half would do the same thing again, or press whatever has come under the
// pointer. Only a control marked `data-repeats`, such as a step of zoom, takes both.

const DOUBLE_CLICK_MS = 450;
const NEAR_PX = 8;

/** @typedef {Pick<MouseEvent, "detail" | "timeStamp" | "clientX" | "clientY">} Click */

/**
 * Safari does not count taps in `detail`, so their time and place are compared too. In a long run of clicks, one is
 * taken whenever a double click's time has passed.
 * @type {(click: Click, lastTaken: Click, isTap: boolean) => boolean}
 */
export const isRepeat = ({ detail, timeStamp, clientX, clientY }, lastTaken, isTap) => {
  const isSoon = timeStamp - lastTaken.timeStamp < DOUBLE_CLICK_MS;
  const isNear = Math.hypot(clientX - lastTaken.clientX, clientY - lastTaken.clientY) < NEAR_PX;
  return detail === 2 || (isSoon && (detail > 2 || (isTap && isNear)));
};

export function guardDoubleClicks() {
  /** @type {PointerEvent | undefined} */
  let press;
  /** @type {{ click: Click, repeater: Element | null } | undefined} */
  let taken;
  /** @param {MouseEvent} click */
  const guard = (click) => {
    // A click that a key, a label or a script makes has no press of its own.
    if (!press || click.detail === 0) return;
    const isTap = press.pointerType === "touch";
    press = undefined;
    const repeater = /** @type {Element} */ (click.target).closest("[data-repeats]");
    if (taken && isRepeat(click, taken.click, isTap) && !(repeater && repeater === taken.repeater)) {
      click.preventDefault();
      click.stopPropagation();
    } else taken = { click, repeater };
  };
  /** @param {PointerEvent} event */
  const note = (event) => {
    press = event;
  };
  addEventListener("pointerdown", note, { capture: true });
  addEventListener("click", guard, { capture: true });
}
