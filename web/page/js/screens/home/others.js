// The way to live rooms, which only `parlor serve` has. The page asks for them when the player does,
// so that a site with no server behind it makes no request that fails.

import { openDialog, titledDialog } from "../../dialog.js";
import { icon, make } from "../../dom.js";

const HEADING = "Play with others";
/** A server that has not answered by then is taken not to be there. */
const PATIENCE_MS = 4000;

export function playWithOthers() {
  const howToHost = titledDialog(
    HEADING,
    make(
      "div",
      { class: "help" },
      make(
        "p",
        {},
        "A live room needs a server, and none answers here. To host one, install Parlor on a computer that the others can reach, and run:",
      ),
      make("p", {}, make("kbd", {}, "parlor serve --listen 0.0.0.0:7275")),
      make(
        "p",
        {},
        "Open the address that it prints, make a room, and share the room’s link. Guests need only a browser.",
      ),
      make(
        "p",
        {},
        "Without a server, finish a game and choose Share. A friend can race you from that link.",
      ),
    ),
  );
  const click = async () =>
    (await hasRooms()) ? location.assign("rooms/") : openDialog(howToHost);
  const entry = make(
    "button",
    { type: "button", class: "entry", click },
    make("span", { class: "emblem" }, icon("trophy")),
    make(
      "span",
      { class: "about" },
      make("strong", {}, HEADING),
      " ",
      make("small", {}, "Race friends or a class in a live room"),
    ),
  );
  return make("div", {}, make("ul", { class: "entries" }, make("li", {}, entry)), howToHost);
}

async function hasRooms() {
  try {
    const response = await fetch("api/health", { signal: AbortSignal.timeout(PATIENCE_MS) });
    // Some hosts answer every address with the site's own page, so a 200 alone proves nothing.
    return "rooms" in (await response.json());
  } catch {
    return false;
  }
}
