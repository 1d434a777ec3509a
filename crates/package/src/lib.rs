//! Problem packages for contest judges: one description of the contents, and a writer for each
//! format.

mod added;
mod contents;
mod extras;
mod files;
mod fps;
mod hydro;
mod icpc;
mod limits;
mod luogu;
mod package;
mod refusal;
mod secret;
mod statement;
mod subtask;
mod summary;
mod version;
mod words;

pub use self::added::Added;
pub use self::limits::{HYDROS_JVM_RATE, MEMORY_MB};
pub use self::package::Package;
pub use self::refusal::{Breach, Quota, Refusal};
pub use self::secret::{SecretFile, Test, secret_tests};
pub use self::subtask::Subtask;
pub use self::version::Version;

finalist_words::catalogue!();
