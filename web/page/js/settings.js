// The player's settings, as the application last sent them.

/** @import { Settings } from "#app" */

/**
 * The key under which `localStorage` keeps a copy of the theme. With the copy, the page has its
 * colours before the application has answered.
 */
const LAST_THEME_KEY = "last-theme";

/** @type {Settings | null} Null until the first response. */
export let settings = null;

/** @param {Settings} latest */
export function applySettings(latest) {
  if (JSON.stringify(latest) === JSON.stringify(settings)) return;
  settings = latest;
  const { dataset, style } = document.documentElement;
  dataset.theme = latest.theme;
  style.setProperty("--chosen-cell", latest.cell_size ? `${latest.cell_size}px` : null);
  browserStorage()?.setItem(LAST_THEME_KEY, latest.theme);
}

export function showLastTheme() {
  document.documentElement.dataset.theme = browserStorage()?.getItem(LAST_THEME_KEY) ?? "system";
}

/**
 * Moves a theme that an older Parlor kept only in `localStorage` to the application's settings.
 * @param {(theme: string) => Promise<void>} save
 */
export async function migrateBrowserTheme(save) {
  const theme = browserStorage()?.getItem("theme");
  if (!theme) return;
  await save(theme);
  browserStorage()?.removeItem("theme");
}

/** Null in a browser that blocks site data, where even reading `localStorage` throws. */
function browserStorage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}
