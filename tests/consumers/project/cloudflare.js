import { primeCount } from "prime-games/async";
import { counted } from "./count.js";
import { result } from "./use.js";

async function cancelled() {
  const controller = new AbortController();
  const onProgress = (share) => share > 0 && controller.abort();
  return primeCount("1e17", { signal: controller.signal, onProgress }).catch((error) => error.name);
}

export default {
  fetch: async (request) => new Response(await (request.method === "DELETE" ? cancelled() : counted())),
  async test(_, { self }) {
    const ask = async (method) => (await self.fetch("http://localhost/", { method })).text();
    // A request that ends in the middle of a count must leave the others working.
    const [, during] = await Promise.all([ask("DELETE"), ask("GET")]);
    console.log(result + during);
  },
};
