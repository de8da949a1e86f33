// Changes a test's own copy of the built site. Only this file knows how that copy is laid out.

import { expect } from "@playwright/test";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, renameSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const NEXT_VERSION = "v-next";

const versionFolder = (site) => readdirSync(site).find((name) => name.startsWith("v-"));

const hashOf = (file) => createHash("sha256").update(readFileSync(file)).digest("base64");

function replaceInFile(file, from, to) {
  const text = readFileSync(file, "utf8");
  expect(text.includes(from), `${file} contains ${from}`).toBe(true);
  writeFileSync(file, text.replaceAll(from, to));
  // The host tells that a file has changed by its time in whole seconds, so the time must move on.
  const later = new Date(Date.now() + 2000);
  utimesSync(file, later, later);
}

/** Runs `script` first in the application's worker, which Playwright's init scripts do not reach. */
export function prependToWorker(site, script) {
  const worker = join(site, versionFolder(site), "js/app-worker.js");
  writeFileSync(worker, `${script};\n${readFileSync(worker, "utf8")}`);
}

/** Turns the site into a later version, whose script says `newText` in place of `oldText`. */
export function publishUpdate(site, oldText, newText) {
  const version = versionFolder(site);
  const serviceWorker = join(site, "service-worker.js");
  renameSync(join(site, version), join(site, NEXT_VERSION));
  replaceInFile(serviceWorker, version, NEXT_VERSION);

  const changes = [
    [join(site, "index.html"), version, NEXT_VERSION],
    [join(site, NEXT_VERSION, "js/main.js"), oldText, newText],
  ];
  for (const [file, from, to] of changes) {
    const oldHash = hashOf(file);
    replaceInFile(file, from, to);
    replaceInFile(serviceWorker, oldHash, hashOf(file));
  }
}

/** Waits until the page runs the version that `publishUpdate` made. */
export async function expectUpdatedVersion(page) {
  await expect(page.locator(`script[src^="${NEXT_VERSION}"]`)).toBeAttached();
}
