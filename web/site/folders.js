// Chooses the folder of the browser's private file system that holds this site's store.
//
// Files and locks belong to the whole origin, which other copies of Parlor may share, so their names
// include the site's path. The first release had one folder for the whole origin. A site copies that
// shared folder once, and never deletes it, because a copy of Parlor at another path may need it.

import { holdLock, isHeld, takeLock } from "./locks.js";

/** @typedef {{ name: string, lock: string }} Folder */

/** This worker's script is at `SITE_PATH/VERSION/js/`. */
const SITE_PATH = new URL("../..", location.href).pathname;
const OWN_NAME = `parlor-${encodeURIComponent(SITE_PATH)}`;

/** @type {Folder} */
export const OWN_FOLDER = { name: OWN_NAME, lock: OWN_NAME };
/** @type {Folder} */
const SHARED_FOLDER = { name: "parlor", lock: "parlor-store" };

/** An empty folder of this name is made before the copying starts, and is deleted when it is done. */
const UNFINISHED_MARK = `${OWN_NAME}-unfinished`;
/** Every tab of this site that plays in the shared folder holds this lock until it closes. */
const STAYING_LOCK = `${OWN_NAME}-staying`;
const PIECE_BYTES = 4 << 20;

/** Whether there is a shared folder, of which this site has no whole copy yet. */
export async function mustLeaveSharedFolder() {
  // The mark is looked for after the folder, because another tab may be making them just now.
  const hasOwnFolder = (await exists(OWN_FOLDER.name)) && !(await exists(UNFINISHED_MARK));
  return !hasOwnFolder && exists(SHARED_FOLDER.name);
}

/**
 * Copies the shared folder, and returns the folder that this tab must use. If no copy can be made,
 * as when the quota is full, that is the shared folder, and a later visit tries again.
 */
export async function leaveSharedFolder() {
  const unlock = await takeLock(SHARED_FOLDER.lock);
  try {
    if (await copyIfSafe().catch(() => false)) return OWN_FOLDER;
    await holdLock(STAYING_LOCK, "shared");
    return SHARED_FOLDER;
  } finally {
    unlock();
  }
}

/** Returns whether this site now has a whole copy. The caller holds the shared folder's lock. */
async function copyIfSafe() {
  // Another tab may have made the copy while this one waited for the lock.
  if (!(await mustLeaveSharedFolder())) return true;
  // The later moves of a tab that stays in the shared folder would be missing from the copy.
  if (await isHeld(STAYING_LOCK)) return false;

  const root = await navigator.storage.getDirectory();
  const deleteCopy = () => root.removeEntry(OWN_FOLDER.name, { recursive: true });
  await root.getDirectoryHandle(UNFINISHED_MARK, { create: true });
  if (await exists(OWN_FOLDER.name)) await deleteCopy();
  try {
    await copyFolder(
      await root.getDirectoryHandle(SHARED_FOLDER.name),
      await root.getDirectoryHandle(OWN_FOLDER.name, { create: true }),
    );
  } catch {
    // Half a copy would take up the room that is left for new moves.
    await deleteCopy();
    return false;
  }
  await root.removeEntry(UNFINISHED_MARK);
  return true;
}

/** @param {string} folderName */
async function exists(folderName) {
  const root = await navigator.storage.getDirectory();
  try {
    await root.getDirectoryHandle(folderName);
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === "NotFoundError") return false;
    throw error;
  }
}

/**
 * @param {FileSystemDirectoryHandle} from
 * @param {FileSystemDirectoryHandle} to
 */
async function copyFolder(from, to) {
  for await (const [name, { kind }] of from.entries()) {
    if (kind === "directory") {
      const copy = await to.getDirectoryHandle(name, { create: true });
      await copyFolder(await from.getDirectoryHandle(name), copy);
    } else {
      const copy = await to.getFileHandle(name, { create: true });
      await copyFile(await from.getFileHandle(name), copy);
    }
  }
}

/**
 * @param {FileSystemFileHandle} from
 * @param {FileSystemFileHandle} to
 */
async function copyFile(from, to) {
  const file = await from.getFile();
  const copy = await to.createSyncAccessHandle();
  try {
    for (let at = 0; at < file.size; at += PIECE_BYTES) {
      const piece = new Uint8Array(await file.slice(at, at + PIECE_BYTES).arrayBuffer());
      // A browser may report a full quota only by writing less than it was given.
      if (copy.write(piece, { at }) !== piece.length) throw new Error("The file has no room.");
    }
    copy.flush();
  } finally {
    copy.close();
  }
}
