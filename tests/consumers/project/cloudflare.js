import { result } from "./use.js";

export default { test: () => console.log(result) };
