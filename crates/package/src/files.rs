//! Files in memory, and how they become a zip or a folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path};

use finalist_words::say;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Each file's path, with `/` between its parts, and its content.
pub type Files = Vec<(String, Vec<u8>)>;

pub fn add(files: &mut Files, path: &str, content: impl AsRef<[u8]>) {
    files.push((path.to_owned(), content.as_ref().to_vec()));
}

pub fn zip(files: &Files) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(io::Cursor::new(Vec::new()));
    for (path, content) in files {
        let mode = if is_script(path.as_ref(), content) { 0o755 } else { 0o644 };
        zip.start_file(path, SimpleFileOptions::default().unix_permissions(mode))?;
        zip.write_all(content)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn is_script(path: &Path, content: &[u8]) -> bool {
    path.extension().is_none() && content.starts_with(b"#!")
}

pub fn check_folder(folder: &Path) -> io::Result<()> {
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(Some(_)) => Err(io::Error::new(ErrorKind::DirectoryNotEmpty, say!("folder-not-empty"))),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

/// Writes a draft in the nearest folder that exists, and moves it into place only once it is whole.
/// An empty `folder` is filled and not replaced, since it has its own rights and may be in use.
pub fn write_folder(files: &Files, folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    check_folder(&folder)?;
    let existing = folder.ancestors().find(|above| above.exists()).ok_or(ErrorKind::NotFound)?;
    let missing = folder.strip_prefix(existing).map_err(io::Error::other)?;
    if missing.components().any(|part| part == Component::ParentDir) {
        return Err(ErrorKind::NotFound.into());
    }
    let draft = tempfile::Builder::new().prefix(".finalist-draft-").tempdir_in(existing)?;
    for (path, content) in files {
        create(&draft.path().join(missing).join(path), content)?;
    }
    move_entries(draft.path(), existing)
}

fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::create_new(path)?;
    #[cfg(unix)]
    if is_script(path, content) {
        file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    }
    file.write_all(content)
}

/// If one cannot be moved, those before it are moved back.
fn move_entries(from: &Path, to: &Path) -> io::Result<()> {
    let names = fs::read_dir(from)?.map(|entry| Ok(entry?.file_name()));
    let names = names.collect::<io::Result<Vec<_>>>()?;
    for (moved, name) in names.iter().enumerate() {
        fs::rename(from.join(name), to.join(name)).inspect_err(|_| {
            names[..moved].iter().for_each(|name| _ = fs::rename(to.join(name), from.join(name)));
        })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(paths: [&str; 2]) -> Files {
        paths.map(|path| (path.to_owned(), vec![1])).into()
    }

    #[test]
    fn a_failure_in_the_middle_leaves_nothing() {
        let parent = tempfile::tempdir().unwrap();
        for folder in [parent.path().join("new/deep"), parent.path().into()] {
            assert!(write_folder(&files(["a/b/first", "a/b/first/impossible"]), &folder).is_err());
            assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 0);
        }
    }

    #[test]
    fn a_new_or_an_empty_folder_gets_the_files_and_no_draft() {
        for name in ["new/deep", ""] {
            let parent = tempfile::tempdir().unwrap();
            let folder = parent.path().join(name);
            write_folder(&files(["a/one", "a/two"]), &folder).unwrap();
            assert_eq!(fs::read(folder.join("a/two")).unwrap(), [1]);
            assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 1);
        }
    }

    #[test]
    fn a_path_through_a_missing_folder_overwrites_nothing() {
        let parent = tempfile::tempdir().unwrap();
        fs::write(parent.path().join("mine"), "kept").unwrap();
        assert!(write_folder(&files(["mine", "other"]), &parent.path().join("new/..")).is_err());
        assert_eq!(fs::read_to_string(parent.path().join("mine")).unwrap(), "kept");
    }
}
