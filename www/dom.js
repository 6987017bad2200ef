// Builds elements. Children are nodes or text, never markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Keys such as `onclick` add listeners, and the rest set attributes.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | (() => unknown)>} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), () => value());
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/** @type {(element: Element, ...children: Child[]) => void} */
export const fill = (element, ...children) =>
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));

/** @type {(label: string, onclick: () => unknown, attributes?: Record<string, string | boolean>) => HTMLButtonElement} */
export const button = (label, onclick, attributes) => el("button", { type: "button", onclick, ...attributes }, label);

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => el("div", { class: "row" }, ...children);

let ids = 0;
/** @returns {string} */
export const newId = () => `id${++ids}`;

/**
 * A group of radio buttons.
 * @param {string} legend
 * @param {Record<string, string>} options Labels by value.
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 * @returns {HTMLElement}
 */
export function choice(legend, options, chosen, onChoose) {
  const name = newId();
  const radios = Object.entries(options).map(([value, label]) =>
    el(
      "label",
      {},
      el("input", { type: "radio", name, value, checked: value === chosen, onchange: () => onChoose(value) }),
      label,
    ),
  );
  return el("fieldset", { class: "choice" }, el("legend", {}, legend), el("div", {}, ...radios));
}

/**
 * A table that scrolls sideways by itself, so that the page never does.
 * @type {(label: string, headings: string[], rows: Child[][]) => HTMLElement}
 */
export const dataTable = (label, headings, rows) => {
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  const body = rows.map(([first, ...rest]) =>
    el("tr", {}, el("th", { scope: "row" }, first), ...rest.map((cell) => el("td", {}, cell))),
  );
  const table = el("table", {}, el("thead", {}, head), el("tbody", {}, ...body));
  return el("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": label }, table);
};

/** @type {(name: string, content: Blob) => void} */
export const download = (name, content) => {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};

/** @type {(value: number | bigint) => string} */
export const grouped = (value) => value.toLocaleString("en-US");

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(colour: string) => HTMLElement} */
export const swatch = (colour) => {
  const element = el("span", { class: "swatch" });
  element.style.background = `var(--${colour})`;
  return element;
};
