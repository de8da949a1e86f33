// Drives WebKitGTK's MiniBrowser over WebDriver, because Playwright can drive only its own build of
// WebKit.

import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

/** WebDriver gives an element's ID under this key. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** Only a failing test waits this long for a single step. */
export const PATIENCE = { timeout: 30_000 };

const CAPABILITIES = {
  timeouts: { implicit: PATIENCE.timeout },
  // Safari has these storage APIs, but WebKitGTK leaves them switched off.
  "webkitgtk:browserOptions": {
    args: ["--automation", "--features=StorageAPI,FileSystem,AccessHandle"],
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function command(method, url, parameters) {
  const response = await fetch(url, { method, body: JSON.stringify(parameters) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Starts a browser with nothing stored, and returns the commands for its one window. */
export async function startWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  const address = `http://127.0.0.1:${port}`;
  let session;
  try {
    await expect(() => command("GET", `${address}/status`)).toPass(PATIENCE);
    const { sessionId } = await command("POST", `${address}/session`, {
      capabilities: { alwaysMatch: CAPABILITIES },
    });
    session = `${address}/session/${sessionId}`;
  } catch (error) {
    driver.kill();
    throw error;
  }
  const post = (path, parameters = {}) => command("POST", `${session}/${path}`, parameters);

  return {
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    resize: (width, height) => post("window/rect", { width, height }),
    /** Runs a function in the page, and returns its result. */
    evaluate: (work, ...args) =>
      post("execute/sync", { script: `return (${work})(...arguments)`, args }),
    async click(selector) {
      const element = await post("element", { using: "css selector", value: selector });
      await post(`element/${element[ELEMENT]}/click`);
    },
    screenshot: async () => Buffer.from(await command("GET", `${session}/screenshot`), "base64"),
    close: () => command("DELETE", session).finally(() => driver.kill()),
  };
}
