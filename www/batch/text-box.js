// Takes text that is typed, pasted, dropped or opened. Large text never enters the textarea, which would stall.
import { button, el, fill, newId } from "../dom.js";

/**
 * @typedef {object} Content
 * @property {Blob} blob What is solved: for a file, its own bytes.
 * @property {string} [text] Absent when it is too large to show.
 * @property {string} name
 * @property {boolean} [isTyped] Whether it is the last content with one keystroke's change.
 * @property {boolean} [isOffered] Whether the page supplied it, so that a paste should replace it.
 */

export const LARGEST_SHOWN = 50_000;
const FRAME_MS = 20;

/** @type {(text: string, name?: string) => Content} */
export const contentOf = (text, name = "Pasted text") => ({
  blob: new Blob([text]),
  name,
  text: text.length > LARGEST_SHOWN ? undefined : text,
});

/** @type {(bytes: number) => string} */
const sizeOf = (bytes) => (bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);

export class TextBox {
  /** @type {Content} */
  content = contentOf("");
  #summary = el("div", { class: "held" });
  #onChange;
  #placeholder;

  /**
   * @param {string} label
   * @param {string} placeholder
   * @param {(blob: Blob, name: string) => void} onOpen
   * @param {() => void} onChange
   */
  constructor(label, placeholder, onOpen, onChange) {
    const id = newId();
    this.#onChange = onChange;
    this.#placeholder = placeholder;
    this.textarea = el("textarea", {
      id,
      placeholder,
      rows: 8,
      spellcheck: "false",
      autocapitalize: "off",
      wrap: "off",
    });
    const { textarea } = this;
    const picker = el("input", { type: "file", class: "unseen", "aria-label": `Open a file: ${label}` });
    const heading = el(
      "div",
      { class: "heading" },
      el("h2", {}, el("label", { for: id }, label)),
      el("label", { class: "button" }, picker, "Open a file"),
    );
    this.element = el("div", { class: "stack text-box" }, heading, textarea, this.#summary);

    /** @type {(event: Event, text: string | null | undefined, file?: File) => void} */
    const intercept = (event, text, file) => {
      const isLarge = text && text.length > LARGEST_SHOWN;
      if (isLarge || file) event.preventDefault();
      // Reading a large paste and encoding it are both slow, so the page gets a frame between them.
      if (isLarge) setTimeout(() => this.set(contentOf(text)), FRAME_MS);
      // A spreadsheet copies its cells as a picture too, so text comes first.
      else if (file) onOpen(file, file.name);
    };
    /** @type {(event: Event, data: DataTransfer | null) => void} */
    const receive = (event, data) => {
      const text = data?.getData("text/plain");
      intercept(event, text, event.type === "paste" && text ? undefined : data?.files[0]);
    };
    this.element.addEventListener("paste", (event) => receive(event, event.clipboardData));
    this.element.addEventListener("drop", (event) => receive(event, event.dataTransfer));
    this.element.addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    let isTyped = false;
    textarea.addEventListener("beforeinput", (event) => {
      const isKeystroke = !/Paste|Drop|history/.test(event.inputType) && (event.data?.length ?? 0) <= 1;
      isTyped = isKeystroke && textarea.selectionEnd - textarea.selectionStart < textarea.value.length;
      // A stray key must not throw away text that is held outside the textarea.
      if (isKeystroke && this.content.text === undefined) event.preventDefault();
      else intercept(event, event.data);
    });
    textarea.addEventListener("input", () => this.set({ ...contentOf(textarea.value), isTyped }));
    for (const type of ["focus", "click"]) {
      textarea.addEventListener(type, () => {
        if (this.content.isOffered) textarea.select();
        if (type === "click") this.content.isOffered = false;
      });
    }
    picker.addEventListener("change", () => {
      const [file] = picker.files ?? [];
      if (file) onOpen(file, file.name);
      picker.value = "";
    });
  }

  /** @param {Content} content */
  show(content) {
    this.content = content;
    const { text, name, blob } = content;
    if (this.textarea.value !== (text ?? "")) this.textarea.value = text ?? "";
    this.textarea.placeholder = text === undefined ? "Paste or drop other text to replace it" : this.#placeholder;
    this.element.classList.toggle("holding", text === undefined);
    const clear = button("Clear", () => {
      this.set(contentOf(""));
      this.textarea.focus();
    });
    if (text !== undefined) fill(this.#summary);
    else
      fill(
        this.#summary,
        el("p", {}, el("strong", {}, name), ` · ${sizeOf(blob.size)}, too large to edit here`),
        clear,
      );
  }

  /** @param {Content} content */
  set(content) {
    this.show(content);
    this.#onChange();
  }
}
