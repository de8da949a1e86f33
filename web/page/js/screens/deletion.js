// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").DeletionModel>} */
export const deletionView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
