// Passes the store's files from tab to tab. A tab keeps them until it is hidden, or another asks.

import { Opening, openFiles, useMemory } from "parlor-wasm";

const LOCK = "parlor-store";
/** After this long a tab goes on without the files, and its moves wait for them. */
const PATIENCE_MS = 2000;
const ASK_EVERY_MS = 50;
/** Some browsers give no clear reason while a closing tab lets go, so a failure is tried again, for about a second and a half. */
const MOST_FAILURES = 8;

/** @param {number} time */
const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

export class Files {
  #tabs = new BroadcastChannel(LOCK);
  /** @type {(() => void) | null} Lets go of the lock, while the files are open here. */
  #unlock = null;
  /** @type {Promise<unknown> | null} Settles when the files are open, or patience has run out. */
  #wait = null;
  /** False where the browser offers no files, as in some private windows. */
  exist = true;

  /**
   * @param {() => void} close Closes the files.
   * @param {() => void} onWanted Called when another tab wants them.
   */
  constructor(close, onWanted) {
    this.close = close;
    this.#tabs.onmessage = () => this.#unlock && onWanted();
  }

  async prepare() {
    const canOpen =
      navigator.locks &&
      "createSyncAccessHandle" in (globalThis.FileSystemFileHandle?.prototype ?? {});
    this.exist =
      canOpen &&
      (await navigator.storage.getDirectory().then(
        () => true,
        () => false,
      ));
    if (!this.exist) useMemory();
  }

  async take() {
    if (this.exist) await (this.#wait ??= Promise.race([this.#open(), sleep(PATIENCE_MS)]));
  }

  giveBack() {
    if (!this.#unlock) return;
    this.close();
    this.#unlock();
    this.#unlock = this.#wait = null;
  }

  async #open() {
    // The lock may pass to a tab that was waiting before us, and has not heard us ask.
    const ask = () => this.#tabs.postMessage("wanted");
    const asking = setInterval(ask, ASK_EVERY_MS);
    ask();
    /** @type {() => void} */
    const unlock = await new Promise((granted) =>
      navigator.locks.request(LOCK, () => new Promise((release) => granted(() => release(null)))),
    );
    clearInterval(asking);
    if (await openWhenFree()) this.#unlock = unlock;
    // The wait has settled, so this tab does not try again. Another, or a reload, may.
    else unlock();
  }
}

/** Opens the files, and says whether it could. It waits out another tab or a full quota, and gives up on any other failure. */
async function openWhenFree() {
  let failures = 0;
  for (let pause = 10; ; pause = Math.min(2 * pause, 1000)) {
    const opening = await openFiles();
    if (opening === Opening.Open) return true;
    if (opening === Opening.Failed && ++failures === MOST_FAILURES) return false;
    await sleep(pause);
  }
}
