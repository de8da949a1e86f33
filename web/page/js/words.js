// The application's data, as words. The board has no coordinates, so a cell goes by a letter that it wears.

import { make } from "./dom.js";

/** @import { Phrase, Pos, Title } from "#app" */

/** @param {Title} title */
export function titleText({ game, details }) {
  return details ? `${game}: ${details}` : game;
}

export class Letters {
  /** @type {Map<string, { pos: Pos, letter: string }>} In the order in which they were named. */
  named = new Map();

  /** @param {Phrase[]} sentences */
  paragraph(sentences) {
    const parts = sentences.flatMap((parts, index) => (index ? [" ", ...parts] : parts));
    return parts.map((part) => (typeof part === "string" ? part : make("b", { class: "letter" }, this.#letter(part))));
  }

  /** @param {Pos} pos */
  #letter(pos) {
    const [key, count] = [`${pos.row},${pos.col}`, this.named.size];
    const letter = this.named.get(key)?.letter ?? `${String.fromCharCode(65 + (count % 26))}${Math.floor(count / 26) || ""}`;
    this.named.set(key, { pos, letter });
    return letter;
  }
}
