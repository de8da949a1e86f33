// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").HistoryModel>} */
export const historyView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
