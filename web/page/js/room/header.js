// The line at the top of the page: the way to the lobby and to the site, and the two switches.

import { icon, make } from "../dom.js";
import { soundSwitch, themeSwitch } from "./preferences.js";
import { WORDS } from "./words.js";

const siteLink = make("a", { href: "../", hidden: true }, WORDS.playAlone);

export function showHeader() {
  const brand = make("a", { class: "name", href: "./" }, icon("spades"), WORDS.brand);
  const switches = [soundSwitch({ isBare: true }), themeSwitch({ isBare: true })];
  document.body.prepend(make("header", { class: "room-top" }, brand, siteLink, ...switches));
}

/** Call this on learning that the server has the whole site too. */
export function offerSite() {
  siteLink.hidden = false;
}
