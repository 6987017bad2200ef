// A double click on a move, on Undo or on a new game is one press. Its second half would act on the next position.

/** Presses that are meant come further apart than this. */
const DOUBLE_TAP_MS = 300;
const NEAR_PX = 8;

/** @typedef {Pick<MouseEvent, "detail" | "timeStamp" | "clientX" | "clientY">} Click */

/** @type {Click | undefined} */
let lastPress;
let isTouch = false;

/**
 * Safari does not count taps in `detail`, so their places are compared too.
 * @type {(click: Click, last: Click | undefined, isTap: boolean) => boolean}
 */
export const isRepeat = ({ detail, timeStamp, clientX, clientY }, last, isTap) => {
  if (!last || timeStamp - last.timeStamp >= DOUBLE_TAP_MS) return false;
  return detail > 1 || (isTap && detail > 0 && Math.hypot(clientX - last.clientX, clientY - last.clientY) < NEAR_PX);
};

/** The first half of a double click may be on any control, which then makes way for another. */
export function listenForPresses() {
  // Safari's click does not say what made it.
  addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType === "touch";
  });
  addEventListener("click", (click) => {
    if (click.detail > 0 && !isRepeat(click, lastPress, isTouch)) lastPress = click;
  });
}

/** @type {(action: () => void) => (click: MouseEvent) => void} */
export const once = (action) => (click) => {
  if (!isRepeat(click, lastPress, isTouch)) action();
};
