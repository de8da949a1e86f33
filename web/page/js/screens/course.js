// The list of lessons, and which of them the player has passed.

import { linkButton, linkCards, listenToLinkKeys } from "../parts/links.js";
import { heading, lead, overview } from "../parts/overview.js";

/** @import { CourseModel } from "#app" */

/** @type {import("#page").MakeView<CourseModel>} */
export function courseView(connection, signal) {
  const view = overview((/** @type {CourseModel} */ { headline, start, lessons }) => [
    heading(connection.status.title),
    lead(headline, [], start ? [linkButton(start, { key: "p", primary: true })] : []),
    linkCards(lessons.map((lesson) => lesson.link)),
  ]);
  listenToLinkKeys(view.element, signal);
  return view;
}
