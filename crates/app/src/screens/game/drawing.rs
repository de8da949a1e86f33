//! From the game on show to the parts of its model. Only [`Drawing::model`] goes over the whole
//! board, so that a move costs no more than the cells that it changes.

use parlor_core::{Pos, Size};
use parlor_session::{Ending, Game, Millis, Session};
use parlor_text::{Message, Paragraph, message};

use super::actions::GameOffer;
use super::model::{GameClock, GameEnd, GameModel, Scoreboard};
use super::open_game::{Answer, OpenGame};
use super::race::Race;
use super::report::{GameField, Overlay};
use super::{games, offers};
use crate::board::{Board, Tile};
use crate::explanation::ShownPage;
use crate::parts::{Figure, Offer};
use crate::words::Worded;

/// All that a model is made from: the game on show, and what the screen knows besides.
pub(super) struct Drawing<'a> {
    pub game: &'a OpenGame,
    pub game_number: u64,
    /// The time on the game's clock.
    pub elapsed: Millis,
    /// Whether there is an unfinished game for Back to return to.
    pub can_go_back: bool,
    pub shows_live_figures: bool,
}

impl Drawing<'_> {
    pub fn model(&self) -> GameModel {
        let game = self.session().game();
        GameModel {
            kind: self.session().setup().options.kind(),
            title: games::title_of(self.session()),
            rules: games::rules(game),
            controls: games::controls(game),
            time_to_beat: self
                .game
                .time_to_beat
                .map(|best| message!("game-time-to-beat", best = best.message())),
            ghost: self.game.race.as_ref().map(Race::ghost),
            game_number: self.game_number,
            board: self.board(),
            scoreboard: self.scoreboard(),
            clock: self.clock(),
            assist: self.assist(),
            wants_odds: self.game.advice.wants_odds(),
            headline: self.headline(),
            answer: self.answer(),
            end: self.end(),
            failure: self.game.failure.clone(),
            offers: self.offers(),
        }
    }

    /// The fields of the model that a move can change, apart from the board and the offers.
    pub fn fields(&self) -> Vec<GameField> {
        vec![
            GameField::Scoreboard(self.scoreboard()),
            GameField::Clock(self.clock()),
            GameField::Assist(self.assist()),
            GameField::WantsOdds(self.game.advice.wants_odds()),
            GameField::Headline(self.headline()),
            GameField::Answer(self.answer()),
            GameField::End(self.end()),
            GameField::Failure(self.game.failure.clone()),
        ]
    }

    pub fn is_hidden(&self) -> bool {
        self.session().is_hidden()
    }

    pub fn tile(&self, cell: Pos) -> Tile {
        if self.is_hidden() { Tile::Covered } else { games::tile(self.session().game(), cell) }
    }

    pub fn overlay(&self, size: Size) -> Overlay {
        if self.is_hidden() {
            return Overlay::default();
        }
        let advice = &self.game.advice;
        let mut marks = games::marks(self.session().game());
        marks.extend(advice.marks(self.ending().is_some(), |cell| self.tile(cell)));
        let focus = games::focus(self.session().game()).or_else(|| advice.focus());
        Overlay::new(&marks, focus, &self.game.path, size)
    }

    pub fn offers(&self) -> Vec<Offer<GameOffer>> {
        offers::of(self.game, self.can_go_back)
    }

    fn session(&self) -> &Session {
        self.game.session()
    }

    fn ending(&self) -> Option<Ending> {
        if self.session().is_given_up() {
            Some(Ending::Lost)
        } else {
            self.session().game().ending()
        }
    }

    fn board(&self) -> Board {
        let mut board = games::board(self.session().game());
        if self.is_hidden() {
            board.hidden = true;
            board.text = None;
            board.tiles = board.tiles.map(|_| Tile::Covered);
        }
        self.overlay(board.tiles.size()).put_on(&mut board);
        board
    }

    fn scoreboard(&self) -> Scoreboard {
        let mut scoreboard = games::scoreboard(self.session());
        scoreboard.race_progress =
            self.game.race.as_ref().map(|race| race.track.progress(self.session().game()));
        if let Game::Mines(mines) = self.session().game() {
            if let Some(ending) = self.session().game().ending() {
                scoreboard.pace_figures = games::final_pace(mines.pace(self.elapsed), ending);
            } else if self.shows_live_figures && self.ending().is_none() {
                scoreboard.pace_figures = games::live_pace(mines.pace(self.elapsed));
            }
        }
        scoreboard
    }

    fn clock(&self) -> Option<GameClock> {
        let has_clock = self.session().is_timed() && self.ending().is_none();
        has_clock
            .then(|| GameClock { elapsed: self.elapsed, is_running: self.session().is_timing() })
    }

    fn assist(&self) -> Option<Figure> {
        // A race never sets a record, and its result says who had help.
        if self.game.race.is_some() {
            return None;
        }
        let assist = self.session().assist().filter(|_| self.session().game().is_scored())?;
        Some(Figure::new(message!("game-assisted"), assist.message()))
    }

    fn headline(&self) -> Option<Message> {
        if self.session().is_given_up() {
            Some(message!("game-given-up"))
        } else if !self.is_hidden() {
            games::headline(self.session())
        } else if self.session().is_paused() {
            Some(message!("game-paused"))
        } else if let Some(race) = &self.game.race {
            Some(race.invitation())
        } else {
            Some(message!("game-not-started"))
        }
    }

    fn answer(&self) -> Option<ShownPage> {
        let only_page = |words: Paragraph| ShownPage { words, number: 1, count: 1 };
        match self.game.answer.as_ref()? {
            Answer::Words(words) => Some(only_page(words.clone().into())),
            // The pages of a hint cannot be turned while the board is hidden.
            Answer::Hint if self.is_hidden() => Some(only_page(self.game.advice.page()?.words)),
            Answer::Hint => self.game.advice.page(),
        }
    }

    fn end(&self) -> Option<GameEnd> {
        let game = self.session().game();
        let mut end = GameEnd {
            ending: self.ending()?,
            elapsed: self.session().is_timed().then_some(self.elapsed),
            race: self
                .game
                .race
                .as_ref()
                .and_then(|race| race.result(self.session()))
                .map(Box::new),
            pace: None,
            figures: Vec::new(),
            why_lost: self.game.advice.why_lost(),
            standing: self.game.win_standing.map(|win| win.sentences()).unwrap_or_default(),
            is_new_best: self.game.win_standing.is_some_and(|win| win.is_new_best()),
            summary: games::summary(self.session()).into_iter().collect(),
            share: games::daily_line(self.session()),
            game_id: None,
        };
        // A game that was given up keeps its mines hidden, so it shows neither its 3BV nor its ID.
        if let Game::Mines(mines) = game
            && let Some(ending) = game.ending()
        {
            let pace = mines.pace(self.elapsed);
            end.pace = Some(pace);
            end.figures = games::final_pace(pace, ending);
            end.figures.push(games::clicks_figure(pace));
            end.game_id = Some(mines.id().to_string());
        }
        if self.game.advice.shows_odds_of_loss() {
            end.summary.push(message!("game-odds-before-loss"));
        }
        Some(end)
    }
}
