// The fields for a new room. Every field has a default, so that one tap makes a room.

import { formFields } from "../../parts/form.js";
import { WORDS } from "../words.js";

/** @import { Choice, Field } from "#app" */
/** @import { Goal, RoomGame, RoomRequest } from "#room" */

const HOUR = 3600;

/** @type {(labels: Record<string, string>) => Choice[]} */
const named = (labels) => Object.entries(labels).map(([value, label]) => ({ value, label }));

/** @type {(numbers: number[], labelOf: (number: number) => string) => Choice[]} */
const numbered = (numbers, labelOf) =>
  numbers.map((number) => ({ value: String(number), label: labelOf(number) }));

const { fields: LABELS } = WORDS;
/** Each field's label, its choices and its default. */
const FIELDS = {
  game: { label: LABELS.game, choices: named(WORDS.games), usual: "mines" },
  minesLevel: { label: LABELS.level, choices: named(WORDS.minesLevels), usual: "beginner" },
  streamlineLevel: { label: LABELS.level, choices: named(WORDS.streamlineLevels), usual: "easy" },
  wins: { label: LABELS.wins, choices: numbered([1, 2, 3, 5], WORDS.winsChoice), usual: "2" },
  penalty: {
    label: LABELS.penalty,
    choices: numbered([0, 3, 5, 10, 30], WORDS.penaltyChoice),
    usual: "5",
  },
  goal: { label: LABELS.goal, choices: named(WORDS.goals), usual: "time" },
  clock: {
    label: LABELS.clock,
    choices: numbered([60, 120, 300, 600], WORDS.clockChoice),
    usual: "120",
  },
  openFor: {
    label: LABELS.openFor,
    choices: numbered([0, HOUR, 4 * HOUR, 24 * HOUR, 7 * 24 * HOUR], WORDS.openForChoice),
    usual: "0",
  },
  part: { label: LABELS.part, choices: named(WORDS.parts), usual: "play" },
};

/** @typedef {keyof typeof FIELDS} FieldKey */

/** @type {Record<RoomGame, FieldKey[]>} */
const FIELDS_OF_GAME = {
  mines: ["game", "minesLevel", "wins", "penalty", "openFor", "part"],
  streamline: ["game", "streamlineLevel", "wins", "goal", "openFor", "part"],
  tictactoe: ["game", "wins", "clock", "part"],
  mashup: ["game", "wins", "clock", "part"],
};

export function roomOptions() {
  /** @type {Map<string, string>} */
  const chosen = new Map();
  const valueOf = (/** @type {FieldKey} */ key) => chosen.get(key) ?? FIELDS[key].usual;
  const game = () => /** @type {RoomGame} */ (valueOf("game"));
  const isWatching = () => valueOf("part") === "watch";
  const openFor = () => Number(valueOf("openFor")) || undefined;

  /** @type {(key: FieldKey) => string | null} */
  function meaningOf(key) {
    if (key === "openFor") return openFor() ? WORDS.openMeaning : WORDS.liveMeaning;
    return key === "part" && isWatching() ? WORDS.watchMeaning : null;
  }

  /** @type {(key: FieldKey) => Field} */
  function field(key) {
    const { label, choices } = FIELDS[key];
    const input = { type: /** @type {const} */ ("choice"), choices };
    return { key, label, input, value: valueOf(key), meaning: meaningOf(key) };
  }

  /** @returns {RoomRequest} */
  function request() {
    const match = { game: game(), wins: Number(valueOf("wins")) };
    const race = { ...match, open_for: openFor() };
    switch (match.game) {
      case "mines":
        return { ...race, level: valueOf("minesLevel"), penalty: Number(valueOf("penalty")) };
      case "streamline":
        return {
          ...race,
          level: valueOf("streamlineLevel"),
          goal: /** @type {Goal} */ (valueOf("goal")),
        };
      default:
        return { ...match, clock: Number(valueOf("clock")) };
    }
  }

  const draw = () => form.draw({ fields: FIELDS_OF_GAME[game()].map(field), problem: null });
  const form = formFields("room", async (key, value) => {
    chosen.set(key, value);
    draw();
  });
  draw();
  return { element: form.element, request, isWatching };
}
