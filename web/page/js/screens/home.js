// The first screen: the unfinished games, and every game with its options.

import { button, filePicker, icon, make, setText, showError } from "../dom.js";
import { installingPanel } from "../installing.js";
import { formFields } from "../parts/form.js";
import { screenHeading } from "../parts/heading.js";
import { linkCards } from "../parts/links.js";
import { region } from "../parts/region.js";
import { confirmLoss } from "../question.js";
import { importFiles } from "../transfers.js";
import { storageStatus } from "../transport.js";

/** @import { HomeAction, HomeGame, HomeModel, Kind, Link, UnfinishedGame } from "#app" */
/** @import { MakeView } from "#page" */
/** @typedef {(action: HomeAction) => Promise<unknown>} Act Resolves when the answer has arrived. */

/** Further unfinished games are folded away, so that they do not push the menu off the screen. */
const UNFINISHED_ON_SHOW = 3;

/** @type {Record<Kind, string>} The symbol in index.html that stands for each game. */
const EMBLEMS = {
  mines: "mine",
  streamline: "snake",
  tictactoe: "cross",
  mashup: "hearts",
  deal: "spades",
};

/** @type {MakeView<HomeModel>} */
export function homeView(connection, signal, firstModel) {
  /** @type {Act} The second half of a double click is dropped if the first has opened a game. */
  const act = (action) => connection.act(() => (signal.aborted ? undefined : { home: action }));

  const heading = screenHeading(
    "Pull up a chair.",
    "Four games and a dealer, with a coach who can prove the best move.",
  );
  const unfinished = unfinishedGames(act);
  const places = linkCards(firstModel.places.map((place) => place.link));
  places.classList.add("doors");
  const cards = firstModel.games.map((game) => gameCard(game, act));
  const storageNote = make("span");
  const backupNote = make("span");
  const element = make(
    "div",
    { class: "stack" },
    heading,
    unfinished.element,
    places,
    make(
      "div",
      { class: "games" },
      ...cards.map((card) => card.element),
      otherWaysToPlay(firstModel.exercises, act),
    ),
    make(
      "p",
      { class: "row" },
      textLink(firstModel.campaign),
      "·",
      textLink(firstModel.statistics),
    ),
    make("p", { class: "faint" }, storageNote, " ", backupNote),
  );

  storageStatus().then((storage) => {
    setText(storageNote, storage.text);
    const nextStep = installingPanel(storage, firstModel.backup);
    if (nextStep) heading.after(nextStep);
  }, showError);

  return {
    element,
    draw(model) {
      unfinished.draw(model.unfinished);
      for (const [index, card] of cards.entries()) card.draw(model.games[index]);
      setText(backupNote, model.backup.games > 0 ? model.backup.summary : "");
    },
  };
}

/** @param {Link} link */
function textLink({ label, route }) {
  return make("a", { href: `#${route}` }, label);
}

/**
 * The panel with the games that can be continued. The panel is hidden while there are none.
 * @param {Act} act
 */
function unfinishedGames(act) {
  const element = make("section", { class: "unfinished panel" });

  /** @param {UnfinishedGame[]} games */
  function build(games) {
    const rows = games.map((game, index) => unfinishedRow(game, index === 0, act));
    const foldedRows = rows.splice(UNFINISHED_ON_SHOW);
    element.hidden = games.length === 0;
    const children = [make("h2", {}, "Unfinished"), make("ul", {}, ...rows)];
    if (foldedRows.length === 0) return children;
    const summary = make("summary", {}, `${foldedRows.length} more`);
    return [...children, make("details", {}, summary, make("ul", {}, ...foldedRows))];
  }

  // Every edit of an option brings a new model, which must not fold the list up again.
  return region(element, build);
}

/**
 * @param {UnfinishedGame} game
 * @param {boolean} isLatest
 * @param {Act} act
 */
function unfinishedRow({ key, title, details, give_up_question }, isLatest, act) {
  const giveUp = async () => {
    if (await confirmLoss(give_up_question, "Give up")) await act({ give_up: key });
  };
  const words = make(
    "div",
    { id: `unfinished-${key}` },
    make("p", {}, title),
    make("p", { class: "faint" }, details.join(" ")),
  );
  const buttons = [
    button("Continue", () => act({ continue: key }), { primary: isLatest }),
    button("Give up", giveUp),
  ];
  for (const each of buttons) each.setAttribute("aria-describedby", words.id);
  return make("li", { class: "continue" }, words, make("div", { class: "row" }, ...buttons));
}

/**
 * A game's picture, its options, and the button that plays the game.
 * @param {HomeGame} game
 * @param {Act} act
 */
function gameCard({ entry, kind, name, about }, act) {
  const picture = make("div", { class: `emblem ${EMBLEMS[kind]}` }, icon(EMBLEMS[kind]));
  const words = make("div", {}, make("h2", {}, name), make("p", { class: "faint" }, about));
  const fields = formFields(entry, (key, value) =>
    act({ set_option: { game: entry, key, value } }),
  );
  const playButton = make("button", { class: "primary", "aria-label": `Play ${name}` }, "Play");
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    act({ play: entry });
  };
  return {
    element: make(
      "form",
      { class: "game panel", "aria-label": name, novalidate: true, submit },
      make("header", {}, picture, words),
      fields.element,
      playButton,
    ),
    draw(/** @type {HomeGame} */ { form }) {
      fields.draw(form);
      playButton.disabled = form.problem !== null;
    },
  };
}

/**
 * @param {HomeGame[]} exercises
 * @param {Act} act
 */
function otherWaysToPlay(exercises, act) {
  const exerciseButtons = exercises.map(({ entry, name }) =>
    button(name, () => act({ play: entry })),
  );
  return make(
    "section",
    { class: "game panel" },
    make("h2", {}, "Review a replay"),
    make(
      "p",
      { class: "faint" },
      "Drop a RAWVF, EVF, EVFS, AVF, RMV or MVF file anywhere on this page. Several at once join your history.",
    ),
    filePicker("Choose a file", importFiles),
    make("h2", {}, "Play a shared board"),
    sharedBoardForm(act),
    make("h2", {}, "The exercises, as they were set"),
    make("div", { class: "row" }, ...exerciseButtons),
  );
}

/** @param {Act} act */
function sharedBoardForm(act) {
  const pasted = make("input", {
    type: "text",
    required: true,
    placeholder: "A game ID or a link",
    "aria-label": "A game ID or a link",
  });
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    act({ open_pasted: pasted.value });
  };
  return make(
    "form",
    { class: "row", "aria-label": "A shared board", submit },
    pasted,
    make("button", { class: "button" }, "Open"),
  );
}
