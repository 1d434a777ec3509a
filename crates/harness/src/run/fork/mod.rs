//! Starts a program once, and has it fork for each run.
//!
//! The started program is a server, and runs none of the learner's code. Its standard input is a
//! socket, on which it sends numbers of 32 bits: first 0, to say that it is ready. For each byte
//! that it then gets, it forks, and sends the fork's id. When the fork has ended, it sends the exit
//! code, or the signal's number with a minus. It reaps the fork only at the next byte, so that no
//! other process can take that id before we have ended its group.
//!
//! If the server is "seeded", each fork reads its last argument from a file.
//!
//! A fork has the server's walls and limits, and the server's folder is emptied after each run.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::Stdio;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use finalist_hunt::{Arguments, Death, Limits, Run};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use tempfile::TempDir;

use super::streams::Streams;
use super::watch::{Running, Watch};
use super::{Launch, around_pauses};
use crate::Error;
use crate::group::{Group, Usage, usage_of};

/// A server that is silent for so long, when it is not waiting for a fork, is given up.
const PATIENCE: Duration = Duration::from_secs(2);
/// A hunt works with its helpers and a few copies of a program at a time. The servers of the
/// others are ended.
const MOST_LAUNCHES: usize = 6;

/// The servers of one hunt.
#[derive(Default)]
pub struct Forks {
    /// The one that was used last comes last.
    pools: Mutex<Vec<Pool>>,
}

struct Pool {
    launch: Launch,
    idle: Vec<Server>,
    start_up: Option<Duration>,
    /// Whether a server has failed, as it does if the program ends its parent.
    is_broken: bool,
}

impl Forks {
    /// A run in a fork of the server that `launch` starts, or `None` if that does not work.
    pub fn run(
        &self,
        launch: &Launch,
        input: &[u8],
        limits: Limits,
        stop: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        let Some(idle) = self.with_pool(launch, |pool| (!pool.is_broken).then(|| pool.idle.pop()))
        else {
            return Ok(None);
        };
        let served = idle.map_or_else(|| Server::start(launch, limits), Ok).and_then(|server| {
            Ok((
                around_pauses(stop, |stop| server.run(input, &launch.arguments, limits, stop))?,
                server,
            ))
        });
        self.with_pool(launch, |pool| match served {
            Ok((run, server)) => {
                // One figure for all, or the servers would seem to differ in speed.
                let start_up = *pool.start_up.get_or_insert(server.start_up);
                pool.idle.push(server);
                Ok(Some(Run { time: run.time + start_up, spared: Some(start_up), ..run }))
            }
            Err(Error::Interrupted) => Err(Error::Interrupted),
            Err(_) => {
                pool.is_broken = true;
                Ok(None)
            }
        })
    }

    fn with_pool<T>(&self, launch: &Launch, work: impl FnOnce(&mut Pool) -> T) -> T {
        let mut pools = self.pools.lock().unwrap_or_else(PoisonError::into_inner);
        let mut pool = match pools.iter().position(|pool| pool.launch.words == launch.words) {
            Some(index) => pools.remove(index),
            None => {
                Pool { launch: launch.clone(), idle: Vec::new(), start_up: None, is_broken: false }
            }
        };
        let result = work(&mut pool);
        pools.push(pool);
        if pools.len() > MOST_LAUNCHES {
            pools.remove(0);
        }
        result
    }
}

struct Server {
    socket: UnixStream,
    start_up: Duration,
    group: Group,
    folder: TempDir,
}

impl Server {
    fn start(launch: &Launch, limits: Limits) -> Result<Self, Error> {
        let (folder, (socket, its_end)) = (tempfile::tempdir()?, UnixStream::pair()?);
        let mut command = launch.command(folder.path());
        // Otherwise each fork would look up the library's functions again.
        command.env("LD_BIND_NOW", "1");
        let is_seeded = matches!(launch.arguments, Arguments::Seed(_));
        command.env("FINALIST_FORKS", if is_seeded { "seeded" } else { "plain" });
        command.stdin(OwnedFd::from(its_end)).stdout(Stdio::null()).stderr(Stdio::null());
        let (start, group) = launch.spawn(command, folder.path(), limits)?;
        hear(&socket, PATIENCE)?;
        Ok(Self { socket, start_up: start.elapsed(), group, folder })
    }

    fn run(
        &self,
        input: &[u8],
        arguments: &Arguments,
        limits: Limits,
        stop: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path))?;
        }
        let mut streams = Streams::create(self.folder.path(), input, arguments)?;
        let watch = Watch { start: Instant::now(), limits, in_scratch: true, stop };
        (&self.socket).write_all(&[0])?;
        // We are about to kill it, and a program could pose as the server.
        let id = Some(hear(&self.socket, PATIENCE)?).filter(|&id| self.group.is_parent_of(id));
        let id = id.and_then(Pid::from_raw);
        let id = id.ok_or(io::Error::from(ErrorKind::InvalidData))?;
        let mut fork = Fork { id, socket: &self.socket, has_ended: false };
        let watched = watch.until_the_end(&mut fork, &mut streams);
        fork.end()?;
        let (run, _) = watched?;
        Ok(streams.read_into(run, limits)?)
    }
}

struct Fork<'a> {
    id: Pid,
    socket: &'a UnixStream,
    has_ended: bool,
}

impl Fork<'_> {
    fn end(self) -> io::Result<()> {
        // Each of these fails only if there is nothing left to end.
        _ = kill_process_group(self.id, Signal::KILL);
        _ = kill_process(self.id, Signal::KILL);
        if self.has_ended { Ok(()) } else { hear(self.socket, PATIENCE).map(drop) }
    }
}

impl Running for Fork<'_> {
    fn wait(&mut self, time: Duration) -> io::Result<Option<Option<Death>>> {
        let code = match hear(self.socket, time) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(None),
            heard => heard?,
        };
        self.has_ended = true;
        Ok(Some(match code {
            0 => None,
            1.. => Some(Death::Exit(code)),
            _ => Some(Death::Signal(-code)),
        }))
    }

    fn usage(&self) -> Option<Usage> {
        usage_of(self.id.as_raw_pid().unsigned_abs())
    }
}

fn hear(mut socket: &UnixStream, patience: Duration) -> io::Result<i32> {
    let mut bytes = [0; 4];
    socket.set_read_timeout(Some(patience))?;
    socket.read_exact(&mut bytes)?;
    Ok(i32::from_ne_bytes(bytes))
}

#[cfg(test)]
mod tests;
