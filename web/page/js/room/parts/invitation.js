// The three ways into a room: its QR code, its short code and its link.

import { openDialog, titledDialog } from "../../dialog.js";
import { button, make } from "../../dom.js";
import { notify } from "../../notices.js";
import { roomUrl } from "../api.js";
import { WORDS } from "../words.js";

/** @import { RoomDetails } from "#room" */

const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

/** @param {RoomDetails} details */
export function invitation(details) {
  const link = make("input", {
    readonly: true,
    value: details.url,
    "aria-label": WORDS.linkLabel,
    focus: () => link.select(),
  });
  const copy = () => {
    link.select();
    // The clipboard's own API needs HTTPS. If this fails too, the link is at least selected.
    if (document.execCommand("copy")) notify(WORDS.copied, { isGood: true, isBrief: true });
  };
  const large = titledDialog(WORDS.inviteHeading, poster(details));
  large.classList.add("for-projector");
  const isLocal = LOOPBACK.test(new URL(details.url).hostname);
  return make(
    "section",
    { class: "invite form-panel panel" },
    make(
      "div",
      { class: "heading-row" },
      make("h2", {}, WORDS.inviteHeading),
      button(WORDS.showLarge, () => openDialog(large)),
    ),
    poster(details),
    make("div", { class: "row" }, link, button(WORDS.copyLink, copy)),
    isLocal ? make("small", { class: "faint" }, WORDS.onlyThisMachine) : null,
    large,
  );
}

/** @param {RoomDetails} details */
function poster({ code, url }) {
  const lobby = new URL(".", url);
  const typed = (lobby.protocol === "http:" ? "http://" : "") + lobby.host + lobby.pathname;
  return make(
    "div",
    { class: "poster" },
    make("img", { src: roomUrl(code, "qr.svg"), alt: WORDS.qrCode }),
    make("p", {}, WORDS.howToJoin(typed.slice(0, -1))),
    make("p", { class: "room-code" }, WORDS.code(code)),
  );
}
