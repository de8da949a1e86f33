// Which stored games are being played. A claim is a Web Lock, so it ends with its tab, however that ends.

const PREFIX = "parlor-game ";
const TAB = String(Math.random());

/** @type {{ key: number, end: () => void }[]} */
const own = [];
/** @type {Set<number>} Other tabs' claims, as last seen. */
let others = new Set();

/** @param {number} key */
export function claim(key) {
  const ended = new Promise((resolve) => own.push({ key, end: () => resolve(null) }));
  navigator.locks?.request(`${PREFIX}${key} ${TAB}`, { mode: "shared" }, () => ended);
}

/** @param {number} key */
export function release(key) {
  own.splice(own.findIndex((claim) => claim.key === key), 1)[0].end();
}

/** @param {number} key */
export function isClaimed(key) {
  return others.has(key) || own.some((claim) => claim.key === key);
}

/** Looks at the other tabs' claims, which cannot be done in the middle of a request. */
export async function refreshClaims() {
  const names = ((await navigator.locks?.query())?.held ?? []).map(({ name }) => name ?? "");
  others = new Set(names.filter((name) => name.startsWith(PREFIX) && !name.endsWith(TAB)).map((name) => Number(name.split(" ")[1])));
}
