// The screen that lists Streamline's levels, and shows which of them the player has passed.

import { icon, make } from "../dom.js";
import { listenToLinkKeys } from "../parts/links.js";
import { overview } from "../parts/overview.js";
import { listHeading, nextCard, pictureCards } from "../parts/picture-cards.js";

/** @import { CampaignModel, LevelProgress, ListedLevel } from "#app" */

const ABOUT = "Streamline, one idea at a time. Pass a level at par, without help, for its star.";

/** @type {Record<LevelProgress, { badge?: string, caption: (par: number) => string }>} */
const PROGRESS_LOOKS = {
  open: { caption: (par) => `Par ${par}` },
  passed: { badge: "tick", caption: (par) => `Par ${par}, passed` },
  at_par: { badge: "star", caption: (par) => `Par ${par}, passed at par` },
};

/** @type {import("#page").MakeView<CampaignModel>} */
export function campaignView(connection, signal) {
  const view = overview((/** @type {CampaignModel} */ { levels, progress, next }) => [
    listHeading(connection.status.title, ABOUT, { label: "Play", route: "/" }),
    next === null ? null : nextLevelCard(levels[next - 1]),
    make("p", { class: "faint" }, progress),
    pictureCards(levels.map(levelCard)),
  ]);
  listenToLinkKeys(view.element, signal);
  return view;
}

/** @param {ListedLevel} level */
function nextLevelCard({ name, lesson, picture, route }) {
  const link = { label: "Play this level", detail: null, route };
  return nextCard({ title: name, headline: lesson, picture, link });
}

/** @param {ListedLevel} level */
function levelCard({ number, name, par, progress, picture, route }) {
  const { badge, caption } = PROGRESS_LOOKS[progress];
  return {
    picture,
    link: { label: `${number}. ${name}`, detail: caption(par), route },
    badge: badge ? make("span", { class: `level-badge ${progress}` }, icon(badge)) : null,
  };
}
