/** What an address leads to. */
export type Screen = { title: string; element: HTMLElement; focus?: HTMLElement };
