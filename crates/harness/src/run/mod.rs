//! One run of a program.

#[cfg_attr(not(target_os = "linux"), path = "fork/none.rs")]
mod fork;
mod launch;
mod streams;
mod watch;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{io, thread};

use finalist_hunt::{Death, Limits, Run};

pub use self::fork::Forks;
pub use self::launch::Launch;
use self::streams::Streams;
use self::watch::{Running, Watch};
use crate::group::{Group, StackRequest, Usage};
use crate::{Error, pause};

/// How long a stuck program gets to print its stack.
const STACK_TIME: Duration = Duration::from_millis(1500);

/// Runs `launch` on `input`. It gives up as soon as `stop` says so.
pub fn run(
    launch: &Launch,
    input: &[u8],
    limits: Limits,
    stop: &dyn Fn() -> bool,
) -> Result<Run, Error> {
    around_pauses(stop, |stop| attempt(launch, input, limits, stop))
}

/// Makes the `attempt` anew whenever a pause has cut it short.
fn around_pauses<T>(
    stop: &dyn Fn() -> bool,
    attempt: impl Fn(&dyn Fn() -> bool) -> Result<T, Error>,
) -> Result<T, Error> {
    loop {
        let _running = pause::running();
        match attempt(&|| stop() || pause::is_wanted()) {
            Err(Error::Interrupted) if !stop() => {}
            ended => return ended,
        }
    }
}

fn attempt(
    launch: &Launch,
    input: &[u8],
    limits: Limits,
    stop: &dyn Fn() -> bool,
) -> Result<Run, Error> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let mut streams = Streams::create(folder, input, &launch.arguments)?;
    let mut command = launch.command(folder);
    if launch.keeps_whole_log {
        streams.keep_whole_log();
    }
    streams.attach_to(&mut command)?;
    let (start, mut group) = launch.spawn(command, folder, limits)?;
    let watch = Watch { start, limits, in_scratch: launch.in_scratch, stop };
    let (mut run, is_alive) = watch.until_the_end(&mut group, &mut streams)?;
    if let Some(request) = launch.stack_request.filter(|_| is_alive) {
        wait_for_stack(&mut group, request, folder, stop)?;
    }
    // Our looks may have missed a short peak.
    if group.end().is_some_and(|peak| peak > limits.memory) && !is_alive {
        run.death = Some(Death::Memory(limits.memory));
    }
    Ok(streams.read_into(run, limits)?)
}

impl Running for Group {
    fn wait(&mut self, time: Duration) -> io::Result<Option<Option<Death>>> {
        thread::sleep(time);
        self.poll()
    }

    fn usage(&self) -> Option<Usage> {
        Self::usage(self)
    }
}

fn wait_for_stack(
    group: &mut Group,
    request: StackRequest,
    folder: &Path,
    stop: &dyn Fn() -> bool,
) -> io::Result<()> {
    let (asked, patience) = (Instant::now(), request.time().unwrap_or(STACK_TIME));
    if group.ask_for_stack(request, folder) {
        while group.poll()?.is_none() && asked.elapsed() < patience && !stop() {
            thread::sleep(Duration::from_millis(5));
        }
    }
    Ok(())
}
