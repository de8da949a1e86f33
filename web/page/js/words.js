// The application's data, as words.

/** @import { Phrase, Title } from "#app" */

/** @param {Title} title */
export function titleText({ game, details }) {
  return details ? `${game}: ${details}` : game;
}

/** @param {Phrase[]} sentences */
export function paragraph(sentences) {
  return sentences.map((parts) => parts.map((part) => (typeof part === "string" ? part : `(${part.row},${part.col})`)).join("")).join(" ");
}
