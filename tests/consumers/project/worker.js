import { result } from "./use.js";

postMessage(result);
