import { result } from "./use.js";

console.log(result);
