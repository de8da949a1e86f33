// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").EditorModel>} */
export const editorView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
