// Who is here, the player's own seat, and what the host can do about who is here.

import { button, make, setAttribute, setText } from "../../dom.js";
import { WORDS } from "../words.js";
import { confirm, confirmingButton } from "./confirming.js";
import { standingsList } from "./standings.js";

/** @import { Strength } from "#room" */
/** @import { RoomClient } from "../client.js" */

/** @param {RoomClient} client */
export function playersPanel(client) {
  const heading = make("h2");
  const standings = standingsList(client, { offersRemoval: true });

  /** @type {(leave: () => void) => () => Promise<void>} */
  const leavingSeat = (leave) => async () => {
    const hasWins = Boolean(client.standing?.wins) && !client.room?.result?.champion;
    if (!hasWins || (await confirm(WORDS.loseWinsQuestion, WORDS.giveUpSeat))) leave();
  };
  const sitDown = button(WORDS.sitDown, () => client.sitDown());
  const watch = button(
    WORDS.onlyWatch,
    leavingSeat(() => client.watch()),
  );
  const rename = button(
    WORDS.changeName,
    leavingSeat(() => client.changeName()),
  );

  const lock = button(WORDS.lock, () =>
    client.send({ type: "lock", locked: !client.room?.locked }),
  );
  const close = () => client.send({ type: "close" });
  const hostTools = make(
    "div",
    { class: "row" },
    botAdder(client),
    lock,
    confirmingButton(WORDS.closeRoom, WORDS.closeRoomQuestion, close),
  );
  const lockNote = make("small", { class: "faint" }, WORDS.roomIsLocked);

  return {
    element: make(
      "section",
      { class: "players form-panel panel" },
      heading,
      standings.element,
      hostTools,
      lockNote,
      make("div", { class: "row own-seat" }, sitDown, watch, rename),
    ),
    draw() {
      const { name = null, host = false, locked = false, playing = false } = client.room ?? {};
      setText(heading, WORDS.playersHeading(client.standings.length));
      standings.draw();
      hostTools.hidden = !host;
      lockNote.hidden = !locked;
      setAttribute(lock, "aria-pressed", locked);
      // A guest who left a locked room's seat could not take another.
      const isShutOut = locked && !host;
      const isInRound = playing && client.standing?.state !== "waiting";
      sitDown.hidden = name !== null || isShutOut;
      watch.hidden = rename.hidden = name === null || isShutOut || isInRound;
    },
  };
}

/** @param {RoomClient} client */
function botAdder(client) {
  const choices = Object.entries(WORDS.strengths).map(([value, label]) =>
    make("option", { value, selected: value === "medium" }, label),
  );
  const strength = make("select", { "aria-label": WORDS.botStrength }, ...choices);
  const add = () =>
    client.send({ type: "add_bot", strength: /** @type {Strength} */ (strength.value) });
  return make("span", { class: "row" }, button(WORDS.addBot, add), strength);
}
