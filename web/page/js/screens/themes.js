// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").ThemesModel>} */
export const themesView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
