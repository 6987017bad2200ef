// Mouse, touch and keyboard, turned into what the table can do. Points are in CSS pixels on the element.

/**
 * @typedef {object} Actions
 * @property {(distance: number[]) => void} pan
 * @property {(steps: number, point?: number[]) => void} zoom
 * @property {(point: number[] | undefined) => void} hover
 * @property {(point: number[]) => void} pick
 * @property {(direction: number[]) => void} step Moves the current case.
 * @property {() => void} home
 */

/** A press that moves less than this is a click. */
const CLICK_SLOP = 5;
const PINCH_STEP = 1.35;
const WHEEL_STEP = 50;
const KEY_PAN = 96;

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(a: number[], b: number[]) => number} */
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(element: HTMLElement, actions: Actions) => void} */
export const listenForGestures = (element, actions) => {
  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  let [travelled, pinchGap, wheeled] = [0, 0, 0];
  /** @type {(event: MouseEvent) => number[]} */
  const pointOf = (event) => [event.offsetX, event.offsetY];

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    const [first, second] = pointers.values();
    [travelled, pinchGap] = second ? [CLICK_SLOP, apart(first, second)] : [0, 0];
  });
  element.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) return actions.hover(to);
    pointers.set(event.pointerId, to);
    travelled += apart(from, to);
    if (travelled >= CLICK_SLOP) actions.pan([0, 1].map((axis) => (from[axis] - to[axis]) / pointers.size));
    const [first, second] = pointers.values();
    const steps = second ? Math.trunc(Math.log(apart(first, second) / pinchGap) / Math.log(PINCH_STEP)) : 0;
    if (steps === 0 || !Number.isFinite(steps)) return;
    pinchGap = apart(first, second);
    actions.zoom(steps, [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2]);
  });
  element.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && travelled < CLICK_SLOP) actions.pick(pointOf(event));
  });
  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  element.addEventListener("pointerleave", () => actions.hover(undefined));

  element.addEventListener("wheel", (event) => {
    event.preventDefault();
    // A touchpad's pinch comes as small wheel steps with Ctrl held.
    wheeled += event.deltaY * (event.deltaMode ? WHEEL_STEP : event.ctrlKey ? 4 : 1);
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) actions.pan([event.deltaX, 0]);
    if (Math.abs(wheeled) < WHEEL_STEP) return;
    actions.zoom(-Math.sign(wheeled), pointOf(event));
    wheeled = 0;
  });

  element.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (arrow && event.shiftKey) actions.step(arrow);
    else if (arrow) actions.pan(arrow.map((sign) => sign * KEY_PAN));
    else if (["+", "=", "-", "_"].includes(event.key)) actions.zoom("+=".includes(event.key) ? 1 : -1);
    else if (event.key === "Home") actions.home();
    else return;
    event.preventDefault();
  });
};
