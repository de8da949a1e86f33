// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").SettingsModel>} */
export const settingsView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
