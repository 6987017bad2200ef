using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (services = [(name = "main", worker = (
  compatibilityDate = "2025-01-01",
  bindings = [(name = "self", service = "main")],
  modules = [
    (name = "cloudflare.js", esModule = embed "out/workerd/cloudflare.js"),
    (name = "prime-games.wasm", wasm = embed "out/workerd/prime-games.wasm"),
    (name = "winners.wasm", wasm = embed "out/workerd/winners.wasm"),
  ],
))]);
