// What the server sends. `src/web/frame.rs` and the models in `src/play` are the other side.

/**
 * @typedef {{ row: number, col: number }} Pos
 * @typedef {string | object} Command
 * @typedef {{ label: string, value: string }} Figure
 * @typedef {{ key: string, label: string, command: Command }} Offer
 *
 * @typedef {object} Picture A board.
 * @property {string} kind
 * @property {number} width
 * @property {number} height
 * @property {string[]} palette The different tiles, such as `covered`, `n3` or `card spades 10`.
 * @property {number[]} tiles A place in the palette for each cell, in reading order.
 * @property {[number, string][]} marks
 * @property {[number, number][]} risks
 * @property {boolean} paused
 *
 * @typedef {object} Frame A game as it stands.
 * @property {number} table
 * @property {number} version
 * @property {number} now The server's clock.
 * @property {Picture} picture
 * @property {Pos[]} path The cells of the latest slide.
 * @property {string} title
 * @property {Figure[]} status
 * @property {string} headline
 * @property {string[]} summary
 * @property {string} message
 * @property {string} rules
 * @property {boolean} ended
 * @property {Offer[]} offers
 * @property {number | null} clock
 * @property {boolean} clockRunning
 * @property {boolean} searching
 * @property {string[]} warnings
 *
 * @typedef {{ type: string, choices?: string[], min?: number, max?: number, longest?: number, placeholder?: string }} Input
 * @typedef {{ key: string, label: string, input: Input, value: string, note: string }} Field
 * @typedef {{ kind: string, fields: Field[], problem: string | null }} Form
 * @typedef {{ name: string, about: string, group: string, action: { play?: Form, resume?: { id: number } } }} Entry
 * @typedef {{ name: string, par: number }} Level
 *
 * @typedef {object} Stats
 * @property {{ title: string, columns: string[], rows: string[][] }[]} sections
 * @property {{ title: string, seconds: number[] } | null} chart
 * @property {string[]} campaign
 * @property {{ id: number, label: string }[]} recent
 *
 * @typedef {{ entries: Entry[], stats: Stats, levels: Level[], warnings: string[] }} Lobby
 *
 * @typedef {{ step: number, kind: string, heading: string, text: string }} Moment
 * @typedef {{ title: string, figures: Figure[], verdict: string, moments: Moment[], last: number }} Review
 * @typedef {{ picture: Picture, headline: string, message: string }} Step
 *
 * @typedef {object} Screen
 * @property {string} title
 * @property {HTMLElement} element
 * @property {HTMLElement} [focus]
 */

export {};
