//! Landlock guards the files, and a seccomp filter refuses the calls that Landlock does not see.
//!
//! Both bind one thread and whatever it starts. So a short-lived thread takes them on and starts
//! the program, and the rest of our process stays free.

use std::error::Error;
use std::path::Path;
use std::sync::LazyLock;
use std::{env, io, thread};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};
use seccompiler::{SeccompAction, SeccompFilter};

use super::Walls;

/// The first with a rule against signals to other programs. An older kernel enforces what it can.
const LANDLOCK: ABI = ABI::V6;

/// The network by either road, leaving the session, and emptying a file by its name.
const NEVER: &[i64] =
    &[libc::SYS_socket, libc::SYS_io_uring_setup, libc::SYS_setsid, libc::SYS_truncate];

/// What the kernel keeps outside any file, where one run could leave a test for another.
const SHARED: &[i64] = &[
    #[cfg(target_pointer_width = "64")]
    libc::SYS_shmget,
    #[cfg(target_pointer_width = "64")]
    libc::SYS_shmat,
    #[cfg(target_pointer_width = "64")]
    libc::SYS_msgget,
    #[cfg(target_pointer_width = "64")]
    libc::SYS_semget,
    libc::SYS_mq_open,
    libc::SYS_add_key,
    libc::SYS_keyctl,
];

/// The thread that starts a program is within its walls for a moment, and has all our memory.
const INTO_OTHERS: &[i64] =
    &[libc::SYS_ptrace, libc::SYS_process_vm_readv, libc::SYS_process_vm_writev];

/// Landlock lets a process change the mode, owner and dates of any file. Only a linker needs to.
const NOT_IN_A_RUN: &[i64] = &[
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    SYS_FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
];

/// The same on every processor, but `libc` does not have it for all.
const SYS_FCHMODAT2: i64 = 452;
/// On x86-64, each call has a second number with this bit set.
const X32_BIT: i64 = 1 << 30;

/// Whether this kernel can confine a program.
pub fn is_possible() -> bool {
    static IS_POSSIBLE: LazyLock<bool> =
        LazyLock::new(|| inside(&Walls::default(), Path::new("/dev/null"), || ()).is_ok());
    *IS_POSSIBLE
}

/// Calls `start` within `walls`. What it starts may also write in `folder`.
pub fn inside<T: Send>(
    walls: &Walls,
    folder: &Path,
    start: impl FnOnce() -> T + Send,
) -> io::Result<T> {
    let confined = || enter(walls, folder).map(|()| start()).map_err(io::Error::other);
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, confined)?;
        thread.join().expect("starting a program does not panic")
    })
}

fn enter(walls: &Walls, folder: &Path) -> Result<(), Box<dyn Error + Send + Sync>> {
    let writable = [folder, Path::new("/dev/null")].into_iter().chain(walls.workshop.as_deref());
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(&walls.readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(LANDLOCK)))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err("the kernel has no Landlock".into());
    }

    // Of root's powers it keeps only one, to read a source that another user owns.
    let mut powers = capabilities(None)?;
    powers.permitted &= CapabilitySet::DAC_OVERRIDE;
    powers.effective &= CapabilitySet::DAC_OVERRIDE;
    set_capabilities(None, powers)?;

    let in_a_run = if walls.workshop.is_none() { NOT_IN_A_RUN } else { &[] };
    let refused = [NEVER, SHARED, INTO_OTHERS, in_a_run].concat();
    let refused = refused.into_iter().flat_map(|call| [call, call | X32_BIT]);
    let filter = SeccompFilter::new(
        refused.map(|call| (call, Vec::new())).collect(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::EACCES as u32),
        env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&seccompiler::BpfProgram::try_from(filter)?)?)
}
