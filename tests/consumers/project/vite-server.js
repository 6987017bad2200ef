import { createServer } from "vite";

const server = await createServer({
  configFile: process.argv[2],
  logLevel: "error",
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false },
});
await server.ssrLoadModule("/print.js");
await server.close();
