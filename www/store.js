// A view's state is one value. A change makes a new one, and the address and the drawing follow.

/**
 * Changes that share a step are undone by one press of Back. A change with none rewrites the address in place.
 * @typedef {object} Step
 */

/** @typedef {(change?: { store: object, step?: Step }) => void} Listener */

/** @type {Listener} */
let listener = () => {};

/** @type {(next: Listener) => void} */
export const listenForChanges = (next) => {
  listener = next;
};

/** For what is drawn but is no part of a state, such as the worker's results. */
export const redraw = () => listener();

/** @template State */
export class Store {
  /** @type {{ field: string, before: State } | undefined} */
  #typing;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /**
   * A change that Back undoes.
   * @param {Partial<State>} change
   */
  step(change) {
    this.finishTyping();
    this.#set({ ...this.state, ...change }, {});
  }

  /**
   * A change that Back passes over.
   * @param {Partial<State>} change
   */
  adjust(change) {
    if (this.#typing) this.#typing.before = { ...this.#typing.before, ...change };
    this.#set({ ...this.state, ...change });
  }

  /**
   * Completes the state that was opened. It is not the user's work.
   * @param {Partial<State>} change
   */
  settle(change) {
    this.state = { ...this.state, ...change };
    redraw();
  }

  /**
   * A keystroke. Each is applied to the state from before the value was begun, so half a value leaves no trace.
   * @param {string} field
   * @param {(before: State) => Partial<State>} changeOf
   */
  type(field, changeOf) {
    if (this.#typing?.field !== field) this.#typing = { field, before: this.state };
    const { before } = this.#typing;
    this.#set({ ...before, ...changeOf(before) }, this.#typing);
  }

  finishTyping() {
    this.#typing = undefined;
  }

  /**
   * @param {State} state
   * @param {Step} [step]
   */
  #set(state, step) {
    this.state = state;
    listener({ store: this, step });
  }
}
