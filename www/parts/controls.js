// Controls that every view uses.
import { html, live, nothing } from "../../pkg/page/lit.js";
import { redraw } from "../store.js";
import { afresh } from "./text.js";

const COPIED_MS = 2000;
const DOWNLOAD_MS = 60_000;

/**
 * A group of radio buttons.
 * @template {string} Value
 * @param {string} legend
 * @param {Record<Value, string>} labels
 * @param {Value} chosen
 * @param {(value: Value) => void} onChoose
 * @returns {unknown}
 */
export function choice(legend, labels, chosen, onChoose) {
  const radios = /** @type {Value[]} */ (Object.keys(labels)).map(
    (value) => html`
      <label>
        <input type="radio" name=${legend} .checked=${live(value === chosen)} @change=${() => onChoose(value)}>${labels[value]}
      </label>`,
  );
  return html`<div class="choice" role="radiogroup" aria-label=${legend}><b>${legend}</b><div class="row">${radios}</div></div>`;
}

/** @type {(label: string, isTicked: boolean, onChange: (isTicked: boolean) => void) => unknown} */
export const tickBox = (label, isTicked, onChange) => html`
  <label class="tick">
    <input type="checkbox" .checked=${live(isTicked)} @change=${() => onChange(!isTicked)}>${label}
  </label>`;

/**
 * On a layout with other letters, a shortcut is on the key where English has it.
 * @type {(event: KeyboardEvent) => string}
 */
export const letterOf = ({ key, code }) => (/^[^ -~]$/.test(key) ? code.replace("Key", "") : key);

/** @type {(name: string, content: Blob) => void} */
export const download = (name, content) => {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
};

/** @type {Map<string, string>} */
const copyResults = new Map();

/** @type {(label: string, contentOf: () => Blob | Promise<Blob>) => Promise<void>} The button of that label says how it went. */
export const copy = async (label, contentOf) => {
  try {
    // WebKit refuses the clipboard after an `await`, so the item is given a promise.
    const text = Promise.resolve(contentOf()).then((blob) => blob.slice(0, blob.size, "text/plain"));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    copyResults.set(label, "Copied");
  } catch {
    copyResults.set(label, "The browser refused");
  }
  redraw();
  setTimeout(() => copyResults.delete(label) && redraw(), COPIED_MS);
};

/** @type {(label: string, contentOf: () => Blob | Promise<Blob>, isDisabled?: boolean) => unknown} */
export const copyButton = (label, contentOf, isDisabled = false) =>
  html`
    <span class="copy">
      <button type="button" ?disabled=${isDisabled} @click=${() => copy(label, contentOf)}>${label}</button>
      <span class="bubble" aria-live="polite">${afresh(copyResults.has(label) ? html`<span>${copyResults.get(label)}</span>` : nothing)}</span>
    </span>`;
