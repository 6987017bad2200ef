// Firefox and WebKit behind one small interface. Clicks and keys are real ones, as the clipboard requires.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findFirefox, findWebKitDriver } from "../../scripts/browsers.mjs";

export async function startFirefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    clickAt: (x, y) => page.mouse.click(x, y),
    async keys(keys, modifier) {
      if (modifier) await page.keyboard.down(modifier);
      for (const key of keys) await page.keyboard.press(key);
      if (modifier) await page.keyboard.up(modifier);
    },
    close: () => browser.close(),
  };
}

const WEBDRIVER_KEYS = { Shift: "\ue008", Control: "\ue009", ArrowDown: "\ue015" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startWebKit() {
  const port = await freePort();
  const args = ["-a", "-s", "-screen 0 1400x1100x24", findWebKitDriver(), `--port=${port}`, "--host=127.0.0.1"];
  const driver = spawn("xvfb-run", args, { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  process.on("exit", stop);
  driver.unref();
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  while (driver.exitCode === null && !(await send("/status", undefined, "GET").catch(() => false))) await sleep(100);
  const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  await send(`${session}/window/rect`, { width: 1280, height: 1000 });
  const act = (type, actions) => send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const key = (type, name) => (name ? [{ type, value: WEBDRIVER_KEYS[name] ?? name }] : []);
  return {
    goto: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (script, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    clickAt: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    keys: (keys, modifier) =>
      act("key", [
        ...key("keyDown", modifier),
        ...[...keys].flatMap((name) => [...key("keyDown", name), ...key("keyUp", name)]),
        ...key("keyUp", modifier),
      ]),
    close: () => send(session, undefined, "DELETE"),
  };
}
