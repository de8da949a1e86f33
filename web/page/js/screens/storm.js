// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").StormModel>} */
export const stormView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
