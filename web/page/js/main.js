// Shows the screen that the address names.

import { review } from "./api.js";
import { campaignScreen } from "./campaign.js";
import { report } from "./dom.js";
import { gameScreen } from "./game.js";
import { menuScreen } from "./menu.js";
import { reviewScreen } from "./review.js";
import { statisticsScreen } from "./statistics.js";

/** @import { Screen } from "#page" */

/** @type {Record<string, (leaving: AbortSignal) => Promise<Screen>>} */
const SCREENS = { game: gameScreen, review: reviewScreen, campaign: campaignScreen, statistics: statisticsScreen };

let visit = new AbortController();

async function navigate() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  try {
    const id = /^#(?:id=)?(\d+x.*)/i.exec(location.hash)?.[1];
    if (id) history.replaceState({ request: { id: decodeURIComponent(id) } }, "", "#/game");
    const [, name = ""] = location.hash.split("/");
    const screen = await (Object.hasOwn(SCREENS, name) ? SCREENS[name](signal) : menuScreen());
    if (signal.aborted) return;
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    document.title = `${screen.title} · Parlor`;
    main.classList.toggle("wide", name === "game" || name === "review");
    main.replaceChildren(screen.element);
    scrollTo(0, 0);
    (screen.focus ?? main).focus({ preventScroll: true });
  } catch (error) {
    report(error);
    if (!signal.aborted && location.hash.length > 2) location.replace("#/");
  }
}

function offerThemes() {
  const { dataset } = document.documentElement;
  dataset.theme = localStorage.getItem("theme") ?? "";
  document.getElementById("switch-theme")?.addEventListener("click", () => {
    const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.theme = isDark ? "light" : "dark";
    localStorage.setItem("theme", dataset.theme);
  });
}

function acceptReplays() {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    review(file);
  });
}

const queriedId = new URLSearchParams(location.search).get("id");
if (queriedId) history.replaceState(null, "", `./#id=${queriedId}`);
offerThemes();
acceptReplays();
addEventListener("popstate", navigate);
navigate();
