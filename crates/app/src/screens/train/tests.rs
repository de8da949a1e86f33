use std::collections::HashSet;

use parlor_mines::coach::{Technique, Theme};
use parlor_session::{DAY, Now};
use parlor_training::{LessonPass, PuzzleTry, StormScore};

use super::TrainModel;
use crate::testing::Visitor;
use crate::{Link, Request, Route, Screen};

fn model(visitor: &Visitor) -> &TrainModel {
    let Screen::Train(model) = visitor.screen() else { panic!("{}", visitor.address()) };
    model
}

fn links_of(screen: &Screen) -> Vec<&Link> {
    match screen {
        Screen::Train(model) => model.links.all().into_iter().chain([&model.advice.link]).collect(),
        Screen::Course(model) => model.lessons.iter().map(|lesson| &lesson.link).collect(),
        Screen::Themes(model) => model.themes.iter().map(|theme| &theme.link).collect(),
        Screen::TechniqueGames(model) => model.games.iter().map(|game| &game.link).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn a_newcomer_is_sent_to_the_first_lesson() {
    let visitor = Visitor::at("/train");
    assert_eq!(model(&visitor).advice.link.route.address(), "/train/learn/first-game");
    assert_eq!(model(&visitor).advice.title.to_string(), "Your first game");
}

#[test]
fn a_player_who_has_begun_the_course_is_sent_to_its_next_lesson() {
    let mut visitor = Visitor::at("/train");
    let pass = LessonPass { lesson: "first-game".to_owned() };
    visitor.app.archive().training().practise(&pass, Now::default());
    visitor.go(Route::Train);
    assert_eq!(model(&visitor).advice.link.route.address(), "/train/learn/all-mines");
}

#[test]
fn the_advice_names_a_weak_theme_and_leads_to_its_puzzles() {
    let mut visitor = Visitor::at("/train");
    let theme = Theme::Technique(Technique::Hole);
    let miss = PuzzleTry { theme, difficulty: 900, theme_known: false, right: false };
    for _ in 0..10 {
        visitor.app.archive().training().practise(&miss, Now::default());
    }
    visitor.go(Route::Train);
    let advice = &model(&visitor).advice;
    assert_eq!(advice.headline.to_string(), "Practise next: Hole. You missed it 10 times in 10.");
    assert_eq!(advice.link.route, Route::Puzzles(Some(theme)));
}

#[test]
fn the_practice_log_is_read_again_only_when_the_player_comes_back() {
    let mut visitor = Visitor::at("/train");
    visitor.app.archive().training().practise(&StormScore { solved: 7 }, Now::default());
    visitor.settle();
    assert_eq!(model(&visitor).best_storm, None);
    visitor.go_and_come_back(|visitor| {
        visitor.go(Route::Course);
    });
    assert_eq!(model(&visitor).best_storm, Some(7));
}

#[test]
fn every_link_of_the_trainer_leads_somewhere() {
    let mut visitor = Visitor::at("/train");
    let mut waiting = vec!["/train".to_owned()];
    let mut seen = HashSet::new();
    while let Some(address) = waiting.pop() {
        if seen.insert(address.clone()) {
            let visit = Request::Visit(crate::Visit::at(&address));
            visitor.send(visit).unwrap_or_else(|error| panic!("{address}: {error}"));
            waiting.extend(links_of(visitor.screen()).iter().map(|link| link.route.address()));
        }
    }
    assert!(seen.len() > 40, "{seen:?}");
}

#[test]
fn a_settled_rating_is_shown_as_unsure_after_a_year_away() {
    let mut visitor = Visitor::at("/train");
    for number in 0..100 {
        let right = number % 2 == 0;
        let entry =
            PuzzleTry { theme: Theme::Lookalike, difficulty: 1200, theme_known: false, right };
        visitor.app.archive().training().practise(&entry, Now::default());
    }
    for (time, is_settled) in [(0, true), (365 * DAY, false)] {
        visitor.time = time;
        visitor.go(Route::Train);
        assert_eq!(model(&visitor).puzzle_rating.is_settled, is_settled);
        let Screen::Puzzles(puzzles) = visitor.go(Route::Puzzles(None)) else {
            panic!("no puzzles")
        };
        assert_eq!(puzzles.rating.is_settled, is_settled);
    }
}
