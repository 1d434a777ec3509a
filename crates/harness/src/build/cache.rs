//! Folders that are slow to make, kept in the user's cache from one hunt to the next.
//!
//! Each is made beside its place and then renamed, so two hunts at once see it whole or not at all.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::WalkDir;

/// The least recently used entries go when all take more than this.
const MOST_BYTES: u64 = 600 << 20;
/// An empty file in each entry, whose date is that of the last use.
const LAST_USE: &str = "used";

#[derive(Clone, Debug)]
pub struct Entry {
    pub path: PathBuf,
}

impl Entry {
    /// The entry for `key`, which need not have been made. `None` if the user has no cache.
    pub fn of(key: impl Hash) -> Option<Self> {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let path = dirs::cache_dir()?.join("finalist").join(format!("{:016x}", hasher.finish()));
        // GCC on Windows cannot open other paths.
        (cfg!(unix) || path.as_os_str().is_ascii()).then_some(Self { path })
    }

    /// Whether it has been made. This counts as a use.
    pub fn is_there(&self) -> bool {
        let last_use = File::options().write(true).open(self.path.join(LAST_USE));
        last_use.and_then(|file| file.set_modified(SystemTime::now())).is_ok()
    }

    /// Has `fill` make it, in an empty folder. A cache that cannot be written is only no help.
    pub fn make(&self, fill: impl FnOnce(&Path) -> Option<()>) -> Option<()> {
        let cache = self.path.parent()?;
        fs::create_dir_all(cache).ok()?;
        let draft = tempfile::tempdir_in(cache).ok()?;
        fill(draft.path())?;
        File::create(draft.path().join(LAST_USE)).ok()?;
        // What an interrupted removal has left is in the way.
        if !self.is_there() {
            self.discard();
        }
        fs::rename(&draft, &self.path).ok()?;
        trim(cache, MOST_BYTES);
        Some(())
    }

    pub fn discard(&self) {
        _ = fs::remove_dir_all(&self.path);
    }
}

fn trim(cache: &Path, most_bytes: u64) {
    let measured = |path: PathBuf| {
        let files = WalkDir::new(&path).into_iter().flatten().flat_map(|file| file.metadata());
        let (bytes, used) = files.fold((0, None), |(bytes, used), file| {
            (bytes + file.len(), used.max(file.modified().ok()))
        });
        (used, bytes, path)
    };
    let entries = fs::read_dir(cache).into_iter().flatten().flatten();
    let mut entries = Vec::from_iter(entries.map(|entry| measured(entry.path())));
    entries.sort();
    let mut total = 0;
    for (_, bytes, path) in entries.into_iter().rev() {
        total += bytes;
        if total > most_bytes {
            Entry { path }.discard();
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_entries_that_were_used_longest_ago_go_first() {
        let cache = tempfile::tempdir().unwrap();
        let entries = ["a", "b", "c"].map(|name| Entry { path: cache.path().join(name) });
        for (entry, seconds) in entries.iter().zip([30, 10, 20]) {
            entry.make(|folder| fs::write(folder.join("data"), vec![0; 1 << 20]).ok()).unwrap();
            let file = File::open(entry.path.join(LAST_USE)).unwrap();
            file.set_modified(SystemTime::now() + Duration::from_secs(seconds)).unwrap();
        }
        trim(cache.path(), 5 << 19);
        assert_eq!(entries.each_ref().map(Entry::is_there), [true, false, true]);
    }

    #[test]
    fn an_entry_that_is_half_removed_is_made_again() {
        let cache = tempfile::tempdir().unwrap();
        let entry = Entry { path: cache.path().join("a") };
        fs::create_dir_all(entry.path.join("rest")).unwrap();
        entry.make(|_| Some(())).unwrap();
        assert!(entry.is_there());
    }

    #[test]
    fn of_two_that_make_one_entry_the_first_to_finish_wins_whole() {
        let cache = tempfile::tempdir().unwrap();
        let entry = Entry { path: cache.path().join("a") };
        let later = entry.make(|folder| {
            entry.make(|folder| fs::write(folder.join("data"), "first").ok())?;
            fs::write(folder.join("data"), "second").ok()
        });
        assert_eq!(later, None);
        assert_eq!(fs::read(entry.path.join("data")).unwrap(), b"first");
        assert_eq!(fs::read_dir(&cache).unwrap().count(), 1);
    }
}
