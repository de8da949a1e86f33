//! A running program. No wait for it lasts for ever.

use std::io::{self, BufReader, PipeReader, PipeWriter, Write};
use std::process::{ChildStdout, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use parlor_core::Cancel;
use parlor_tournament::{Fault, FaultKind, NoAnswer};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::command_line::CommandLine;
use super::tail::{Messages, Tail};
use crate::io::{LIMIT, LineError, Lines};

/// How often a wait looks up to see whether a program has begun to read, or whether Ctrl-C was
/// pressed.
const PAUSE: Duration = Duration::from_millis(2);

/// A pause that took longer than this was one in which Parlor itself was suspended, as by Ctrl-Z.
/// A program is not blamed for that time.
const LONGEST_PAUSE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct TimeLimits {
    /// The time from being started to reading the first question. Java, or a large library in
    /// Python, can take seconds to load, which must not count against the first answer.
    pub to_start: Duration,
    pub per_answer: Duration,
}

/// Whether somebody is watching a program run.
#[derive(Clone, Copy, PartialEq)]
pub enum Attendance {
    /// The program shares the terminal, for its messages, or for a debugger.
    Attended,
    /// The program and its children form a group, which is killed as one. Only the end of its
    /// standard error is kept, to explain a forfeit.
    Unattended,
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    /// A thread passes these to the program and brings its answers, so that a wait can time out.
    questions: Sender<String>,
    answers: Receiver<Result<String, LineError>>,
    messages: Option<Tail>,
    /// `None` once the program has begun to read.
    start_up: Option<StartUp>,
    has_answered: bool,
    is_killed: bool,
}

/// Tells when a program has read its first question.
struct StartUp {
    is_question_sent: Arc<AtomicBool>,
    /// A copy of the program's own end of its input.
    input: PipeReader,
}

impl Process {
    pub fn start(command_line: &CommandLine, attendance: Attendance) -> io::Result<Self> {
        let (input, input_writer) = io::pipe()?;
        let mut command = command_line.to_command();
        command.stdin(input.try_clone()?).stdout(Stdio::piped());
        let mut command = CommandWrap::from(command);
        if attendance == Attendance::Unattended {
            command.command_mut().stderr(Stdio::piped());
            #[cfg(unix)]
            command.wrap(process_wrap::std::ProcessGroup::leader());
            #[cfg(windows)]
            command.wrap(process_wrap::std::JobObject);
        }

        let (questions, question_receiver) = channel();
        let (answer_sender, answers) = channel();
        let is_question_sent = Arc::new(AtomicBool::new(false));
        let start_up = Some(StartUp { is_question_sent: is_question_sent.clone(), input });
        let child = command.spawn()?;
        // From here on, an error drops the process, which kills the child.
        let mut process = Self {
            child,
            questions,
            answers,
            messages: None,
            start_up,
            has_answered: false,
            is_killed: false,
        };

        let output = process.child.stdout().take().expect("the output is piped");
        thread::Builder::new().spawn(move || {
            converse(question_receiver, input_writer, &is_question_sent, output, answer_sender);
        })?;
        process.messages = process.child.stderr().take().map(Tail::follow).transpose()?;
        Ok(process)
    }

    /// Sends `question` as a line. Returns the line that answers it, and the time that this took.
    pub fn ask(
        &mut self,
        question: String,
        limits: TimeLimits,
        cancel: &Cancel,
    ) -> Result<(String, Duration), NoAnswer> {
        let mut began = Instant::now();
        let mut waited = Duration::ZERO;
        // If the thread has ended, `recv_timeout` reports it below.
        let _ = self.questions.send(question + "\n");
        loop {
            let pause_began = Instant::now();
            match self.answers.recv_timeout(PAUSE) {
                Ok(line) => {
                    self.start_up = None;
                    self.has_answered = true;
                    return Ok((line.map_err(unusable_line)?, began.elapsed()));
                }
                Err(RecvTimeoutError::Disconnected) => return Err(self.ended().into()),
                Err(RecvTimeoutError::Timeout) => {
                    waited += pause_began.elapsed().min(LONGEST_PAUSE)
                }
            }
            if cancel.is_cancelled() {
                return Err(NoAnswer::Interrupted);
            }
            if self.exit_status().is_some() {
                // A child of the program may still hold its output open, and so hide that it ended.
                self.kill();
            }

            let Some(start_up) = &self.start_up else {
                if waited >= limits.per_answer {
                    return Err(self.stalled(limits.per_answer).into());
                }
                continue;
            };
            began = Instant::now();
            if start_up.has_read_question() {
                self.start_up = None;
                waited = Duration::ZERO;
            } else if waited >= limits.to_start {
                if self.is_killed {
                    return Err(self.ended().into());
                }
                let cause =
                    format!("read no position within {:?} of being started", limits.to_start);
                return Err(Fault::new(FaultKind::CannotStart, cause).into());
            }
        }
    }

    /// Kills the program, and returns the end of its messages if those were kept.
    pub fn stop(mut self) -> Messages {
        self.kill();
        self.messages.take().map(Tail::finish).unwrap_or_default()
    }

    fn stalled(&mut self, time_limit: Duration) -> Fault {
        if self.exit_status().is_some() {
            return self.ended();
        }
        let suspicion = if self.has_answered {
            ""
        } else {
            " (does it flush each answer, and read one line at a time?)"
        };
        Fault::new(FaultKind::Stalled, format!("gave no answer in {time_limit:?}{suspicion}"))
    }

    /// Why there is no answer, now that the program or its output has ended.
    fn ended(&mut self) -> Fault {
        // The output closes a moment before the exit status can be had.
        let mut waited = Duration::ZERO;
        while self.exit_status().is_none() && waited < Duration::from_millis(200) {
            thread::sleep(PAUSE);
            waited += PAUSE;
        }
        let has_read = self.start_up.as_ref().is_none_or(StartUp::has_read_question);
        match self.exit_status() {
            // An interpreter ends like this if it cannot find or compile the program.
            Some(status) if cfg!(unix) && !has_read => Fault::new(
                FaultKind::CannotStart,
                format!("ended before it read a position ({status})"),
            ),
            Some(status) => {
                Fault::new(FaultKind::Ended, format!("ended without an answer ({status})"))
            }
            None => Fault::new(FaultKind::Ended, "closed its output without an answer"),
        }
    }

    /// How the program itself ended, whatever its children are doing.
    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.inner_mut().try_wait().ok().flatten()
    }

    fn kill(&mut self) {
        // Once a group is gone, another may get its number, so it is killed only once.
        if !std::mem::replace(&mut self.is_killed, true) {
            // This fails if the whole group has ended already.
            let _ = self.child.kill();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

impl StartUp {
    #[cfg(unix)]
    fn has_read_question(&self) -> bool {
        self.is_question_sent.load(Ordering::Acquire)
            && rustix::io::ioctl_fionread(&self.input).is_ok_and(|unread| unread == 0)
    }

    /// Windows does not tell, so there the time to start lasts until the first answer.
    #[cfg(not(unix))]
    fn has_read_question(&self) -> bool {
        let _ = (&self.is_question_sent, &self.input);
        false
    }
}

/// Writes each question, and reads one line for it. Nothing else is read, so a program that floods
/// its output fills only the pipe.
fn converse(
    questions: Receiver<String>,
    mut input: PipeWriter,
    is_question_sent: &AtomicBool,
    output: ChildStdout,
    answers: Sender<Result<String, LineError>>,
) {
    let mut lines = Lines::new(BufReader::new(output));
    for question in questions {
        // A program that has closed its input may still have written an answer.
        let _ = input.write_all(question.as_bytes());
        is_question_sent.store(true, Ordering::Release);
        let Some(line) = lines.read().transpose() else { break };
        // Nobody listens once the process has been stopped.
        let _ = answers.send(line);
    }
}

fn unusable_line(error: LineError) -> Fault {
    match error {
        LineError::TooLong(_) => {
            let cause = format!("flooded its output with a line of over {} MiB", LIMIT >> 20);
            Fault::new(FaultKind::Flooded, cause)
        }
        error => {
            Fault::new(FaultKind::WrongAnswer, format!("answered with no usable line: {error}"))
        }
    }
}
