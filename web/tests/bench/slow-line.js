// Serves the site as a host on the far side of a slow line would: gzipped, after a delay, and with
// all responses sharing the line's speed. Chromium's own throttling leaves out workers' requests.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const BITS_PER_SECOND = 1_600_000;
const DELAY_MS = 150;
const PACKET_BYTES = 2000;
const PACKET_MS = (1000 * 8 * PACKET_BYTES) / BITS_PER_SECOND;
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export async function serveSlowly(site) {
  const zipped = new Map();
  let lineIsFreeAt = 0;

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = join(site, pathname === "/" ? "index.html" : pathname);
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!zipped.has(file)) zipped.set(file, gzipSync(readFileSync(file)));
    const body = zipped.get(file);
    await sleep(DELAY_MS);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" });
    for (let sent = 0; sent < body.length && !response.destroyed; sent += PACKET_BYTES) {
      // A timer fires a little late, and that must not make the line slower than it is said to be.
      lineIsFreeAt = Math.max(lineIsFreeAt, performance.now() - PACKET_MS) + PACKET_MS;
      await sleep(lineIsFreeAt - performance.now());
      response.write(body.subarray(sent, sent + PACKET_BYTES));
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    stop: () => server.close().closeAllConnections(),
  };
}
