// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").AnalysisModel>} */
export const analysisView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
