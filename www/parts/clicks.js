// After a click, something else may be under the pointer. The second half of a double click must not reach it.

export const DOUBLE_CLICK_MS = 450;
const NEAR_PX = 8;

/** @type {WeakSet<Event>} */
const secondClicks = new WeakSet();

/** @type {(event: MouseEvent) => boolean} */
export const isSecondClick = (event) => secondClicks.has(event);

/**
 * Safari does not count taps in `detail`, so their time and place are compared too.
 * @type {(event: MouseEvent, before: MouseEvent) => boolean}
 */
const follows = (event, before) => {
  if (event.detail !== 1) return event.detail > 1;
  const distance = Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY);
  const isTap = matchMedia("(pointer: coarse)").matches;
  return isTap && event.timeStamp - before.timeStamp < DOUBLE_CLICK_MS && distance < NEAR_PX;
};

export function guardDoubleClicks() {
  /** @type {{ event: MouseEvent, control: Element | null, label?: string } | undefined} */
  let first;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const control = /** @type {Element} */ (event.target).closest("a, button, canvas, label, summary");
    if (!first || !follows(event, first.event)) {
      first = { event, control, label: control?.textContent };
      return;
    }
    secondClicks.add(event);
    if (control === first.control && control?.textContent === first.label) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", guard, { capture: true });
}
