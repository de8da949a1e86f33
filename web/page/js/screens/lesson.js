// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").LessonModel>} */
export const lessonView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
