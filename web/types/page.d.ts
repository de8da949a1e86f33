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
) => View<Model>;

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
