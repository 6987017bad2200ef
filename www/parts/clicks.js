// After a click, something else may be under the pointer. The second half of a double click must not reach it.

export const DOUBLE_CLICK_MS = 450;
const NEAR_PX = 8;

/** @type {MouseEvent[]} */
let lastTwo = [];

addEventListener(
  "click",
  (event) => {
    lastTwo = [event, lastTwo[0]];
  },
  { capture: true },
);

/**
 * Safari does not count taps in `detail`, so their time and place are compared too.
 * @type {(event: MouseEvent) => boolean}
 */
export const isSecondClick = (event) => {
  const before = lastTwo[1];
  if (event.detail !== 1 || !before) return event.detail > 1;
  const distance = Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY);
  const isTap = "pointerType" in event ? event.pointerType === "touch" : navigator.maxTouchPoints > 0;
  return isTap && event.timeStamp - before.timeStamp < DOUBLE_CLICK_MS && distance < NEAR_PX;
};

/** @type {(action: () => unknown) => (event: MouseEvent) => unknown} */
export const onFirstClick = (action) => (event) => isSecondClick(event) || action();
