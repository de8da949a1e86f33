// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").TechniqueGamesModel>} */
export const techniqueGamesView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
