// Mouse, touch and keyboard, turned into what the table can do. Points are in CSS pixels on the element.
import { once } from "../parts/clicks.js";

/**
 * @typedef {object} Actions
 * @property {(distance: number[]) => void} pan
 * @property {(factor: number, point: number[]) => void} zoom
 * @property {(direction: number) => void} zoomStep
 * @property {(point: number[] | undefined) => void} hover
 * @property {(point: number[]) => void} pick
 * @property {(direction: number[]) => void} step Moves the current case.
 * @property {() => void} home
 */

/** A press that moves less than this is a click. */
const CLICK_SLOP = 5;
const KEY_PAN = 96;

/** A touchpad's pinch comes as small turns of the wheel. A notch of a real wheel counts as the largest. */
const WHEEL = { perDoubling: 70, largest: 40 };

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(a: number[], b: number[]) => number} */
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(element: HTMLElement, origin: number[], actions: () => Actions) => void} */
export const listenForGestures = (element, origin, actions) => {
  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  let [pressedAt, isDragging] = [[0, 0], false];
  /** @type {PointerEvent | undefined} */
  let lastMove;
  /** @type {(event: MouseEvent) => number[]} */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left - origin[0], clientY - top - origin[1]];
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pressedAt = pointOf(event);
    isDragging = pointers.set(event.pointerId, pressedAt).size > 1;
  });
  element.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    lastMove = event;
    if (!from) return actions().hover(to);
    isDragging ||= apart(pressedAt, to) >= CLICK_SLOP;
    if (!isDragging) return;
    const other = [...pointers.values()].find((point) => point !== from);
    pointers.set(event.pointerId, to);
    actions().pan([0, 1].map((axis) => (from[axis] - to[axis]) / pointers.size));
    if (other && apart(from, other) > 0 && apart(to, other) > 0)
      actions().zoom(apart(to, other) / apart(from, other), [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
  });
  element.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  element.addEventListener("pointerleave", () => {
    lastMove = undefined;
    actions().hover(undefined);
  });
  // Scrolling brings another cell under a mouse that has not moved.
  addEventListener("scroll", () => lastMove && element.isConnected && actions().hover(pointOf(lastMove)));
  // The first half of a double click may have opened a map, or removed a button, and put another case under the second.
  element.addEventListener(
    "click",
    once(() => isDragging || actions().pick(pressedAt)),
  );

  element.addEventListener("wheel", (event) => {
    // The wheel alone scrolls the page.
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const turn = Math.min(Math.abs(event.deltaY) * (event.deltaMode ? WHEEL.largest : 1), WHEEL.largest);
    actions().zoom(2 ** ((-Math.sign(event.deltaY) * turn) / WHEEL.perDoubling), pointOf(event));
  });
};

/**
 * For the table and the buttons around it, so that the keys go on working after a press of one.
 * @type {(event: KeyboardEvent, actions: Actions) => void}
 */
export const obeyKey = (event, actions) => {
  const [arrow, { type }] = [ARROWS[event.key], /** @type {HTMLInputElement} */ (event.target)];
  if (type === "text" || (type === "radio" && arrow) || event.altKey || event.ctrlKey || event.metaKey) return;
  if (arrow && event.shiftKey) actions.step(arrow);
  else if (arrow) actions.pan(arrow.map((sign) => sign * KEY_PAN));
  else if (["+", "=", "-", "_"].includes(event.key)) actions.zoomStep("+=".includes(event.key) ? 1 : -1);
  else if (event.key === "Home") actions.home();
  else return;
  event.preventDefault();
};
