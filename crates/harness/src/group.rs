//! A child and everything that it starts, which all end together.

use std::io;
use std::process::{Child, Command, ExitStatus};

/// Dropping it ends the whole process group. Outside Unix, it ends the child alone.
pub struct Group(Child);

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn().map(Self)
    }

    /// How the child ended, once it has.
    #[cfg(unix)]
    pub fn poll(&mut self) -> io::Result<Option<ExitStatus>> {
        use std::os::unix::process::ExitStatusExt;

        use rustix::process::{Pid, WaitId, WaitIdOptions as Options, waitid};

        // The child is not reaped yet, so that no other group can take its id before the kill.
        let status = waitid(
            WaitId::Pid(Pid::from_child(&self.0)),
            Options::EXITED | Options::NOHANG | Options::NOWAIT,
        )?;
        Ok(status.map(|status| {
            let exit = status.exit_status().unwrap_or(0) << 8;
            ExitStatus::from_raw(status.terminating_signal().unwrap_or(exit))
        }))
    }

    #[cfg(not(unix))]
    pub fn poll(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }

    /// The resident memory of the child and its descendants, on Linux. Elsewhere it is 0.
    pub fn resident_bytes(&self) -> u64 {
        const MOST_PROCESSES: usize = 64;
        let read = |pid: u32, file: &str| {
            std::fs::read_to_string(format!("/proc/{pid}/{file}")).unwrap_or_default()
        };
        let (mut pending, mut kilobytes) = (vec![self.0.id()], 0);
        for _ in 0..MOST_PROCESSES {
            let Some(pid) = pending.pop() else { break };
            let status = read(pid, "status");
            let resident = status.split_whitespace().skip_while(|&word| word != "VmRSS:").nth(1);
            kilobytes += resident.and_then(|number| number.parse::<u64>().ok()).unwrap_or(0);
            let children = read(pid, &format!("task/{pid}/children"));
            pending.extend(children.split_whitespace().filter_map(|pid| pid.parse::<u32>().ok()));
        }
        kilobytes << 10
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Each of these fails only if there is nothing left to end.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
