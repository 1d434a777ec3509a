//! A job object.

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use finalist_hunt::Death;
use win32job::utils::get_process_memory_info;
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::System::Diagnostics::Debug::{
    GetErrorMode, SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::TerminateJobObject;
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
};

use super::{StackRequest, Usage};
use crate::crash;

/// Windows has no signals, so a checked build watches its folder for this file.
const STACK_REQUEST_FILE: &str = "finalist-stop";
/// A process that is ending still holds its files, which we are about to remove.
const ENDING_TIME: Duration = Duration::from_secs(2);

/// Dropping it ends the whole job, and so does our own death.
pub struct Group {
    child: Child,
    job: Job,
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        hide_error_boxes();
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        // It must start nothing before it is in the job, and must not hear Ctrl-C before we do.
        let child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let group = Self { child, job };
        group.job.assign_process(group.child.as_raw_handle() as isize)?;
        resume(&group.child)?;
        Ok(group)
    }

    /// Windows has no such limit, so the caller's watch is all there is.
    pub const fn cap_files(&self, _bytes: u64) {}

    /// Ends the job, and gives the most memory that the child held.
    pub fn end(&mut self) -> Option<u64> {
        let memory = get_process_memory_info(self.child.as_raw_handle() as isize);
        // Each of these fails only if there is nothing left to end.
        terminate(&self.job);
        _ = self.child.kill();
        _ = self.child.wait();
        let start = Instant::now();
        while self.job.query_process_id_list().is_ok_and(|left| !left.is_empty())
            && start.elapsed() < ENDING_TIME
        {
            thread::sleep(Duration::from_millis(1));
        }
        memory.ok().map(|memory| memory.peak_working_set_size as u64)
    }

    /// How the child ended, once it has.
    pub fn poll(&mut self) -> io::Result<Option<Option<Death>>> {
        let status = self.child.try_wait()?;
        Ok(status.map(|status| status.code().filter(|&code| code != 0).map(crash::of_code)))
    }

    /// Whether the request could be made of the program that runs in `folder`.
    pub fn ask_for_stack(&self, request: StackRequest, folder: &Path) -> bool {
        matches!(request, StackRequest::Abort)
            && fs::write(folder.join(STACK_REQUEST_FILE), "").is_ok()
    }

    /// Of the child and its descendants.
    pub fn usage(&self) -> Option<Usage> {
        let processes = self.job.query_process_id_list().ok()?.into_iter().filter_map(open);
        let resident_bytes = processes
            .filter_map(|process| get_process_memory_info(process.as_raw_handle() as isize).ok())
            .map(|memory| memory.working_set_size as u64)
            .sum();
        Some(Usage { resident_bytes, work: None })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
    }
}

/// Children inherit this. A crash or a missing DLL would else wait for a click, and seem to hang.
#[expect(unsafe_code)]
fn hide_error_boxes() {
    // SAFETY: both take and give only flags.
    unsafe { SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// `Child` does not give out its thread, and to find that means listing every thread on the system.
#[expect(unsafe_code)]
fn resume(child: &Child) -> io::Result<()> {
    windows_link::link!("ntdll.dll" "system" fn NtResumeProcess(process: HANDLE) -> NTSTATUS);
    // SAFETY: the handle is open as long as `child` lives.
    let status = unsafe { NtResumeProcess(child.as_raw_handle()) };
    if status < 0 { Err(io::Error::other(format!("NtResumeProcess: {status:#X}"))) } else { Ok(()) }
}

#[expect(unsafe_code)]
fn open(id: usize) -> Option<OwnedHandle> {
    // SAFETY: it takes only numbers, and gives null or a new handle that is ours to close.
    let handle = unsafe {
        HandleOrNull::from_raw_handle(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32))
    };
    handle.try_into().ok()
}

#[expect(unsafe_code)]
fn terminate(job: &Job) {
    // SAFETY: the handle is open as long as `job` lives.
    unsafe { TerminateJobObject(job.handle() as HANDLE, 1) };
}
