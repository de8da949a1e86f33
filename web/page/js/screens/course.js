// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").CourseModel>} */
export const courseView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
