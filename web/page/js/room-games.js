// Takes the games that the player has finished in live rooms into their history.
//
// A room's page is on the site's origin, but has no application. So it leaves each game in
// `localStorage`, as the address of the game's link, under a key of its own.

import { tell } from "./api.js";
import { notify } from "./notices.js";
import { browserStorage, KEY_PREFIX } from "./settings.js";
import { storageStatus } from "./transport.js";

const RACE_PREFIX = `${KEY_PREFIX} race `;

/** Hands over the games that are waiting now, and those that a room in another tab adds later. */
export function followRoomGames() {
  // A game that could not be handed over stays where it is, for the next visit.
  const handOver = () => handOverAll().catch(() => {});
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(RACE_PREFIX) && newValue !== null) handOver();
  });
  handOver();
}

async function handOverAll() {
  const storage = browserStorage();
  const keys = Object.keys(storage ?? {}).filter((key) => key.startsWith(RACE_PREFIX));
  // A store that ends with this window would lose the games.
  if (!storage || keys.length === 0 || (await storageStatus()).isTemporary) return;
  for (const key of keys) {
    const address = storage.getItem(key);
    // Another tab may have been quicker.
    if (address === null) continue;
    const reply = await tell({ keep_race: address });
    if (reply.type !== "handed_over" || reply.value === "later") continue;
    if (reply.value !== "kept") notify(reply.value.refused, { isForNextScreen: true });
    storage.removeItem(key);
  }
}
