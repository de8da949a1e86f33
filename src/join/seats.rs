//! The seats that this player has taken, so that `parlor join` returns to the same one.
//!
//! Each seat is a file of its own, so two terminals that join at once cannot lose each other's keys.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use parlor_room::Key;
use parlor_room::limits::KEPT_FOR;
use serde::{Deserialize, Serialize};

use super::RoomUrl;

/// A room is kept for as long as anybody plays in it, so its keys must outlast an idle room.
const KEYS_KEPT_FOR: Duration = Duration::from_millis(4 * KEPT_FOR);

/// The folder of the seats' files.
pub struct Seats(pub PathBuf);

#[derive(Serialize, Deserialize)]
struct Seat {
    room: String,
    /// The name that the player asked for. The room may have added a number.
    name: String,
    /// `None` for the host's seat, whose key is never written down.
    key: Option<Key>,
}

struct SeatFile {
    path: PathBuf,
    taken_at: SystemTime,
    seat: Seat,
}

impl Seats {
    /// The name that the player gave last in this room, or else in any room.
    pub fn last_name(&self, url: &RoomUrl) -> Option<String> {
        let room = url.to_string();
        let latest = self.files().max_by_key(|file| (file.seat.room == room, file.taken_at))?;
        Some(latest.seat.name)
    }

    pub fn key_of(&self, url: &RoomUrl, name: &str) -> Option<Key> {
        self.files().filter(|file| file.seat.is(url, name)).find_map(|file| file.seat.key)
    }

    /// Writes the seat down, and drops its earlier file and those of old seats.
    pub fn remember(&self, url: &RoomUrl, name: &str, key: Option<Key>) -> io::Result<()> {
        let is_old = |file: &SeatFile| file.taken_at.elapsed().is_ok_and(|age| age > KEYS_KEPT_FOR);
        let is_replaced =
            |file: &SeatFile| file.seat.is(url, name) && file.seat.key.is_some() == key.is_some();
        let outdated: Vec<_> =
            self.files().filter(|file| is_old(file) || is_replaced(file)).collect();

        fs::create_dir_all(&self.0)?;
        // A temporary file has a name of its own, and only its owner can read it.
        let mut file = tempfile::Builder::new().prefix("").suffix(".json").tempfile_in(&self.0)?;
        let seat = Seat { room: url.to_string(), name: name.to_owned(), key };
        file.write_all(&serde_json::to_vec(&seat)?)?;
        file.keep()?;
        for file in outdated {
            // Another terminal may have removed the file already.
            let _ = fs::remove_file(file.path);
        }
        Ok(())
    }

    /// A file that cannot be read is skipped: at worst, the player gets a new seat.
    fn files(&self) -> impl Iterator<Item = SeatFile> {
        fs::read_dir(&self.0).into_iter().flatten().filter_map(|entry| read(&entry.ok()?.path()))
    }
}

impl Seat {
    fn is(&self, url: &RoomUrl, name: &str) -> bool {
        self.room == url.to_string() && self.name == name
    }
}

fn read(path: &Path) -> Option<SeatFile> {
    let taken_at = fs::metadata(path).ok().filter(fs::Metadata::is_file)?.modified().ok()?;
    let seat = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
    Some(SeatFile { path: path.to_owned(), taken_at, seat })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn room(code: &str) -> RoomUrl {
        format!("http://example.org/rooms/{code}").parse().unwrap()
    }

    fn key(text: &str) -> Option<Key> {
        Some(text.to_owned().into())
    }

    fn age_all(seats: &Seats, age: Duration) {
        for SeatFile { path, .. } in seats.files() {
            let file = fs::File::options().write(true).open(path).unwrap();
            file.set_modified(SystemTime::now() - age).unwrap();
        }
    }

    #[test]
    fn a_seat_is_found_by_its_room_and_name_until_it_is_old() {
        let home = tempfile::tempdir().unwrap();
        let seats = Seats(home.path().join("seats"));
        assert_eq!(seats.last_name(&room("A")), None);
        seats.remember(&room("A"), "Ada", key("first")).unwrap();
        seats.remember(&room("A"), "Ada", key("second")).unwrap();
        age_all(&seats, Duration::from_secs(60));
        seats.remember(&room("B"), "Bo", key("third")).unwrap();
        assert_eq!(seats.key_of(&room("A"), "Ada"), key("second"));
        assert_eq!(seats.key_of(&room("A"), "Bo"), None);
        assert_eq!(seats.last_name(&room("A")).unwrap(), "Ada");
        assert_eq!(seats.last_name(&room("C")).unwrap(), "Bo");

        age_all(&seats, 2 * KEYS_KEPT_FOR);
        seats.remember(&room("C"), "Bo", None).unwrap();
        assert_eq!(seats.files().count(), 1);
    }
}
