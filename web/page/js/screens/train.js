// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").TrainModel>} */
export const trainView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
