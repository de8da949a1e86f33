// Who is in the room, in order of their places, with a bar for each player's progress.

import { button, icon, make, setAttribute, setText } from "../../dom.js";
import { WORDS } from "../words.js";
import { confirm } from "./confirming.js";
import { keyedList } from "./keyed-list.js";
import { isRace } from "./rules.js";

/** @import { Standing } from "#room" */
/** @import { RoomClient } from "../client.js" */

/**
 * @param {RoomClient} client
 * @param {{ offersRemoval: boolean }} look Whether the host gets a button beside each other player.
 */
export function standingsList(client, { offersRemoval }) {
  const element = make("ol", { class: "standings", "aria-label": WORDS.standings });
  const drawList = keyedList(element, (name) => standingLine(client, name, offersRemoval));
  /** @type {Standing[] | undefined} */
  let drawn;
  /** @type {unknown} */
  let drawnRoom;
  return {
    element,
    draw() {
      // A view is drawn after every click, which must not wait for a hundred lines.
      if (client.standings === drawn && client.room === drawnRoom) return;
      drawn = client.standings;
      drawnRoom = client.room;
      drawList(drawn);
    },
  };
}

/**
 * @param {RoomClient} client
 * @param {string} name
 * @param {boolean} offersRemoval
 */
function standingLine(client, name, offersRemoval) {
  const tags = make("span", { class: "faint" });
  const winCount = make("span", { "aria-hidden": "true" });
  const wins = make("span", { class: "wins", role: "img" }, icon("trophy"), winCount);
  const reading = make("span", { class: "reading" });
  const askToRemove = async () => {
    if (await confirm(WORDS.removeQuestion(name), WORDS.remove))
      client.send({ type: "remove", name });
  };
  const removal = button(WORDS.removePlayer(name), askToRemove, { symbol: "close", isBare: true });
  const who = make("span", { class: "who" }, make("bdi", {}, name), " ", tags);
  const element = make("li", {}, who, wins, reading, removal);

  /** @param {Standing} standing */
  function draw(standing) {
    const isOwn = name === client.room?.name;
    const { host, bot, away } = standing;
    const words = [
      isOwn && WORDS.you,
      host && WORDS.host,
      bot && WORDS.bots[bot],
      away && WORDS.away,
    ];
    setText(tags, words.filter(Boolean).join(", "));
    wins.hidden = standing.wins === 0;
    setAttribute(wins, "aria-label", WORDS.wins(standing.wins));
    setText(winCount, String(standing.wins));
    removal.hidden = !offersRemoval || !client.room?.host || isOwn;
    element.classList.toggle("own", isOwn);
    if (!isRace(client.options)) return;
    setText(reading, WORDS.standing(standing));
    setAttribute(element, "data-state", standing.state);
    element.style.setProperty("--progress", String(standing.progress));
  }
  return { element, draw };
}
