// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").ImportsModel>} */
export const importsView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
