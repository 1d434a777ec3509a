//! Unpacks a zip into memory, within limits.

use std::io::{Cursor, Read, Seek, SeekFrom};
use std::path::Path;

use zip::result::ZipError;
use zip::{HasZipMetadata, ZipArchive};

use crate::Reason;
use crate::tree::{Entries, Node, Reader, is_generated, is_zip};

pub const SIGNATURE: &[u8] = b"PK\x03\x04";
/// What each entry starts with in the directory at a zip's end.
const LISTED: &[u8] = b"PK\x01\x02";

/// What one zip may unpack, together with the zips inside it. Only wanted files count their bytes.
#[derive(Clone, Copy)]
pub struct Allowance {
    bytes: u64,
    entries: usize,
}

pub const CLASS_ZIP: Allowance = Allowance { bytes: 1 << 30, entries: 256_000 };
pub const STUDENT_ZIP: Allowance = CLASS_ZIP.inner();
/// This ends a chain of zips in zips at the fifth.
const LEAST_BYTES: u64 = 4 << 20;

impl Allowance {
    /// A part of the whole, so that one student's zip cannot use up that of the class.
    const fn inner(self) -> Self {
        Self { bytes: self.bytes / 4, entries: self.entries / 4 }
    }
}

/// The zip's folder, or why it has none.
pub fn unpack(zip: impl Read + Seek, reader: Reader<'_>, most: Allowance) -> Node {
    Unpacking::new(reader, most).zip(zip)
}

struct Unpacking<'a> {
    reader: Reader<'a>,
    most: Allowance,
    used: Allowance,
}

impl<'a> Unpacking<'a> {
    const fn new(reader: Reader<'a>, most: Allowance) -> Self {
        Self { reader, most, used: Allowance { bytes: 0, entries: 0 } }
    }

    fn zip(&mut self, zip: impl Read + Seek) -> Node {
        self.entries(zip).map_or_else(Node::Unusable, Node::Folder)
    }

    fn spend(&mut self, bytes: u64, entries: usize) -> Result<(), Reason> {
        if bytes > self.most.bytes - self.used.bytes {
            return Err(Reason::TooLarge(self.most.bytes));
        } else if entries > self.most.entries - self.used.entries {
            return Err(Reason::TooManyEntries(self.most.entries));
        }
        self.used =
            Allowance { bytes: self.used.bytes + bytes, entries: self.used.entries + entries };
        Ok(())
    }

    fn entries(&mut self, zip: impl Read + Seek) -> Result<Entries, Reason> {
        if self.most.bytes < LEAST_BYTES {
            return Err(Reason::TooDeep);
        }
        let mut zip = ZipArchive::new(zip)?;
        self.spend(0, zip.len())?;
        let mut root = Entries::new();
        for (index, name) in names(&mut zip)?.into_iter().enumerate() {
            let parts = parts(&name);
            let Some((last, folders)) = parts.split_last() else { continue };
            if parts.iter().any(|part| is_generated(part.as_ref())) {
                continue;
            }
            let node = match name.ends_with(['/', '\\']) {
                true => Node::Folder(Entries::new()),
                false => self.file(&mut zip, index, last.as_ref())?,
            };
            let mut place = &mut root;
            for folder in folders {
                match place.entry(folder.into()).or_insert(Node::Folder(Entries::new())) {
                    Node::Folder(entries) => place = entries,
                    _ => return Err(twice(folder)),
                }
            }
            match (place.get(Path::new(last).as_os_str()), &node) {
                (None, _) => _ = place.insert(last.into(), node),
                (Some(Node::Folder(_)), Node::Folder(entries)) if entries.is_empty() => {}
                _ => return Err(twice(last)),
            }
        }
        Ok(root)
    }

    fn file(
        &mut self,
        zip: &mut ZipArchive<impl Read + Seek>,
        index: usize,
        name: &Path,
    ) -> Result<Node, Reason> {
        let entry = zip.by_index_raw(index)?;
        let (size, is_link) = (entry.size(), entry.is_symlink());
        drop(entry);
        let most = if is_zip(name) { self.most.inner().bytes } else { self.reader.most_file_bytes };
        match () {
            () if is_link => return Ok(Node::Unusable(Reason::Link)),
            () if !is_zip(name) && !(self.reader.is_wanted)(name) => return Ok(Node::Other),
            () if size > most => return Ok(Node::Unusable(Reason::TooLarge(most))),
            () => self.spend(size, 0)?,
        }
        // A zip may lie about the size, so one byte more is asked for.
        let mut bytes = Vec::new();
        zip.by_index(index)?.take(size + 1).read_to_end(&mut bytes).map_err(ZipError::Io)?;
        if bytes.len() as u64 != size {
            return Err(ZipError::InvalidArchive("a size is wrong".into()).into());
        } else if !is_zip(name) {
            return Ok(Node::File(bytes));
        }
        let mut inner = Self::new(self.reader, self.most.inner());
        let node = inner.zip(Cursor::new(bytes));
        self.spend(inner.used.bytes, inner.used.entries)?;
        Ok(node)
    }
}

/// Chinese Windows writes names in GBK, and the format has no field that says so. Other systems
/// write UTF-8, and may not say so either. Some GBK is valid UTF-8, but then has no Chinese in it.
fn names(zip: &mut ZipArchive<impl Read + Seek>) -> Result<Vec<String>, Reason> {
    const DOS: u8 = 0;
    let (mut names, mut is_from_windows) = (Vec::new(), false);
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index)?;
        let is_marked_utf8 = entry.name().as_bytes() == entry.name_raw();
        names.push((entry.name_raw().to_vec(), is_marked_utf8));
        is_from_windows |= u8::from(entry.get_metadata().system) == DOS;
    }
    let unmarked = names.iter().filter(|(_, is_marked_utf8)| !is_marked_utf8);
    let as_utf8: Result<String, _> = unmarked.map(|(name, _)| str::from_utf8(name)).collect();
    let is_utf8 =
        as_utf8.is_ok_and(|text| !is_from_windows || text.chars().any(|c| c.len_utf8() == 3));
    let decode = |(name, is_marked_utf8): &(Vec<u8>, bool)| {
        let encoding =
            if is_utf8 || *is_marked_utf8 { encoding_rs::UTF_8 } else { encoding_rs::GBK };
        encoding.decode_without_bom_handling(name).0.into_owned()
    };
    Ok(names.iter().map(decode).collect())
}

/// The library shows only the last of two entries with one name, which may be two students.
pub fn ensure_distinct(zip: impl Read + Seek) -> Result<(), Reason> {
    let zip = ZipArchive::new(zip)?;
    let (shown, start) = (zip.len(), zip.central_directory_start());
    let (mut zip, mut directory) = (zip.into_inner(), Vec::new());
    zip.seek(SeekFrom::Start(start))
        .and_then(|_| zip.read_to_end(&mut directory))
        .map_err(Reason::Io)?;
    match directory.windows(LISTED.len()).filter(|&bytes| bytes == LISTED).count() > shown {
        true => Err(Reason::BrokenZip(finalist_words::say!("same-names"))),
        false => Ok(()),
    }
}

/// The parts of a path. None of them can lead out of a folder, on any system.
fn parts(name: &str) -> Vec<String> {
    let is_name = |part: &&str| !part.trim_matches(['.', ' ']).is_empty();
    let is_refused = |c: char| c.is_control() || r#":*?"<>|"#.contains(c);
    name.split(['/', '\\']).filter(is_name).map(|part| part.replace(is_refused, "_")).collect()
}

fn twice(name: &str) -> Reason {
    Reason::BrokenZip(finalist_words::say!("name-twice", name))
}

impl From<ZipError> for Reason {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Self::LockedZip,
            error => Self::BrokenZip(error.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::path::PathBuf;

    use zip::write::{SimpleFileOptions, ZipWriter};

    use super::*;

    fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content) in files {
            zip.start_file(*name, SimpleFileOptions::default()).unwrap();
            zip.write_all(content).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    fn listing(zip: Vec<u8>, most: Allowance) -> Vec<String> {
        let reader = Reader { is_wanted: |_| true, most_file_bytes: 8 << 20, excluded: &[] };
        let leaves = unpack(Cursor::new(zip), reader, most).leaves(PathBuf::new());
        let line = |(path, node): (PathBuf, Node)| match node {
            Node::Unusable(reason) => format!("{}: {reason}", path.display()),
            _ => path.display().to_string().replace('\\', "/"),
        };
        leaves.into_iter().map(line).collect()
    }

    #[test]
    fn no_name_leads_out_of_the_folder() {
        let names = ["../../a.c", "/etc/b.c", r"C:\x\..\c.c", "d/.. /d.c"];
        let listed = listing(zip(&names.map(|name| (name, &b""[..]))), CLASS_ZIP);
        assert_eq!(listed, ["C_/x/c.c", "a.c", "d/d.c", "etc/b.c"]);
    }

    fn replace(zip: &mut [u8], old: &[u8], new: &[u8]) {
        while let Some(at) = zip.windows(old.len()).position(|window| window == old) {
            zip[at..at + new.len()].copy_from_slice(new);
        }
    }

    #[test]
    fn names_in_gbk_are_readable() {
        // The GBK of the second name happens to be valid UTF-8 too.
        let mut bytes = zip(&[("AAAA.c", b""), ("BBBB.c", b""), ("王五.c", b"")]);
        for (stand_in, name) in [(b"AAAA", "张三"), (b"BBBB", "郑伟")] {
            replace(&mut bytes, stand_in, &encoding_rs::GBK.encode(name).0);
        }
        assert_eq!(listing(bytes, CLASS_ZIP), ["张三.c", "王五.c", "郑伟.c"]);
    }

    #[test]
    fn a_name_that_fits_both_encodings_is_read_as_its_system_writes() {
        let (windows, unix, gbk) = (0, 3, encoding_rs::GBK.encode("郑伟").0);
        for (system, raw, name) in [
            (windows, &gbk[..], "郑伟"),
            (windows, "郑伟".as_bytes(), "郑伟"),
            (unix, "José".as_bytes(), "José"),
        ] {
            let stand_in = "A".repeat(raw.len());
            let mut bytes = zip(&[(&stand_in, b"")]);
            replace(&mut bytes, stand_in.as_bytes(), raw);
            let entry = bytes.windows(LISTED.len()).position(|bytes| bytes == LISTED).unwrap();
            bytes[entry + 5] = system;
            assert_eq!(listing(bytes, CLASS_ZIP), [name]);
        }
    }

    #[test]
    fn two_students_with_one_name_are_not_taken_for_one() {
        let mut bytes = zip(&[("one.c", b"1"), ("two.c", b"2")]);
        assert!(ensure_distinct(Cursor::new(&bytes)).is_ok());
        replace(&mut bytes, b"two.c", b"one.c");
        let refused = ensure_distinct(Cursor::new(&bytes)).unwrap_err();
        assert!(refused.to_string().contains("the same name"), "{refused}");
    }

    #[test]
    fn a_zip_past_its_limits_costs_only_itself() {
        let zeros = vec![0; 3 << 20];
        let large = zip(&[("1.c", &zeros), ("2.c", &zeros)]);
        let many = zip(&["1.c", "2.c", "3.c", "4.c"].map(|name| (name, &b""[..])));
        let deep = zip(&[("in.zip", &zip(&[("1.c", b"")]))]);
        let class = zip(&[
            ("a.zip", &large),
            ("b.zip", &many),
            ("c.zip", &deep),
            ("d.zip", b"?"),
            ("e.c", b""),
        ]);
        let listed = listing(class, Allowance { bytes: 16 << 20, entries: 12 });
        let expected = ["more than 4 MB", "more than 3 entries", "too many other zips", "unpacked"];
        for (line, expected) in listed.iter().zip(expected) {
            assert!(line.contains(expected), "{line}");
        }
        assert_eq!(listed[4..], ["e.c"]);
    }
}
