// A lock that tabs pass between them. A tab that waits for it asks the holder to let go.

const ASK_EVERY_MS = 50;

/**
 * Waits for the lock, and returns the function that releases it.
 * @param {string} name The name of the lock, and of the channel on which tabs ask for it.
 * @param {() => void} [onWanted] Called whenever another tab asks while this one has the lock.
 * @returns {Promise<() => void>}
 */
export async function takeLock(name, onWanted) {
  const tabs = new BroadcastChannel(name);
  // The request is repeated, because the lock may first pass to another waiting tab, which has not
  // heard the earlier requests.
  const ask = () => tabs.postMessage("wanted");
  const asking = setInterval(ask, ASK_EVERY_MS);
  ask();
  const release = await holdLock(name, "exclusive");
  clearInterval(asking);
  tabs.onmessage = () => onWanted?.();
  return () => {
    tabs.close();
    release();
  };
}

/**
 * Waits for a Web Lock, and holds it until the returned function is called or the tab closes.
 * @param {string} name
 * @param {LockMode} mode
 * @returns {Promise<() => void>}
 */
export function holdLock(name, mode) {
  return new Promise((granted) => {
    const hold = () => new Promise((release) => granted(() => release(null)));
    navigator.locks.request(name, { mode }, hold);
  });
}

/**
 * Whether any tab holds a Web Lock.
 * @param {string} name
 * @returns {Promise<boolean>}
 */
export const isHeld = (name) =>
  navigator.locks.request(name, { ifAvailable: true }, (lock) => !lock);
