//! Switches the terminal to full-screen raw mode, and restores it on exit, suspension or panic.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::Sender;
use std::{panic, thread};

use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::{clipboard, cursor, event, execute, style, terminal};

pub enum Input {
    Event(event::Event),
    Suspend,
    Quit,
}

/// The size of the output buffer. A frame that fits is written at once, and so is not seen half
/// drawn.
const FRAME_BYTES: usize = 1 << 16;

/// The terminal in full-screen raw mode. Dropping this value restores the terminal.
pub struct Terminal(
    // Never dropped: if the terminal has hung up, ratatui's `Drop` prints an error, which panics.
    ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
);

impl Terminal {
    /// Enters full-screen mode, and starts threads that send the terminal's events and the signals
    /// to quit or suspend to `inputs`.
    pub fn open(inputs: &Sender<Input>) -> io::Result<Self> {
        #[cfg(unix)]
        forward_signals(inputs.clone())?;
        restore_on_panic();
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let terminal = Self(ManuallyDrop::new(ratatui::Terminal::new(backend)?));
        enter()?;
        forward_events(inputs.clone());
        Ok(terminal)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(draw).map(drop)
    }

    /// Restores the terminal and stops the process, as Ctrl-Z does. Enters full-screen mode again
    /// once the shell has resumed the process. Only Unix stops the process.
    pub fn suspend(&mut self) -> io::Result<()> {
        leave();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        // Forget the last frame, so that the next is drawn in full.
        self.0.swap_buffers();
        enter()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        terminal::Clear(terminal::ClearType::All),
        event::EnableMouseCapture,
        event::EnableFocusChange,
    )
}

/// Restores the terminal, unless that has been done. Errors are ignored, since a terminal that has
/// been closed needs no restoring.
fn leave() {
    if !terminal::is_raw_mode_enabled().unwrap_or(true) {
        return;
    }
    take_pastes_whole(false);
    let _ = execute!(
        io::stdout(),
        event::DisableFocusChange,
        event::DisableMouseCapture,
        style::ResetColor,
        terminal::LeaveAlternateScreen,
        cursor::Show,
    );
    let _ = terminal::disable_raw_mode();
}

/// Makes a panic on any thread restore the terminal, print its message there, and end the program.
fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // The lock is held until the exit, so that no other thread draws over the message.
        let _screen = io::stdout().lock();
        leave();
        report(panic);
        std::process::exit(101);
    }));
}

/// Starts a thread that sends the terminal's events to `inputs`, and [`Input::Quit`] if reading
/// fails. The thread is never joined, because its read may not return after a hang-up.
fn forward_events(inputs: Sender<Input>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            if inputs.send(Input::Event(event)).is_err() {
                return;
            }
        }
        let _ = inputs.send(Input::Quit);
    });
}

#[cfg(unix)]
fn forward_signals(inputs: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = inputs.send(if signal == SIGTSTP { Input::Suspend } else { Input::Quit });
        }
    });
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again in a pseudo-terminal, and that run panics.
    #[test]
    fn a_panic_on_any_thread_is_reported_on_a_restored_screen() {
        const INSIDE: &str = "PARLOR_TEST_PANIC";
        if std::env::var_os(INSIDE).is_some() {
            let _terminal = Terminal::open(&std::sync::mpsc::channel().0).unwrap();
            return thread::spawn(|| panic!("on purpose")).join().unwrap();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_on_any_thread", "--nocapture"]);
        command.env(INSIDE, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        assert_eq!(child.wait().unwrap().exit_code(), 101);

        let mut parser = vt100::Parser::default();
        parser.process(&output);
        let screen = parser.screen();
        assert!(!screen.alternate_screen() && screen.contents().contains("on purpose"));
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}

/// Switches bracketed paste on or off. While it is on, pasted text arrives as one event, and its
/// line breaks do not press Enter.
pub fn take_pastes_whole(is_on: bool) {
    // The error is ignored: without bracketed paste, a link of one line can still be pasted.
    let _ = match is_on {
        true => execute!(io::stdout(), event::EnableBracketedPaste),
        false => execute!(io::stdout(), event::DisableBracketedPaste),
    };
}

/// Asks the terminal to put `text` on the clipboard. A terminal does not say whether it has.
pub fn copy_to_clipboard(text: &str) {
    let _ = execute!(io::stdout(), clipboard::CopyToClipboard::to_clipboard_from(text));
}
