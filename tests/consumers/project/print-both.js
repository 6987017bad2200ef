import { counted } from "./count.js";
import { result } from "./use.js";

counted().then((count) => console.log(result + count));
