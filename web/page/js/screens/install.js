// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").InstallModel>} */
export const installView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
