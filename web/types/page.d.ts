import type { Command, Direction, FirstBoardModel, Painting, Pos } from "#app";
import type { Connection } from "../page/js/connection.js";

/** Draws one screen. `draw` is called with the first model, and then with each later one. */
export type View<Model> = {
  element: HTMLElement;
  /** The element that gets the keyboard focus when the screen opens. */
  focus?: HTMLElement;
  draw(model: Model): void;
};

/** Makes the view of a screen. `signal` is aborted when the player leaves the screen. */
export type MakeView<Model> = (
  connection: Connection,
  signal: AbortSignal,
  model: Model,
) => View<Model> | Promise<View<Model>>;

/** A player's gesture on one cell. The event says when the gesture was made. */
type OnCell = (cell: Pos, event: Event) => void;

/** What a screen does with each gesture on its board. */
export type Gestures = {
  /** A finger's tap, Enter or Space. */
  tap: OnCell;
  /** The left button. Without this handler, a click is a tap. */
  click?: OnCell;
  /** The right button, a long press, F, or a tap while `isFlagging` says yes. */
  flag?: OnCell;
  isFlagging?: () => boolean;
  /** The middle button, or both buttons. */
  chord?: OnCell;
  /** A swipe, or a key for a direction. With this handler the board has no cursor. */
  slide?: (direction: Direction, event: Event) => void;
  /** The part of the screen that takes swipes, if that is more than the board. */
  swipeArea?: HTMLElement;
  /** A digit from 1 to 9. */
  keypad?: (digit: number, event: Event) => void;
  /** A drag of the mouse or of one finger. The board is then moved with two fingers. */
  paint?: (painting: Painting) => void;
};

/** Plays a command on the first board, while the application is still loading. */
export type FirstBoardEngine = (command: Command) => FirstBoardModel;

/** Where the games are stored, and what could delete them. */
export type StorageStatus = {
  /** The explanation for the player. */
  text: string;
  /** Whether the games are lost when the window closes. */
  isTemporary: boolean;
  /** Safari clears a tab's storage, and gives an installed copy a storage of its own. */
  safari?: "tab" | "installed";
};

/** Is told how many of a file's games have been imported or exported, and the total. */
export type Progress = (done: number, all: number) => void;
