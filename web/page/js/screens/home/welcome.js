// The line that tells a newcomer what Parlor is.

import { make } from "../../dom.js";

export function welcome() {
  const words = "Mines and more, with a coach who can prove the best move. Tap a cell to begin.";
  return make("p", { class: "welcome" }, make("strong", {}, "Parlor"), " ", words);
}
