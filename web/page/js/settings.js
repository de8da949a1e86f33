// The player's settings, as the application last sent them.

/** @import { Settings } from "#app" */

/** A copy of the theme, so that the next visit need not wait for the store to look right. */
const THEME = "last-theme";

/** @type {Settings | null} Null until the first response. */
export let settings = null;

/** @param {Settings} latest */
export function adopt(latest) {
  if (JSON.stringify(latest) === JSON.stringify(settings)) return;
  settings = latest;
  const { dataset, style } = document.documentElement;
  dataset.theme = latest.theme;
  style.setProperty("--chosen-cell", latest.cell_size ? `${latest.cell_size}px` : null);
  browserMemory()?.setItem(THEME, latest.theme);
}

export function showLastTheme() {
  document.documentElement.dataset.theme = browserMemory()?.getItem(THEME) ?? "system";
}

/** The theme that an earlier release kept in the browser alone. It is given only once. */
export function takeOldTheme() {
  const theme = browserMemory()?.getItem("theme");
  browserMemory()?.removeItem("theme");
  return theme;
}

/** A browser that blocks site data refuses even to show its storage. */
function browserMemory() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}
