//! The figures that say how quickly, and with how few clicks, a game of Mines is played.

use parlor_session::Ending;
use parlor_session::mines::Pace;
use parlor_text::{Argument, Message, message};

use crate::parts::Figure;

/// The time and the 3BV of a game that has ended, and its 3BV per second and its efficiency if it
/// has them. The 3BV is the number of clicks that clear the board without chords.
pub fn final_pace(pace: Pace, ending: Ending) -> Vec<Figure> {
    let time = message!("seconds", seconds = Argument::seconds(pace.elapsed, 3));
    let bbbv = pace.bbbv.unwrap_or(pace.solved);
    let solved = if ending == Ending::Won {
        Message::of(bbbv)
    } else {
        message!("part-of-whole", part = pace.solved, whole = bbbv)
    };
    let mut figures =
        vec![Figure::new(message!("game-time"), time), Figure::new(message!("game-3bv"), solved)];
    if let Some(speed) = pace.bbbv_per_second() {
        figures.push(speed_figure(speed));
    }
    if let Some(efficiency) = pace.efficiency() {
        figures.push(efficiency_figure(efficiency));
    }
    figures
}

/// The clicks, the 3BV per second and the efficiency of a game under way.
pub fn live_pace(pace: Pace) -> Vec<Figure> {
    vec![
        clicks_figure(pace),
        speed_figure(pace.bbbv_per_second().unwrap_or(0.0)),
        efficiency_figure(pace.efficiency().unwrap_or(0.0)),
    ]
}

pub fn clicks_figure(pace: Pace) -> Figure {
    Figure::new(message!("game-clicks"), pace.clicks)
}

fn speed_figure(bbbv_per_second: f64) -> Figure {
    Figure::new(message!("game-3bv-per-second"), Argument::decimal(bbbv_per_second, 2))
}

fn efficiency_figure(efficiency: f64) -> Figure {
    let percent = message!("percent", percent = Argument::decimal(100.0 * efficiency, 0));
    Figure::new(message!("game-efficiency"), percent)
}
