// Leaves the player's races where the site finds them, for the player's history.

import { showError } from "../notices.js";
import { Refusal, fetchLink } from "./api.js";
import { isRace } from "./parts/rules.js";
import { leaveRaceForSite, rememberSeat, seats } from "./storage.js";

/** @import { RoomClient } from "./client.js" */

/**
 * Returns the function to call whenever the room has changed.
 *
 * A round is noted at the player's first move in it, and fetched once it has ended. So a round that
 * ends while the player is away is fetched at the next visit, and no other player's game ever is.
 * @param {RoomClient} client
 */
export function historyFollower(client) {
  const { code } = client;
  const notedRounds = () => seats()[code]?.roundsToKeep ?? [];
  /** The rounds that are noted, and have not been asked for since the page was loaded. */
  const waiting = new Set(notedRounds());

  /** @type {(round: number, name: string) => Promise<void>} */
  async function keep(round, name) {
    try {
      leaveRaceForSite(`${code}-${round}`, (await fetchLink(code, round, name)).address);
    } catch (error) {
      // A round that was void has no game to keep. After any other failure, the next visit asks again.
      if (!(error instanceof Refusal && error.isNotFound)) throw error;
    }
    rememberSeat(code, { roundsToKeep: notedRounds().filter((noted) => noted !== round) });
  }

  return () => {
    const { room, game } = client;
    if (!room?.name || !isRace(client.options)) return;
    const roundsEnded = room.playing ? room.round - 1 : room.round;
    if (game?.unanswered.length && game.round > roundsEnded && !waiting.has(game.round)) {
      waiting.add(game.round);
      rememberSeat(code, { roundsToKeep: [...notedRounds(), game.round] });
    }
    for (const round of waiting) {
      if (round > roundsEnded) continue;
      waiting.delete(round);
      keep(round, room.name).catch(showError);
    }
  };
}
