// A worker's script in a browser.
import { createResponder } from "./responder.js";

const respond = createResponder();
addEventListener("message", ({ data }) => postMessage(respond(data)));
addEventListener("messageerror", () => {
  throw new Error("The module could not be received.");
});
