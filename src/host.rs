//! The application in this process: on the machine's clock, with a thread for each job.

use std::collections::HashMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use parlor_core::{Budget, Cancel};
use parlor_play::review::Recording;
use parlor_play::storage::Storage;
use parlor_play::{App, BEAT, GameKey, Job, JobId, JobResult, Now, OpenId, Options, Order, Saving};

use crate::clock::{entropy, now};
use crate::io::warn;

/// How often moves that could not be stored are tried again.
const RETRY: Duration = Duration::from_millis(50);
/// How long the last moves may wait for another writer when the program ends.
const LAST_CHANCE: Duration = Duration::from_secs(10);

/// What a front end opens with.
pub enum Start {
    Menu,
    New(Options),
    Resume(GameKey),
    Review(Box<Recording>),
    /// What [`App::enter`] takes.
    Address(String),
}

#[derive(Clone)]
pub struct Host(Arc<Shared>);

struct Shared {
    state: Mutex<State>,
    job_ended: Condvar,
    time_limit: Duration,
}

struct State {
    app: App,
    jobs: HashMap<JobId, Cancel>,
    is_retrying: bool,
    is_beating: bool,
}

impl Host {
    pub fn new(storage: Option<Box<dyn Storage>>, seed: Option<u64>, time_limit: Duration) -> Self {
        let app = App::new(storage, seed, entropy());
        let state =
            Mutex::new(State { app, jobs: HashMap::new(), is_retrying: false, is_beating: false });
        Self(Arc::new(Shared { state, job_ended: Condvar::new(), time_limit }))
    }

    /// Lets `act` use the application, and then does what that has ordered.
    pub fn with<T>(&self, act: impl FnOnce(&mut App, Now) -> T) -> T {
        let state = &mut *self.lock();
        let answer = act(&mut state.app, now());
        self.follow_orders(state);
        answer
    }

    /// Returns once `job` has ended, or after `most`.
    pub fn wait(&self, job: JobId, most: Duration) {
        let is_running = |state: &mut State| state.jobs.contains_key(&job);
        drop(self.0.job_ended.wait_timeout_while(self.lock(), most, is_running));
    }

    /// Returns once a game or a review needs no more jobs.
    pub fn settle(&self, id: OpenId) {
        while let Some(job) = self.with(|app, _| app.job(id)) {
            self.wait(job, Duration::from_secs(60));
        }
    }

    pub fn print_warnings(&self) {
        self.with(|app, _| app.take_warnings()).into_iter().for_each(warn);
    }

    /// Leaves every game and stores what is still queued, or says that it could not.
    pub fn finish(&self) {
        self.finish_and_then(|| ());
    }

    /// As [`finish`](Self::finish). No move is taken from now until `end` returns.
    pub fn finish_and_then(&self, end: impl FnOnce()) {
        let (app, start) = (&mut self.lock().app, Instant::now());
        app.leave_all(now());
        while app.retry(now()) == Saving::Busy && start.elapsed() < LAST_CHANCE {
            app.take_warnings().into_iter().for_each(warn);
            thread::sleep(RETRY);
        }
        app.take_warnings().into_iter().for_each(warn);
        if app.saving() != Saving::Done {
            warn("The last moves were not saved.");
        }
        end();
    }

    fn follow_orders(&self, state: &mut State) {
        for order in state.app.take_orders() {
            match order {
                Order::Start(id, job) => self.start(state, id, job),
                Order::Stop(id) => {
                    state.jobs.remove(&id).iter().for_each(Cancel::cancel);
                    self.0.job_ended.notify_all();
                }
            }
        }
        if state.app.saving() != Saving::Done && !state.is_retrying {
            let host = self.clone();
            state.is_retrying = thread::Builder::new().spawn(move || host.keep_retrying()).is_ok();
        }
        if state.app.needs_beats() && !state.is_beating {
            let host = self.clone();
            state.is_beating = thread::Builder::new().spawn(move || host.keep_beating()).is_ok();
        }
    }

    fn start(&self, state: &mut State, id: JobId, job: Job) {
        let (host, cancel) = (self.clone(), Cancel::new());
        let mut budget = Budget::new().with_time(self.0.time_limit).with_cancel(cancel.clone());
        state.jobs.insert(id, cancel);
        let run = move || {
            let result = job.run(&mut budget);
            host.deliver(&mut host.lock(), id, result);
        };
        if let Err(error) = thread::Builder::new().spawn(run) {
            self.deliver(state, id, JobResult::failed(format!("cannot start a thread: {error}")));
        }
    }

    fn deliver(&self, state: &mut State, id: JobId, result: JobResult) {
        state.jobs.remove(&id);
        state.app.deliver(id, result, now());
        self.follow_orders(state);
        self.0.job_ended.notify_all();
    }

    fn keep_retrying(&self) {
        let mut pause = RETRY;
        loop {
            thread::sleep(pause);
            let state = &mut *self.lock();
            pause = match state.app.retry(now()) {
                Saving::Done => return state.is_retrying = false,
                Saving::Busy => RETRY,
                // Only the player can mend this, so there is no hurry.
                Saving::Failing => Duration::from_secs(1),
            };
        }
    }

    fn keep_beating(&self) {
        loop {
            thread::sleep(Duration::from_millis(BEAT));
            let state = &mut *self.lock();
            state.is_beating = state.app.needs_beats();
            if !state.is_beating {
                return;
            }
            state.app.beat(now());
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        // A request that panics fails alone, and the store has every move.
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
