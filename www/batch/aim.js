// Whether the user has chosen a place in an editor's text. Merely entering the editor chooses none, and neither does a
// finger: the press that opens a phone's Paste menu also moves the caret.

export class Aim {
  #clicks = 0;
  #isTouch = false;
  #isTaken = false;

  /**
   * @param {HTMLElement} editor
   * @param {() => void} onEntry Hears of the click that only enters it.
   */
  constructor(editor, onEntry) {
    // This also comes when the user returns from another window.
    editor.addEventListener("focusin", () => this.drop());
    editor.addEventListener("pointerdown", ({ pointerType }) => {
      this.#isTouch = pointerType === "touch";
    });
    editor.addEventListener("click", () => {
      if (++this.#clicks === 1) onEntry();
      else if (!this.#isTouch) this.take();
    });
    editor.addEventListener("keydown", ({ key }) => /^(Arrow|Page|Home|End)/.test(key) && this.take());
  }

  take() {
    this.#isTaken = true;
  }

  drop() {
    [this.#clicks, this.#isTaken] = [0, false];
  }

  /**
   * @param {{ empty: boolean }} selection
   * @returns {boolean}
   */
  isTakenWith(selection) {
    return this.#isTaken || !(selection.empty || this.#isTouch);
  }
}
