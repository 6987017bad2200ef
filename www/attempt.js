/**
 * The package refuses a value, a start or a move by throwing. To the page, that is something to say.
 * @type {<Value>(call: () => Value) => { value?: Value, problem?: string }}
 */
export const attempt = (call) => {
  try {
    return { value: call() };
  } catch (error) {
    return { problem: /** @type {Error} */ (error).message };
  }
};
