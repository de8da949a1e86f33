// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").ProgressModel>} */
export const progressView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
