//! The reviews and rooms that lie over the menu or a game, and the way back through them.

use anyhow::Result;
use parlor_play::{App, Now, OpenId, Place};

use super::review::ReviewScreen;
use super::room::RoomScreen;

pub enum Layer {
    Review(OpenId, Box<ReviewScreen>),
    Room(Box<RoomScreen>),
}

#[derive(Default)]
pub struct Layers(Vec<Layer>);

impl Layer {
    pub fn id(&self) -> OpenId {
        match self {
            Self::Review(id, _) => *id,
            Self::Room(room) => room.id,
        }
    }

    fn address(&self) -> Option<&str> {
        if let Self::Room(room) = self { Some(&room.panel.address) } else { None }
    }
}

impl Layers {
    pub fn top(&self) -> Option<&Layer> {
        self.0.last()
    }

    pub fn top_mut(&mut self) -> Option<&mut Layer> {
        self.0.last_mut()
    }

    pub fn add_review(&mut self, id: OpenId, app: &mut App) -> Result<()> {
        self.0.push(Layer::Review(id, ReviewScreen::new(app.report(id)?).into()));
        Ok(())
    }

    /// Opens `address` on top. If it is a game, that is the caller's to show.
    pub fn enter(&mut self, address: &str, app: &mut App, now: Now) -> Result<Option<OpenId>> {
        // One lesson takes the place of the one before, so that Back leads to their list.
        let parent = |address: &str| address.rsplit_once('/').map(|parts| parts.0.to_owned());
        let is_sibling =
            self.top().and_then(Layer::address).is_some_and(|top| parent(top) == parent(address));
        match app.enter(address, now)? {
            Place::Game(id) => return Ok(Some(id)),
            Place::Review(id) => self.add_review(id, app)?,
            Place::Room(id) => {
                if is_sibling {
                    self.pop(app);
                }
                // If this room is open already, close it and all that was opened from it, so that
                // Back does not show it a second time.
                let is_within = |open: &str| format!("{open}/").starts_with(&format!("{address}/"));
                while self.0.iter().filter_map(Layer::address).any(is_within) {
                    self.pop(app);
                }
                let mut room = RoomScreen::new(id);
                room.refresh(app, now)?;
                self.0.push(Layer::Room(room.into()));
            }
        }
        Ok(None)
    }

    pub fn pop(&mut self, app: &mut App) {
        match self.0.pop() {
            Some(Layer::Review(id, _)) => app.close_review(id),
            Some(Layer::Room(room)) => app.close_room(room.id),
            None => {}
        }
    }

    /// Closes them all, and gives the addresses of the rooms, from the lowest.
    pub fn clear(&mut self, app: &mut App) -> Vec<String> {
        let addresses = self.0.iter().filter_map(Layer::address).map(str::to_owned).collect();
        while self.top().is_some() {
            self.pop(app);
        }
        addresses
    }
}
