//! Stops the processes that slip out of a program's group, as a daemon does.
//!
//! Only Linux needs and allows this. On Windows a process cannot leave its job, and other systems
//! have no way to find one that has left its group.

#[cfg(target_os = "linux")]
pub use linux::Leftovers;

#[cfg(not(target_os = "linux"))]
pub struct Leftovers;

#[cfg(not(target_os = "linux"))]
impl Leftovers {
    pub fn watch() -> Self {
        Self
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    /// Make this before any program is started, and drop it once they have all been stopped.
    pub struct Leftovers {
        /// Children that are not ours to stop. A shell can hand some down, as it does for
        /// `parlor ... > >(tee log)`.
        spared: Vec<Pid>,
    }

    impl Leftovers {
        pub fn watch() -> Self {
            // From now on, a process whose parent has ended becomes our child, and so can be found.
            // If the system refuses, such a process escapes, but the programs themselves are still
            // stopped.
            let _ = set_child_subreaper(Some(getpid()));
            Self { spared: children() }
        }
    }

    impl Drop for Leftovers {
        fn drop(&mut self) {
            // Killing a child makes its own children ours, so they are listed afresh each time.
            while let Some(child) =
                children().into_iter().find(|child| !self.spared.contains(child))
            {
                let stopped = kill_process(child, Signal::KILL)
                    .and_then(|()| waitpid(Some(child), WaitOptions::empty()));
                if stopped.is_err() {
                    self.spared.push(child);
                }
            }
        }
    }

    /// Linux lists the children of each thread on their own.
    fn children() -> Vec<Pid> {
        let mut children = Vec::new();
        for thread in fs::read_dir("/proc/self/task").into_iter().flatten().flatten() {
            let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            let numbers = list.split_whitespace().filter_map(|number| number.parse().ok());
            children.extend(numbers.filter_map(Pid::from_raw));
        }
        children
    }
}
