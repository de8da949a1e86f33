// One room on the page: connects to it, and shows the view that suits how the room stands.

import { notify, showError, wordsOf } from "../notices.js";
import { Refusal, fetchDetails } from "./api.js";
import { RoomClient } from "./client.js";
import { offerSite } from "./header.js";
import { showView } from "./showing.js";
import { historyFollower } from "./site-history.js";
import { forgetSeat } from "./storage.js";
import { countdownView } from "./views/countdown.js";
import { doorView } from "./views/door.js";
import { duelView } from "./views/duel.js";
import { farewellView } from "./views/farewell.js";
import { hallView } from "./views/hall.js";
import { minesView } from "./views/mines.js";
import { streamlineView } from "./views/streamline.js";
import { WORDS } from "./words.js";

/** @import { RoomView } from "./showing.js" */
/** @typedef {(client: RoomClient, signal: AbortSignal) => RoomView} MakeView */

/** A board stays on show for this long after its end, so that the last move can be seen. */
const LINGER_MS = 1200;

/** @type {Record<import("#room").RoomGame, MakeView>} */
const GAME_VIEWS = {
  mines: minesView,
  streamline: streamlineView,
  tictactoe: duelView,
  mashup: duelView,
};

/** @param {string} typedCode */
export async function enterRoom(typedCode) {
  let details;
  try {
    details = await fetchDetails(typedCode);
  } catch (error) {
    const isGone = error instanceof Refusal && error.isNotFound;
    if (isGone) forgetSeat(typedCode);
    showView(() => farewellView(wordsOf(error), isGone ? null : WORDS.tryAgain));
    return;
  }
  document.title = WORDS.roomTitle(details.options);
  if (details.site) offerSite();

  const client = new RoomClient(details);
  const followers = [viewFollower(client), connectionFollower(client)];
  if (details.site) followers.push(historyFollower(client));
  client.onChange = () => followers.forEach((follow) => follow());
  client.onRefusal = showError;
  client.enter();
}

/**
 * The view for how the room stands, or null while the room has yet to answer.
 * @param {RoomClient} client
 * @returns {MakeView | null}
 */
function viewFor(client) {
  const { room, game, turn, options } = client;
  if (client.farewell) return goodbyeView;
  if (client.isAtDoor) return doorView;
  if (!room) return null;
  if (!room.playing) return hallView;
  if (options.game === "tictactoe" || options.game === "mashup") {
    if (turn) return duelView;
  } else if (game) {
    // A round that stays open may go on for days after the player's own try.
    return game.hasEnded && options.open_for !== null ? hallView : GAME_VIEWS[options.game];
  }
  return client.countdownEndsAt !== null && room.name !== null ? countdownView : hallView;
}

/** @type {MakeView} */
function goodbyeView({ farewell }) {
  return farewellView(
    farewell?.words ?? "",
    farewell?.reason === "replaced" ? WORDS.playHere : null,
  );
}

/**
 * Returns the function that keeps the right view on show, and drawn.
 * @param {RoomClient} client
 */
function viewFollower(client) {
  /** @type {{ makeView: MakeView, game: unknown, view: RoomView } | null} */
  let shown = null;
  let lingerTimer = 0;

  return function follow(hasLingered = false) {
    const makeView = viewFor(client);
    if (!makeView) return;
    const showsBoard = shown?.makeView === GAME_VIEWS[client.options.game];
    // A view of a board is made for one game, and the next round needs a new one.
    const isStale = showsBoard && (shown?.game !== client.game || !(client.game || client.turn));
    if (showsBoard && !isStale && makeView === hallView && !hasLingered) {
      lingerTimer ||= setTimeout(() => follow(true), LINGER_MS);
      return shown?.view.draw?.();
    }
    clearTimeout(lingerTimer);
    lingerTimer = 0;
    if (shown?.makeView === makeView && !isStale) return shown.view.draw?.();
    client.onAnswer = () => {};
    shown = { makeView, game: client.game, view: showView((signal) => makeView(client, signal)) };
  };
}

/**
 * Returns the function that keeps a notice on show for as long as the connection is lost.
 * @param {RoomClient} client
 */
function connectionFollower(client) {
  /** @type {HTMLElement | undefined} */
  let notice;
  return () => {
    if (!client.isCutOff) notice?.remove();
    else if (!notice?.isConnected) notice = notify(WORDS.reconnecting);
  };
}
