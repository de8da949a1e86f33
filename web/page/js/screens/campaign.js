// The screen that lists Streamline's levels, and shows which of them the player has passed.

import { visit } from "../api.js";
import { icon, make } from "../dom.js";
import { screenHeading } from "../parts/heading.js";

/** @import { CampaignModel, LevelProgress, ListedLevel } from "#app" */
/** @import { MakeView } from "#page" */

/** @type {Record<LevelProgress, { badge?: string, caption: (par: number) => string }>} */
const PROGRESS_LOOKS = {
  open: { caption: (par) => `Par ${par}` },
  passed: { badge: "tick", caption: (par) => `Par ${par}, passed` },
  at_par: { badge: "star", caption: (par) => `Par ${par}, passed at par` },
};

/** @type {MakeView<CampaignModel>} */
export function campaignView(connection) {
  const heading = screenHeading(
    connection.status.title,
    "Streamline, one idea at a time. Pass a level at par, without help, for its star.",
  );
  const list = make("ol", { class: "levels" });
  return {
    element: make("div", { class: "stack" }, heading, list),
    draw: ({ levels }) => list.replaceChildren(...levels.map(levelItem)),
  };
}

/** @param {ListedLevel} level */
function levelItem({ number, name, par, progress, route }) {
  const { badge, caption } = PROGRESS_LOOKS[progress];
  const playButton = make(
    "button",
    { type: "button", class: progress, click: () => visit(route) },
    make("b", {}, String(number)),
    badge ? icon(badge) : null,
    make("span", {}, name),
    make("span", { class: "faint" }, caption(par)),
  );
  return make("li", {}, playButton);
}
