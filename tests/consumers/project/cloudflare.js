import { counted } from "./count.js";
import { result } from "./use.js";

export default { test: async () => console.log(result + (await counted())) };
