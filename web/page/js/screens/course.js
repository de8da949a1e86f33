// The course as a path of lessons: those that are passed, the next, and those to come.

import { make } from "../dom.js";
import { lessonStop } from "../parts/lessons.js";
import { linkButton, listenToLinkKeys } from "../parts/links.js";
import { lead, overview } from "../parts/overview.js";
import { BACK_TO_TRAIN, framed, listHeading } from "../parts/picture-cards.js";

/** @import { CourseLesson, CourseModel } from "#app" */

/** @type {import("#page").MakeView<CourseModel>} */
export function courseView(connection, signal) {
  const view = overview((/** @type {CourseModel} */ { headline, progress, start, lessons }) => [
    listHeading(connection.status.title, progress, BACK_TO_TRAIN),
    lead(headline, [], [linkButton(start, { key: "p", primary: true })]),
    make("ol", { class: "course-path long" }, ...lessons.map(lessonCard)),
  ]);
  listenToLinkKeys(view.element, signal);
  return view;
}

/**
 * @param {CourseLesson} lesson
 * @param {number} index
 */
function lessonCard(lesson, index) {
  const card = make(
    "span",
    { class: "panel card-link" },
    framed(lesson.picture),
    make("strong", {}, lesson.title),
    make("span", { class: "faint" }, lesson.teaching),
  );
  return lessonStop(lesson, index, card);
}
