//! Results: on standard output, or in a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use finalist_words::say;

use crate::failure::{Failure, Outcome};

/// Writes results, byte for byte and at once.
pub fn print(bytes: impl AsRef<[u8]>) -> Outcome {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()).map_err(Failure::output)
}

/// Fails early, before work that [`save`] would then refuse to keep.
pub fn ensure_free(path: &Path, force: bool) -> Outcome {
    match path.symlink_metadata() {
        Ok(_) if !force => Err(Failure::file("write", path, say!("exists-force"))),
        _ => Ok(()),
    }
}

/// Never replaces a file without `force`.
pub fn save(path: &Path, bytes: &[u8], force: bool) -> Outcome {
    save_pieces(path, [bytes].into_iter(), force)
}

/// The same for a file that is too large to be held in memory.
pub fn save_pieces(
    path: &Path,
    mut pieces: impl Iterator<Item = impl AsRef<[u8]>>,
    force: bool,
) -> Outcome {
    ensure_free(path, force)?;
    let fill = |file: &mut File| pieces.try_for_each(|piece| file.write_all(piece.as_ref()));
    save_whole(path, fill, force).map_err(|error| Failure::io("write", path, error))
}

fn save_whole(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
    force: bool,
) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe is written to, and must not be replaced.
        return fill(&mut File::create(path)?);
    }
    let path = &path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(path);
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    fill(draft.as_file_mut())?;
    old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
    if force { draft.persist(path) } else { draft.persist_noclobber(path) }?;
    Ok(())
}
