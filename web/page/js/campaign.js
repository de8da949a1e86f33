// The screen that lists Streamline's levels, and shows which of them the player has passed.

import { ask, openGameScreen } from "./api.js";
import { icon, make } from "./dom.js";

/** @import { Screen } from "#page" */

/** @type {Record<string, { badge: string, words: string } | undefined>} */
const PROGRESS = {
  passed: { badge: "tick", words: ", passed" },
  at_par: { badge: "star", words: ", passed at par" },
};

/** @returns {Promise<Screen>} */
export async function campaignScreen() {
  const { levels, stats } = await ask("lobby", "lobby");
  const items = levels.map(([name, par], index) => {
    const progress = PROGRESS[stats.campaign[index]];
    const level = make(
      "button",
      {
        type: "button",
        class: stats.campaign[index],
        click: () => openGameScreen({ level: index + 1 }),
      },
      make("b", {}, String(index + 1)),
      progress ? icon(progress.badge) : null,
      make("span", {}, name),
      make("span", { class: "faint" }, `Par ${par}${progress?.words ?? ""}`),
    );
    return make("li", {}, level);
  });
  const about = make(
    "p",
    { class: "faint" },
    "Streamline, one idea at a time. Pass a level at par, without help, for its star.",
  );
  const heading = make("div", { class: "hero" }, make("h1", {}, "The campaign"), about);
  return {
    title: "The campaign",
    element: make("div", { class: "stack" }, heading, make("ol", { class: "levels" }, ...items)),
  };
}
