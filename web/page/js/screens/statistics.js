// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").StatisticsModel>} */
export const statisticsView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
