//! A process group.

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;
use std::{fs, io};

use finalist_hunt::Death;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions as Options};
#[cfg(target_os = "linux")]
use rustix::process::{Resource, Rlimit, prlimit};
use rustix::process::{kill_process, kill_process_group, waitid};
use wait4::Wait4;

use super::{StackRequest, Usage};

/// Linux counts a process's pages by core, and adds them up only now and then.
const COUNTING_SLACK: u64 = 4 << 20;

/// Dropping it ends the whole group.
pub struct Group {
    child: Child,
    is_reaped: bool,
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        command.process_group(0).spawn().map(|child| Self { child, is_reaped: false })
    }

    /// Lets the kernel end a program that makes any file larger than `bytes`, and keeps it from
    /// dumping its core. Elsewhere than on Linux, the caller's watch is all there is.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn cap_files(&self, bytes: u64) {
        #[cfg(target_os = "linux")]
        for (resource, most) in [(Resource::Fsize, bytes), (Resource::Core, 0)] {
            let limit = Rlimit { current: Some(most), maximum: Some(most) };
            // It fails if the program has ended, or has a lower limit already.
            _ = prlimit(Some(Pid::from_child(&self.child)), resource, limit);
        }
    }

    /// Ends the group, and gives the most memory that any one of its processes held.
    pub fn end(&mut self) -> Option<u64> {
        if std::mem::replace(&mut self.is_reaped, true) {
            return None;
        }
        // Each of these fails only if there is nothing left to end.
        _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        _ = self.child.kill();
        let peak = self.child.wait4().ok()?.rusage.maxrss;
        // On Linux a child starts with our own peak, so a figure up to that is not its own.
        let own = fs::read_to_string("/proc/self/status").unwrap_or_default();
        (peak > bytes_of("VmHWM:", &own) + COUNTING_SLACK).then_some(peak)
    }

    /// How the child ended, once it has.
    pub fn poll(&mut self) -> io::Result<Option<Option<Death>>> {
        // The child is not reaped yet, so that no other group can take its id before the kill.
        let status = waitid(
            WaitId::Pid(Pid::from_child(&self.child)),
            Options::EXITED | Options::NOHANG | Options::NOWAIT,
        )?;
        // macOS reports a child that is merely stopped too, which has neither.
        Ok(status.and_then(|status| match (status.terminating_signal(), status.exit_status()) {
            (Some(signal), _) => Some(Some(Death::Signal(signal))),
            (None, code) => code.map(|code| (code != 0).then_some(Death::Exit(code))),
        }))
    }

    /// Whether the request could be made.
    pub fn ask_for_stack(&self, request: StackRequest, _folder: &Path) -> bool {
        let signal = match request {
            StackRequest::Abort => Signal::ABORT,
            StackRequest::Quit => Signal::QUIT,
        };
        kill_process(Pid::from_child(&self.child), signal).is_ok()
    }

    /// Whether the child has started `process`.
    #[cfg(target_os = "linux")]
    pub fn is_parent_of(&self, process: i32) -> bool {
        let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
        fields(&stat).nth(1).and_then(|parent| parent.parse().ok()) == Some(self.child.id())
    }

    pub fn usage(&self) -> Option<Usage> {
        usage_of(self.child.id())
    }
}

/// Of a process and its descendants. It is known on Linux only.
pub fn usage_of(process: u32) -> Option<Usage> {
    const MOST_PROCESSES: usize = 64;
    /// Linux counts in hundredths of a second here, on every processor.
    const TICK: Duration = Duration::from_millis(10);
    let (mut pending, mut usage) = (vec![process], None);
    for _ in 0..MOST_PROCESSES {
        let Some(pid) = pending.pop() else { break };
        let Ok(threads) = fs::read_dir(format!("/proc/{pid}/task")) else { continue };
        let usage: &mut Usage = usage.get_or_insert_default();
        let read =
            |file: &str| fs::read_to_string(format!("/proc/{pid}/{file}")).unwrap_or_default();
        usage.resident_bytes += bytes_of("VmRSS:", &read("status"));
        // Its own time and that of the children that it has waited for.
        let ticks: u32 = fields(&read("stat"))
            .skip(11)
            .take(4)
            .filter_map(|ticks| ticks.parse::<u32>().ok())
            .sum();
        let (processor_time, is_runnable) = usage.work.get_or_insert_default();
        *processor_time += TICK * ticks;
        *is_runnable = *is_runnable
            || threads.flatten().any(|thread| {
                fs::read_to_string(thread.path().join("stat"))
                    .is_ok_and(|stat| matches!(fields(&stat).next(), Some("R" | "D")))
            });
        pending.extend(
            read(&format!("task/{pid}/children"))
                .split_whitespace()
                .filter_map(|pid| pid.parse::<u32>().ok()),
        );
    }
    usage
}

/// The figure after `key` in a `status` file, which counts in kilobytes.
fn bytes_of(key: &str, status: &str) -> u64 {
    let figure = status.split_whitespace().skip_while(|&word| word != key).nth(1);
    figure.and_then(|number| number.parse::<u64>().ok()).unwrap_or(0) << 10
}

/// The fields of a `stat` file after the program's name, which may hold anything.
fn fields(stat: &str) -> impl Iterator<Item = &str> {
    stat.rsplit(')').next().unwrap_or_default().split_whitespace()
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
    }
}
