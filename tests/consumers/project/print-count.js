// A count without workers gives the same answer, but needs a second instance on this thread.
import { counted } from "./count.js";

const { Instance } = WebAssembly;
let instances = 0;
WebAssembly.Instance = new Proxy(Instance, { construct: (_, given) => ++instances && new Instance(...given) });
counted().then((result) => console.log(instances === 1 ? result : `Without workers: ${result}`));
