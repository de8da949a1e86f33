// The player's own board in one round, and the moves that the server has not answered yet.
//
// Each move is sent at once, with a number. After a lost connection the server says which number it
// played last, and the later moves are sent again, in order, before any new one.

/** @import { Pos } from "#app" */
/** @import { FromClient, MoveMessage, Moved, PlayerState, RoundBoard } from "#room" */

/** No move changes a number of Mines, an obstacle of Streamline or a cross. */
const LASTING_CELL = /[0-8X]/;

export class OwnGame {
  /** @type {string[][]} The board as the server last had it, in the protocol's characters. */
  cells = [];
  /** @type {MoveMessage[]} From the oldest. */
  unanswered = [];
  /** @type {PlayerState} */
  state = "playing";
  /** The length of the player's way, in Streamline. */
  moves = 0;
  /** @type {Pos[]} The cells that the snake crossed in the move that was answered last. */
  path = [];
  /** The moments, on the page's clock, at which the game began, must end, and stops being frozen. */
  beganAt = 0;
  endsAt = 0;
  thawsAt = 0;
  /** @type {number | null} The time on the game's clock when the player's part ended. */
  finalMillis = null;

  #send;
  #lastSent = 0;
  #lastAnswered = 0;
  /** Whether the server has had every move before the next. If not, new moves must wait. */
  #isInStep = false;

  /**
   * @param {RoundBoard} board
   * @param {(message: FromClient) => void} send
   */
  constructor(board, send) {
    this.round = board.round;
    this.mines = board.mines;
    this.par = board.par;
    this.#send = send;
    this.catchUp(board);
  }

  get hasEnded() {
    return this.state === "finished" || this.state === "out";
  }

  get isFrozen() {
    return !this.hasEnded && performance.now() < this.thawsAt;
  }

  /** The time on the game's clock. */
  get millis() {
    return this.finalMillis ?? performance.now() - this.beganAt;
  }

  /**
   * Whether `board` is this game. A round that a restart of the server made void is played again
   * under the same number, and must not get the moves that were meant for the old board.
   * @param {RoundBoard} board
   */
  isContinuedBy(board) {
    const keepsCells = this.cells.every((line, row) =>
      line.every((shows, col) => !LASTING_CELL.test(shows) || board.rows[row]?.[col] === shows),
    );
    return board.round === this.round && board.seq >= this.#lastAnswered && keepsCells;
  }

  /** @param {Omit<MoveMessage, "seq" | "round">} move */
  play(move) {
    this.#lastSent += 1;
    const numbered = { ...move, seq: this.#lastSent, round: this.round };
    this.unanswered.push(numbered);
    if (this.#isInStep) this.#send({ type: "move", ...numbered });
  }

  /** Holds back new moves until `catchUp`. */
  fallBehind() {
    this.#isInStep = false;
  }

  /**
   * Takes the board as the server has it, and sends the moves that the server has missed.
   * @param {RoundBoard} board
   */
  catchUp(board) {
    const now = performance.now();
    this.cells = board.rows.map((row) => [...row]);
    this.path = [];
    this.beganAt = now - 1000 * board.elapsed;
    this.endsAt = now + 1000 * board.time_left;
    this.#lastSent = Math.max(this.#lastSent, board.seq);
    this.#follow(board);
    this.#isInStep = true;
    for (const move of this.unanswered) this.#send({ type: "move", ...move });
  }

  /** @param {Moved} answer */
  takeAnswer(answer) {
    for (const { row, col, shows } of answer.cells) this.cells[row][col] = shows;
    this.path = answer.path ?? [];
    this.#follow(answer);
  }

  /** The server answers moves in order, so a refusal is of the oldest move that has no answer. */
  takeRefusal() {
    this.unanswered.shift();
  }

  /**
   * @param {"finished" | "out"} state
   * @param {number | null} [seconds] The time by the server's clock, which is the one that counts.
   */
  end(state, seconds) {
    this.state = state;
    this.finalMillis = typeof seconds === "number" ? 1000 * seconds : this.millis;
  }

  /** @param {RoundBoard | Moved} news */
  #follow({ seq, state, moves, frozen_for }) {
    this.#lastAnswered = Math.max(this.#lastAnswered, seq);
    this.unanswered = this.unanswered.filter((move) => move.seq > seq);
    this.moves = moves ?? this.moves;
    this.thawsAt = frozen_for ? performance.now() + 1000 * frozen_for : 0;
    if (state === "finished" || state === "out") this.end(state);
    else this.state = state;
  }
}
