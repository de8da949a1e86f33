// All the English of the rooms' page. Each entry is a whole sentence or a whole label, so that a
// translation need not share English's order of words.

/** @import { Options, RoomGame, Standing, Strength } from "#room" */

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** @type {Record<RoomGame, string>} */
const GAMES = {
  mines: "Mines",
  streamline: "Streamline",
  tictactoe: "Tic-tac-toe",
  mashup: "Mashup",
};
/** @type {Record<string, string>} */
const LEVELS = {
  beginner: "beginner",
  "beginner-8x8": "beginner 8x8",
  intermediate: "intermediate",
  expert: "expert",
  easy: "easy",
  medium: "medium",
  hard: "hard",
};

/** @type {(count: number, one: string, other: string) => string} */
const plural = (count, one, other) => (count === 1 ? one : other);

/** @type {(seconds: number) => string} */
const exactTime = (seconds) => `${seconds.toFixed(2)}\u00a0s`;

/** @type {(share: number) => string} */
const percent = (share) => `${Math.floor(100 * share)}%`;

/**
 * A length of time, in the largest unit that does not round much of it away.
 * @param {number} seconds
 */
function duration(seconds) {
  /** @type {[string, number][]} */
  const units = [
    ["day", DAY],
    ["hour", HOUR],
    ["minute", MINUTE],
  ];
  const suits = (/** @type {number} */ length) => seconds >= 2 * length || seconds === length;
  const [unit, length] = units.find(([, length]) => suits(length)) ?? ["second", 1];
  const format = new Intl.NumberFormat("en", { style: "unit", unit, unitDisplay: "long" });
  return format.format(Math.round(seconds / length));
}

export const WORDS = {
  // Every view
  brand: "Parlor rooms",
  playAlone: "Play alone",
  sounds: "Sounds",
  switchTheme: "Light or dark",
  unreachable: "The server cannot be reached. Check the connection, and try again.",
  reconnecting: "The connection is lost. Trying again…",
  notSent: "There is no connection just now. Try again in a moment.",
  cancel: "Cancel",
  duration,
  exactTime,
  percent,
  /** @type {(options: Options) => string} */
  roomTitle: (options) =>
    "level" in options ? `${GAMES[options.game]}, ${LEVELS[options.level]}` : GAMES[options.game],
  /** @type {(code: string) => string} The two halves are easier to read out and to copy. */
  code: (code) => `${code.slice(0, -5)}-${code.slice(-5)}`,

  // The lobby
  lobbyTitle: "Play with others",
  joinHeading: "Join a room",
  codeLabel: "The room’s code",
  join: "Join",
  makeHeading: "Make a room",
  make: "Make the room",
  ownRooms: "Your rooms",
  games: GAMES,
  fields: {
    game: "Game",
    level: "Level",
    wins: "First to",
    penalty: "A mine costs",
    goal: "Winner",
    clock: "Clock",
    openFor: "A round is",
    part: "Your part",
  },
  minesLevels: { beginner: "Beginner", intermediate: "Intermediate", expert: "Expert" },
  streamlineLevels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  goals: { time: "Quickest", moves: "Fewest moves" },
  parts: { play: "I play", watch: "I only watch" },
  /** @type {(count: number) => string} */
  winsChoice: (count) => plural(count, "1 win", `${count} wins`),
  /** @type {(seconds: number) => string} */
  penaltyChoice: (seconds) => `${seconds} s`,
  /** @type {(seconds: number) => string} */
  clockChoice: (seconds) => `${seconds / MINUTE} min`,
  /** @type {(seconds: number) => string} */
  openForChoice: (seconds) => (seconds === 0 ? "Live" : duration(seconds)),
  liveMeaning: "Everyone starts at the same moment.",
  openMeaning: "The round stays open for that long, and each player takes it once.",
  watchMeaning: "For a teacher: you see every board, and get the results as a table.",

  // The door, and the way out
  nameLabel: "Your name",
  nameNote: "The others in the room see this name. You need no account.",
  onlyWatch: "Only watch",
  outOfRoom: "You are not in the room",
  playHere: "Play here",
  tryAgain: "Try again",
  toLobby: "All rooms",

  // The room's rules
  /** @type {(wins: number) => string} */
  ruleOfWins: (wins) =>
    plural(
      wins,
      "One round decides the match.",
      `The first to win ${wins} rounds takes the match.`,
    ),
  /** @type {(seconds: number) => string} */
  ruleOfPenalty: (seconds) =>
    seconds === 0 ? "A mine costs no time." : `A mine freezes you for ${duration(seconds)}.`,
  ruleOfGoal: { time: "The quickest to the star wins.", moves: "The fewest moves win." },
  /** @type {(inARow: number) => string} */
  ruleOfLine: (inARow) => `Get ${inARow} in a row.`,
  /** @type {(clock: number, increment: number) => string} */
  ruleOfClock: (clock, increment) =>
    `Each player has ${duration(clock)}, and each move adds ${duration(increment)}.`,

  // How the room stands
  hostWaits: "Start when everyone is here.",
  guestWaits: "The host will start the round.",
  guestWaitsForNext: "The host starts the next round.",
  /** @type {(round: number) => string} */
  roundUnderWay: (round) => `Round ${round} is under way.`,
  /** @type {(round: number, seconds: number) => string} */
  roundIsOpen: (round, seconds) => `Round ${round} stays open for ${duration(seconds)}.`,
  /** @type {(round: number, seconds: number) => string} */
  roundBeginsIn: (round, seconds) => `Round ${round} begins in ${seconds}…`,
  /** @type {(round: number) => string} */
  youWonRound: (round) => `You won round ${round}!`,
  youWonMatch: "You won the match!",
  /** @type {(name: string, round: number) => string} */
  wonRound: (name, round) => `${name} won round ${round}.`,
  /** @type {(name: string) => string} */
  wonMatch: (name) => `${name} won the match.`,
  /** @type {(round: number) => string} */
  nobodyWon: (round) => `Nobody won round ${round}.`,
  /** @type {(seconds: number, place: number, players: number) => string} */
  ownFinish: (seconds, place, players) =>
    `You finished in ${exactTime(seconds)}, in place ${place} of ${players}.`,
  /** @type {(share: number) => string} */
  ownStop: (share) => `You stopped at ${percent(share)}.`,
  /** @type {(leaders: Standing[]) => string} */
  score: (leaders) => `Wins: ${leaders.map(({ name, wins }) => `${name} ${wins}`).join(", ")}.`,
  oneTry: "You have one try. The clock starts when you see the board.",
  roomIsLocked: "The room is locked, so nobody new can come in.",

  // What the players and the host can do
  start: "Start",
  nextRound: "Next round",
  rematch: "Rematch",
  begin: "Begin my try",
  endRound: "End the round",
  endRoundQuestion: "End the round now? Those who are still playing will not finish.",
  giveUp: "Give up",
  giveUpQuestion: "Give up this round?",
  sitDown: "Take a seat",
  changeName: "Change my name",
  loseWinsQuestion: "Give up your seat? Your wins in this match go with it.",
  giveUpSeat: "Give up the seat",
  lock: "Lock the room",
  closeRoom: "Close the room",
  closeRoomQuestion: "Close the room? Its results are deleted, for everyone.",
  addBot: "Add a bot",
  botStrength: "The bot’s strength",
  /** @type {Record<Strength, string>} */
  strengths: { easy: "Easy", medium: "Medium", best: "Best" },
  remove: "Remove",
  /** @type {(name: string) => string} */
  removePlayer: (name) => `Remove ${name}`,
  /** @type {(name: string) => string} */
  removeQuestion: (name) => `Remove ${name} from the room?`,

  // The invitation
  inviteHeading: "Invite players",
  /** @type {(lobby: string) => string} */
  howToJoin: (lobby) => `Scan the square, or go to ${lobby} and enter this code.`,
  qrCode: "The room’s link as a QR code",
  linkLabel: "The room’s link",
  copyLink: "Copy",
  copied: "The link is copied.",
  showLarge: "Show large",
  onlyThisMachine:
    "This link works only on this computer. To let others in, start the server with --listen.",

  // The players
  /** @type {(count: number) => string} */
  playersHeading: (count) => plural(count, "1 player", `${count} players`),
  standings: "Standings",
  you: "you",
  host: "host",
  away: "away",
  /** @type {Record<Strength, string>} */
  bots: { easy: "easy bot", medium: "medium bot", best: "best bot" },
  /** @type {(wins: number) => string} */
  wins: (wins) => plural(wins, "1 win", `${wins} wins`),
  /** @type {(standing: Standing) => string} */
  standing({ state, progress, seconds, moves }) {
    if (state === "waiting") return "";
    if (state === "frozen") return `frozen at ${percent(progress)}`;
    if (state === "out") return `stopped at ${percent(progress)}`;
    if (seconds === undefined) return percent(progress);
    return moves === undefined ? exactTime(seconds) : `${moves} moves, ${exactTime(seconds)}`;
  },

  // Play
  /** @type {(round: number) => string} */
  round: (round) => `Round ${round}`,
  menu: "Menu",
  minesLeft: "Mines",
  place: "Place",
  time: "Time",
  timeLeft: "Time left",
  /** @type {(place: number, players: number) => string} */
  placeAmong: (place, players) => `${place}/${players}`,
  /** @type {(par: number) => string} */
  shortestWay: (par) => `The shortest way takes ${par} moves.`,
  moves: "Moves",
  undo: "Undo",
  restart: "Restart",
  frozen: "You hit a mine, and are frozen for a moment.",
  /** @type {(seconds: number) => string} */
  finished: (seconds) => `You finished in ${exactTime(seconds)}.`,
  stopped: "Your round is over.",
  othersStillPlay: "The result comes when the others have finished.",
  yourMove: "It is your move.",
  /** @type {(name: string) => string} */
  toMove: (name) => `${name} is to move.`,
  /** @type {Record<string, ((name: string) => string)[]>} Each player's label, the first side first. */
  sides: {
    tictactoe: [(name) => `X: ${name}`, (name) => `O: ${name}`],
    mashup: [(name) => `♠ ${name}`, (name) => `♥ ${name}`],
  },

  // Watching, and the results
  boardsHeading: "Every board",
  hideBoards: "Hide the boards",
  resultsHeading: "Results",
  roundLabel: "The round to show",
  downloadCsv: "Download CSV",
  reviewHeading: "Race review",
  firstRacer: "The first player to compare",
  secondRacer: "The second player to compare",
  comparing: "Comparing the two games…",
  columns: {
    player: "Player",
    time: "Time",
    thought: "Time used",
    done: "Done",
    clicks: "Clicks",
    moves: "Moves",
    minesHit: "Mines hit",
    mistakes: "Mistakes",
  },
  notFinished: "–",
  /** @type {(mistakes: [technique: string, count: number][]) => string} */
  mistakes: (mistakes) =>
    mistakes.map(([technique, count]) => `${technique} ×${count}`).join(", ") || "none",
};
