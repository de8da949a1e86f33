// The page's entry point. It shows the screen that the address names.

import { ask, tell } from "./api.js";
import { campaignScreen } from "./campaign.js";
import { notify, showError, showProgress } from "./dom.js";
import { importFiles } from "./transfers.js";
import { gameScreen } from "./game.js";
import { installScreen } from "./installing.js";
import { menuScreen } from "./menu.js";
import { reviewScreen } from "./review.js";
import { roomScreen } from "./room.js";
import { settingsScreen } from "./settings-screen.js";
import { migrateBrowserTheme, showLastTheme } from "./settings.js";
import { statisticsScreen } from "./statistics.js";
import { storageStatus } from "./transport.js";

/** @import { Screen } from "#page" */

/** @type {Record<string, (leaving: AbortSignal) => Promise<Screen>>} */
const SCREENS = {
  game: gameScreen,
  review: reviewScreen,
  campaign: campaignScreen,
  statistics: statisticsScreen,
  settings: settingsScreen,
  install: installScreen,
};

/** Aborted when the player leaves the current screen, which removes that screen's listeners. */
let screenLifetime = new AbortController();

/**
 * @param {string} address
 * @param {AbortSignal} signal
 * @returns {Promise<Screen>}
 */
async function screenAt(address, signal) {
  const [name] = address.split("/");
  if (!name) return menuScreen();
  if (Object.hasOwn(SCREENS, name) && !address.startsWith("review/")) return SCREENS[name](signal);
  const { type, id } = await ask("entered", { enter: address });
  if (type === "room") return roomScreen(id, signal);
  if (signal.aborted) throw signal.reason;
  // A review keeps its address, so that a reload opens the review again.
  history.replaceState({ open: id }, "", type === "game" ? "#/game" : location.hash);
  return SCREENS[type](signal);
}

async function navigate() {
  screenLifetime.abort();
  screenLifetime = new AbortController();
  const { signal } = screenLifetime;
  try {
    // A screen's address begins with "#/". Any other address is a link to a board.
    if (/^#[^/]/.test(location.hash))
      history.replaceState({ request: { link: location.hash.slice(1) } }, "", "#/game");
    const screen = await screenAt(location.hash.slice(2), signal);
    if (signal.aborted) return;
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    document.title = `${screen.title} · Parlor`;
    main.classList.toggle("wide", screen.element.matches(".play"));
    main.replaceChildren(screen.element);
    scrollTo(0, 0);
    (screen.focus ?? main).focus({ preventScroll: true });
  } catch (error) {
    if (signal.aborted) return;
    showError(error);
    if (location.hash.length > 2) location.replace("#/");
  }
}

/** @param {string} theme */
async function chooseTheme(theme) {
  await tell({ settings: [["theme", theme]] });
  if (location.hash === "#/settings") await navigate();
}

function offerThemes() {
  showLastTheme();
  migrateBrowserTheme(chooseTheme).catch(showError);
  document.getElementById("switch-theme")?.addEventListener("click", () => {
    const { theme } = document.documentElement.dataset;
    const isDark =
      theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
    chooseTheme(isDark ? "light" : "dark").catch(showError);
  });
}

function acceptFiles() {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener(
    "dragleave",
    (event) => event.relatedTarget || document.body.classList.remove("dropping"),
  );
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    importFiles(files);
  });
}

// Links from other Minesweeper programs have the board in the query, and not after the "#".
if (/[?&](id|m)=/.test(location.search))
  history.replaceState(null, "", `./#${location.search.slice(1)}`);
offerThemes();
acceptFiles();
addEventListener("popstate", navigate);
// The first screen may wait for a slow network, or for a large store to be migrated.
navigate().finally(showProgress("Loading…").end);
storageStatus().then(
  ({ isTemporary, text }) => isTemporary && notify(text),
  () => {},
);
