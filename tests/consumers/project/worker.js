// Import maps do not reach a worker.
import { solve } from "./node_modules/prime-games/pkg/index.js";

postMessage(solve("dota", "输入\n1\n2 4").output);
