// Whoever follows a link in a view, and comes back by any way, finds that link where it was, with the focus.

/** @type {Map<string, { href: string, nth: number, top: number }>} */
const exits = new Map();

/** @type {(href: string) => HTMLElement[]} */
const linksTo = (href) => Array.from(document.querySelectorAll(`main a[href="${CSS.escape(href)}"]`));

/** @type {(from: string, anchor: HTMLElement) => void} */
export const leaveBy = (from, anchor) => {
  if (anchor.closest("header, nav")) return;
  const href = `${anchor.getAttribute("href")}`;
  exits.set(from, { href, nth: linksTo(href).indexOf(anchor), top: anchor.getBoundingClientRect().top });
};

/** @type {(link: string) => void} */
export const returnTo = (link) => {
  const exit = exits.get(link);
  exits.delete(link);
  const anchor = exit && linksTo(exit.href)[exit.nth];
  if (!anchor) return;
  anchor.focus({ preventScroll: true });
  scrollBy(0, anchor.getBoundingClientRect().top - exit.top);
};
