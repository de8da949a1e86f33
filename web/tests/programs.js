// Starts Parlor, the site's host and a browser.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium, firefox } from "playwright-core";

export const PARLOR = resolve(
  process.env.PARLOR ?? join(import.meta.dirname, "../../target/debug/parlor"),
);
export const SITE = process.env.SITE ?? join(import.meta.dirname, "../../target/site");

const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** With a `profile` folder, it gives that profile's context in place of the browser. */
export function launchBrowser(name, profile) {
  const [type, options] =
    name === "firefox"
      ? [
          firefox,
          {
            channel: "moz-firefox",
            executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
          },
        ]
      : [chromium, { executablePath: process.env.CHROMIUM ?? onPath("chromium") }];
  return profile ? type.launchPersistentContext(profile, options) : type.launch(options);
}

/**
 * Serves the page through `parlor web` or as the site, from a scratch folder that `stop` removes.
 * `env` gives the command line a store in that folder, which `parlor web` shares.
 */
export async function startServer(transport) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  const env = { ...process.env, PARLOR_HOME: join(folder, "home") };
  const site = join(folder, "some/path");
  if (transport === "site") cpSync(SITE, site, { recursive: true });
  const [program, ...words] =
    transport === "site"
      ? ["python3", "-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]
      : [PARLOR, "web", "--no-open"];
  const server = spawn(program, words, { env, cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  const exit = once(server, "exit");
  const [line] = await once(createInterface(server.stdout), "line");
  const address = transport === "site" ? `${/http:[^)]*/.exec(line)}some/path/` : line;
  const kill = () => (server.kill(), exit);
  const stop = () => kill().then(() => rmSync(folder, { recursive: true, force: true }));
  return { address, env, folder, site, kill, stop };
}
