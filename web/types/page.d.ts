/** A screen that is ready to be shown. `focus` is the element that gets the keyboard focus. */
export type Screen = { title: string; element: HTMLElement; focus?: HTMLElement };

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
