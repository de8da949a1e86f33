/** What an address leads to. */
export type Screen = { title: string; element: HTMLElement; focus?: HTMLElement };

/** Where the games are kept, in words, and whether they go with the window. */
export type Keeping = { isLost: boolean; text: string };
