// Shares the store's files between tabs. Only one tab can have the files open, so a tab holds a
// lock while it uses them. The tab releases them when it is hidden, or when another tab asks.

import { OWN_FOLDER, leaveSharedFolder, mustLeaveSharedFolder } from "./folders.js";
import { takeLock } from "./locks.js";
import { Opening, openFiles, useMemory } from "parlor-wasm";

/** @import { Folder } from "./folders.js" */

/** After waiting this long, a tab plays on without the files, and saves its moves later. */
const PATIENCE_MS = 2000;
/**
 * While a closing tab still has the files, some browsers fail without a clear reason. A failure is
 * therefore retried this many times, which takes about a second and a half.
 */
const MOST_FAILURES = 8;

/** @param {number} time */
const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

export class Files {
  /** @type {Folder | null} Null while the games have yet to be copied from the shared folder. */
  #folder = null;
  /** @type {(() => void) | null} Releases the lock. Null unless this tab has the files open. */
  #unlock = null;
  /** @type {Promise<unknown> | null} Settles when the files are open, or patience has run out. */
  #wait = null;
  /** False where the browser offers no files, as in some private windows. */
  exist = true;

  /**
   * @param {() => void} close Closes the files.
   * @param {() => void} onWanted Called when another tab asks for the files.
   */
  constructor(close, onWanted) {
    this.close = close;
    this.onWanted = onWanted;
  }

  /** Finds out whether the browser offers files, and falls back to a store in memory if not. */
  async prepare() {
    this.exist =
      "locks" in navigator &&
      "createSyncAccessHandle" in (globalThis.FileSystemFileHandle?.prototype ?? {});
    try {
      if (this.exist && !(await mustLeaveSharedFolder())) this.#folder = OWN_FOLDER;
    } catch {
      this.exist = false;
    }
    if (!this.exist) useMemory();
  }

  /** Gets the files for this tab, but waits no longer than `PATIENCE_MS`. */
  async acquire() {
    if (!this.exist) return;
    this.#wait ??= Promise.race([this.#open(), sleep(PATIENCE_MS)]);
    await this.#wait;
  }

  release() {
    if (!this.#unlock) return;
    this.close();
    this.#unlock();
    this.#unlock = this.#wait = null;
  }

  async #open() {
    this.#folder ??= await leaveSharedFolder();
    const unlock = await takeLock(this.#folder.lock, () => this.#unlock && this.onWanted());
    if (await openWhenFree(this.#folder)) this.#unlock = unlock;
    // `#wait` stays settled, so this tab will not try again. Another tab or a reload may succeed.
    else unlock();
  }
}

/**
 * Opens the files, and returns whether that succeeded. While another tab has the files or the quota
 * is full, it retries without limit. It gives up on any other failure that persists.
 * @param {Folder} folder
 */
async function openWhenFree(folder) {
  let failures = 0;
  for (let pause = 10; ; pause = Math.min(2 * pause, 1000)) {
    const opening = await openFiles(folder.name);
    if (opening === Opening.Open) return true;
    if (opening === Opening.Failed && ++failures === MOST_FAILURES) return false;
    await sleep(pause);
  }
}
