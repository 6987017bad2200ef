// A double click on a move, on Undo or on a new game is one press. Its second half would act on the next position.

/** Presses that are meant come further apart than this. */
const DOUBLE_TAP_MS = 300;
const NEAR_PX = 8;

/** @typedef {Pick<MouseEvent, "detail" | "timeStamp" | "clientX" | "clientY">} Click */

/** @type {Click | undefined} */
let lastTaken;
let isTouch = false;

/** @type {(press: PointerEvent) => void} Safari's click does not say what made it. */
export const notePointer = ({ pointerType }) => {
  isTouch = pointerType === "touch";
};

/**
 * Safari does not count taps in `detail`, so their time and place are compared too.
 * @type {(click: Click, last: Click | undefined, isTap: boolean) => boolean}
 */
export const isRepeat = ({ detail, timeStamp, clientX, clientY }, last, isTap) => {
  if (!last || timeStamp - last.timeStamp >= DOUBLE_TAP_MS) return detail === 2;
  return detail > 1 || (isTap && detail > 0 && Math.hypot(clientX - last.clientX, clientY - last.clientY) < NEAR_PX);
};

/** @type {(action: () => void) => (click: MouseEvent) => void} */
export const once = (action) => (click) => {
  if (isRepeat(click, lastTaken, isTouch)) return;
  lastTaken = click;
  action();
};
