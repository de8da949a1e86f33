/** What an address leads to. */
export type Screen = { title: string; element: HTMLElement; focus?: HTMLElement };

/** Where the games are kept, in words, and what could take them away. */
export type Keeping = {
  text: string;
  /** They go with the window. */
  isLost: boolean;
  /** Safari clears a tab's storage, and gives an installed copy a storage of its own. */
  safari?: "tab" | "installed";
};

/** Takes how many games of a file are done, and how many there are. */
export type Progress = (done: number, all: number) => void;
