//! The list of the themes of puzzles, with the player's rating at each.

use parlor_mines::coach::Theme;
use parlor_text::{Message, message};
use parlor_training::{Skill, themes};
use serde::Serialize;

use super::course::picture_of_theme;
use super::rating::RatingModel;
use super::{OpenScreen, Opened, Screen};
use crate::board::Board;
use crate::context::Context;
use crate::parts::Link;
use crate::route::Route;
use crate::words::theme_title;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ThemesModel {
    /// How to read the ratings.
    pub note: Message,
    /// From the easiest.
    pub themes: Vec<RatedTheme>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RatedTheme {
    /// `None` if the player has not tried the theme.
    pub rating: Option<RatingModel>,
    pub picture: Option<Board>,
    /// The way to the theme's puzzles, labelled with the theme's name.
    pub link: Link,
}

struct ThemesScreen {
    skill: Skill,
}

pub(super) fn open(context: &mut Context) -> Opened {
    Ok(Box::new(ThemesScreen { skill: context.archive.training().skill().on(context.now.date) }))
}

impl OpenScreen for ThemesScreen {
    fn title(&self) -> Message {
        message!("themes-title")
    }

    fn route(&self, _: &Context) -> Route {
        Route::Themes
    }

    fn model(&mut self, _: &mut Context) -> Screen {
        let themes = RatedTheme::all(&self.skill);
        Screen::Themes(ThemesModel { note: message!("themes-note"), themes })
    }

    fn come_back(&mut self, context: &mut Context) {
        self.skill = context.archive.training().skill().on(context.now.date);
    }
}

impl RatedTheme {
    /// Every theme, from the easiest.
    pub(super) fn all(skill: &Skill) -> Vec<Self> {
        themes().into_iter().map(|theme| Self::of(theme, skill)).collect()
    }

    fn of(theme: Theme, skill: &Skill) -> Self {
        let rating = skill.rating(theme).map(RatingModel::from);
        let detail = match &rating {
            Some(rating) => message!("themes-rating", rating = rating.words.clone()),
            None => message!("themes-not-tried"),
        };
        let link = Link::new(theme_title(theme), Route::Puzzles(Some(theme))).with_detail(detail);
        Self { rating, picture: picture_of_theme(theme), link }
    }
}

#[cfg(test)]
mod tests {
    use crate::Screen;
    use crate::route::Route;
    use crate::testing::Visitor;

    #[test]
    fn a_theme_has_a_rating_once_it_has_been_tried() {
        let mut visitor = Visitor::at("/train/themes");
        visitor.go_and_come_back(|visitor| {
            visitor.go(Route::parse("/train/puzzles/hole").unwrap());
            visitor.solve_puzzle();
        });
        let Screen::Themes(model) = visitor.screen() else { panic!("no themes") };
        let rated = model.themes.iter().filter(|theme| theme.rating.is_some());
        let names: Vec<String> = rated.map(|theme| theme.link.label.to_string()).collect();
        assert_eq!(names, ["Hole"]);
        assert!(model.themes.iter().all(|theme| theme.picture.is_some()));
    }
}
