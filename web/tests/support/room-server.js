// Starts `parlor serve` behind a small proxy. The proxy puts the server under a path, as a real one
// may, and lets a test slow down or cut the WebSockets.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PARLOR, SITE, firstLine } from "./programs.js";

const PATH = "/some/path/";

/** The state of the network between the pages and the server, for WebSockets only. */
class Line {
  /** How long data takes each way. */
  delayMs = 0;
  /** Whether new sockets are refused. */
  isDown = false;
  /** Each socket's two ends, and which of its directions lose what is sent. */
  #links = new Set();

  carry(pageEnd, serverEnd) {
    const link = { ends: [pageEnd, serverEnd], losesFrom: new Set() };
    this.#links.add(link);
    for (const [from, to, name] of [
      [pageEnd, serverEnd, "page"],
      [serverEnd, pageEnd, "server"],
    ]) {
      from.setNoDelay();
      from.on("data", (data) => {
        if (!link.losesFrom.has(name)) setTimeout(() => to.write(data), this.delayMs);
      });
      from.on("error", () => {});
      from.on("end", () => setTimeout(() => to.end(), this.delayMs));
      from.on("close", () => setTimeout(() => to.end(), this.delayMs));
    }
  }

  /** Makes the open sockets lose what "page" or "server" sends, without telling either. */
  loseFrom(sender) {
    for (const link of this.#links) link.losesFrom.add(sender);
  }

  cut() {
    for (const { ends } of this.#links) ends.forEach((end) => end.destroy());
    this.#links.clear();
  }
}

function startProxy(line, serverPort) {
  const inner = (url) => url.replace(PATH, "/");
  const proxy = createServer(({ url, method, headers }, response) => {
    if (!url.startsWith(PATH)) return response.writeHead(404).end();
    const target = { host: "127.0.0.1", port: serverPort(), path: inner(url), method, headers };
    const onward = request(target, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    onward.on("error", () => response.writeHead(502).end());
    response.req.pipe(onward);
  });
  proxy.on("upgrade", ({ url, headers }, pageEnd) => {
    if (line.isDown) return pageEnd.destroy();
    const serverEnd = connect(serverPort(), "127.0.0.1");
    const fields = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    serverEnd.write(`GET ${inner(url)} HTTP/1.1\r\n${fields.join("")}\r\n`);
    line.carry(pageEnd, serverEnd);
  });
  return proxy.listen(0, "127.0.0.1");
}

/**
 * Gives the server's `address` and its `line`. `restart` kills the server and starts it again on the
 * same file, and `remove` ends everything.
 */
export async function startRoomServer({ withSite }) {
  const home = mkdtempSync(join(tmpdir(), "parlor-"));
  const line = new Line();
  let server, port;
  const proxy = startProxy(line, () => port);
  await once(proxy, "listening");
  const address = `http://127.0.0.1:${proxy.address().port}${PATH}`;

  async function start() {
    const args = ["serve", "--listen", "127.0.0.1:0", "--public-url", address];
    server = spawn(PARLOR, withSite ? [...args, "--site", SITE] : args, {
      env: { ...process.env, PARLOR_HOME: home },
      stdio: ["ignore", "pipe", "ignore"],
    });
    port = new URL(await firstLine(server.stdout)).port;
  }
  async function stop() {
    server.kill("SIGKILL");
    await once(server, "exit");
  }
  async function remove() {
    await stop();
    line.cut();
    proxy.close().closeAllConnections();
    rmSync(home, { recursive: true, force: true });
  }
  await start();
  return { address, line, remove, restart: () => stop().then(start) };
}
