// Starts Parlor and a browser.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const PARLOR = process.env.PARLOR ?? join(import.meta.dirname, "../../target/debug/parlor");

export function launchBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath });
}

/** A server with a store of its own, which `stop` removes. */
export async function startServer(options = []) {
  const home = mkdtempSync(join(tmpdir(), "parlor-"));
  const env = { ...process.env, PARLOR_HOME: home };
  const server = spawn(PARLOR, ["web", "--no-open", ...options], { env, stdio: ["ignore", "pipe", "ignore"] });
  const [address] = await once(createInterface(server.stdout), "line");
  const stop = () => {
    server.kill();
    rmSync(home, { recursive: true, force: true });
  };
  return { address, server, env, stop };
}
