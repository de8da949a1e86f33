// Asks for the player's name, and says why if the room has not let the player in.

import { button, make, setText } from "../../dom.js";
import { rulesOf } from "../parts/rules.js";
import { playerName } from "../storage.js";
import { WORDS } from "../words.js";

/** The server's limit, in characters. */
const LONGEST_NAME = 40;

/** @type {import("../room.js").MakeView} */
export function doorView(client) {
  const name = make("input", {
    type: "text",
    required: true,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    value: playerName(),
  });
  const problem = make("p", { class: "problem", role: "alert" });
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    if (name.value.trim()) client.sitDown(name.value.trim());
  };
  const element = make(
    "form",
    { class: "door form-panel panel", submit },
    make("h1", {}, WORDS.roomTitle(client.options)),
    make("p", { class: "faint" }, rulesOf(client.options)),
    make("label", {}, WORDS.nameLabel, name),
    make("small", { class: "faint" }, WORDS.nameNote),
    problem,
    make("button", { class: "primary" }, WORDS.join),
    button(WORDS.onlyWatch, () => client.watch()),
  );
  return { element, focus: name, draw: () => setText(problem, client.doorProblem) };
}
