//! Who handed in what. A student is a file or a folder at the top of the class.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use finalist_harness::{Language, Program};

use crate::tree::{Entries, Node, Reader, has_ending};
use crate::{ReadError, Reason};

/// Judges take sources of 64 KB or so.
const MOST_SOURCE_BYTES: u64 = 1 << 20;
/// What a source may include, besides other sources.
const HEADERS: [&str; 7] = ["h", "hh", "hpp", "hxx", "inc", "inl", "tcc"];
const OTHER_ARCHIVES: [&str; 5] = ["rar", "7z", "tar", "gz", "tgz"];
/// One student seldom hands in so many attempts.
const MANY_PROGRAMS: usize = 5;

/// One student's work. Every path starts at the top of the class.
#[derive(Debug)]
pub struct Student {
    /// The student's own file or folder.
    pub name: PathBuf,
    /// The sources that can be built by themselves.
    pub programs: Vec<PathBuf>,
    /// The sources and headers.
    pub(crate) files: Vec<(PathBuf, Vec<u8>)>,
    /// The other files, with the reason if one might have been of use.
    pub(crate) others: Vec<(PathBuf, Option<Reason>)>,
}

/// The students of a class.
#[derive(Debug)]
pub struct Roster {
    /// In the order of their names.
    pub students: Vec<Student>,
    /// The folder that held them all, if it was not the one that was named.
    pub wrapper: Option<PathBuf>,
    /// The folders that the class was read from, links followed.
    pub(crate) places: Vec<PathBuf>,
}

impl Roster {
    /// Reads the folder or zip at `path`, in which `groups` hold several students each. The paths
    /// in `ours` are no students, should they lie in it.
    pub fn read(path: &Path, groups: &[PathBuf], ours: &[&Path]) -> Result<Self, ReadError> {
        let excluded = &Vec::from_iter(ours.iter().flat_map(|path| path.canonicalize()));
        let is_wanted = |path: &Path| language_of(path).is_some() || has_ending(path, &HEADERS);
        let reader = Reader { is_wanted, most_file_bytes: MOST_SOURCE_BYTES, excluded };
        let mut roster = Self { students: Vec::new(), wrapper: None, places: vec![path.into()] };
        let Node::Folder(mut top) = reader.root(path)? else {
            return Err(Reason::NoPrograms.of(path));
        };

        let mut wrapper = PathBuf::new();
        while top.len() == 1 {
            let Some((name, node)) = top.pop_first() else { break };
            match roster.follow(reader, node)? {
                Node::Folder(entries) => (wrapper, top) = (wrapper.join(name), entries),
                // A lone file under its folders is one student's, and they say whose.
                leaf => {
                    top = Entries::from([(std::mem::take(&mut wrapper).join(name).into(), leaf)]);
                    break;
                }
            }
        }
        let in_class = |group: &PathBuf| {
            let group = group.strip_prefix(path).unwrap_or(group);
            group.strip_prefix(&wrapper).unwrap_or(group).to_owned()
        };
        let mut unmet: BTreeSet<_> = groups.iter().map(in_class).collect();
        // The wrapper is a group without being named.
        unmet.remove(Path::new(""));
        roster.enrol(reader, top, Path::new(""), &mut unmet)?;
        if let Some(group) = unmet.first() {
            return Err(Reason::NoSuchGroup.of(group));
        } else if roster.students.iter().all(|student| student.programs.is_empty()) {
            return Err(Reason::NoPrograms.of(path));
        }
        roster.wrapper = (wrapper != Path::new("")).then_some(wrapper);
        Ok(roster)
    }

    /// The coach arranges the top of the class, so a link there is followed.
    fn follow(&mut self, reader: Reader<'_>, node: Node) -> Result<Node, ReadError> {
        if let Node::Link(path) = &node {
            self.places.push(path.clone());
        }
        reader.follow(node)
    }

    fn enrol(
        &mut self,
        reader: Reader<'_>,
        entries: Entries,
        folder: &Path,
        groups: &mut BTreeSet<PathBuf>,
    ) -> Result<(), ReadError> {
        for (name, node) in entries {
            let path = folder.join(name);
            match self.follow(reader, node)? {
                Node::Folder(entries) if groups.iter().any(|group| group.starts_with(&path)) => {
                    groups.remove(&path);
                    self.enrol(reader, entries, &path, groups)?;
                }
                node => self.students.push(Student::new(path, node)),
            }
        }
        Ok(())
    }

    /// The folders with several programs, any of which may be a group of students.
    pub fn possible_groups(&self) -> Vec<PathBuf> {
        let several = self.students.iter().filter(|student| student.programs.len() > 1);
        several.map(Student::fork).collect()
    }

    /// Those that look more like a group than like one student's attempts.
    pub fn likely_groups(&self) -> Vec<PathBuf> {
        let with_programs = || self.students.iter().filter(|student| !student.programs.is_empty());
        let names: Vec<_> = with_programs().flat_map(Student::branches).collect();
        // Attempts are called `main.cpp` or `v2.cpp` by many, but students' names all differ.
        let is_all_groups = with_programs().all(|student| student.programs.len() > 1)
            && BTreeSet::from_iter(&names).len() == names.len();
        let is_likely = |student: &&Student| {
            let branches = student.branches();
            let folders = branches.iter().filter(|name| language_of(name.as_ref()).is_none());
            is_all_groups || branches.len() >= MANY_PROGRAMS || folders.count() > 1
        };
        with_programs().filter(is_likely).map(Student::fork).collect()
    }
}

fn language_of(path: &Path) -> Option<Language> {
    Program::language_of(path.as_os_str())
}

/// Visual Studio may save a source as UTF-16, and a judge gets it as text that was pasted.
fn without_utf16(source: Vec<u8>) -> Vec<u8> {
    match encoding_rs::Encoding::for_bom(&source) {
        Some((encoding, _)) if encoding != encoding_rs::UTF_8 => {
            encoding.decode(&source).0.into_owned().into()
        }
        _ => source,
    }
}

impl Student {
    fn new(name: PathBuf, node: Node) -> Self {
        let (mut files, mut others) = (Vec::new(), Vec::new());
        for (path, leaf) in node.leaves(name.clone()) {
            match leaf {
                Node::File(content) => files.push((path, without_utf16(content))),
                Node::Link(_) => others.push((path, Some(Reason::Link))),
                Node::Unusable(reason) => others.push((path, Some(reason))),
                Node::Other if has_ending(&path, &OTHER_ARCHIVES) => {
                    others.push((path, Some(Reason::OtherArchive)));
                }
                Node::Other | Node::Folder(_) => others.push((path, None)),
            }
        }
        let sources = || files.iter().filter(|(path, _)| language_of(path).is_some());
        // A source without a `main` is only a part of another, unless it is all there is.
        let is_whole = |(path, content): &&(PathBuf, Vec<u8>)| match language_of(path) {
            Some(Language::Python) => !content.is_empty(),
            _ => String::from_utf8_lossy(content).contains("main"),
        };
        let has_whole = sources().any(|source| is_whole(&source));
        let programs = sources().filter(|source| !has_whole || is_whole(source));
        let programs = programs.map(|(path, _)| path.clone()).collect();
        Self { name, programs, files, others }
    }

    /// The deepest folder that holds all the programs.
    fn fork(&self) -> PathBuf {
        let holds_all = |folder: &&Path| self.programs.iter().all(|path| path.starts_with(folder));
        let above = self.programs.iter().take(1).flat_map(|first| first.ancestors().skip(1));
        above.filter(holds_all).map(Path::to_owned).next().unwrap_or_default()
    }

    /// The names of that folder's entries that are or hold a program.
    fn branches(&self) -> BTreeSet<OsString> {
        let depth = self.fork().iter().count();
        self.programs.iter().filter_map(|path| Some(path.iter().nth(depth)?.into())).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn read(files: &str, groups: &[&str]) -> Roster {
        let class = tempfile::tempdir().unwrap();
        for file in files.split(' ').map(|file| class.path().join(file)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(&file, if file.ends_with("part.cpp") { "" } else { "main" }).unwrap();
        }
        let groups = Vec::from_iter(groups.iter().map(PathBuf::from));
        Roster::read(class.path(), &groups, &[]).unwrap()
    }

    fn joined<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> String {
        let names = Vec::from_iter(paths.into_iter().map(|path| path.display().to_string()));
        names.join(" ").replace('\\', "/")
    }

    fn names(roster: &Roster) -> String {
        joined(roster.students.iter().map(|student| &student.name))
    }

    #[test]
    fn a_student_is_a_file_or_folder_at_the_top() {
        assert_eq!(names(&read("a.c b/x.c b/y.py c.docx .git/x.c", &[])), "a.c b c.docx");
        assert_eq!(names(&read("week/1/a.c week/1/b/x.c __MACOSX/a.c", &[])), "a.c b");
        assert_eq!(names(&read("li/src/main.c", &[])), "li/src/main.c");
    }

    #[test]
    fn parts_and_generated_files_are_no_programs() {
        let files = "li/a.cpp li/part.cpp li/a.h li/cmake-build-debug/id.c li/venv/x.py \
                     li/tempCodeRunnerFile.cpp wu/part.cpp";
        let roster = read(files, &[]);
        let programs = roster.students.iter().flat_map(|student| &student.programs);
        assert_eq!(joined(programs), "li/a.cpp wu/part.cpp");
    }

    #[test]
    fn groups_are_suspected_and_can_be_named() {
        let likely = |files| joined(&read(files, &[]).likely_groups());
        assert_eq!(likely("one/li.c one/wu.c two/ma.c two/hu.c"), "one two");
        assert_eq!(likely("ma.c late/li/main.c late/wu/main.c"), "late");
        assert_eq!(likely("ma.c late/x/1.c late/x/2.c late/x/3.c late/x/4.c late/x/5.c"), "late/x");
        assert_eq!(likely("li/v1.c li/v2.c wu/v1.c wu/v2.c"), "");
        assert_eq!(likely("ma.c li/old.c li/new.c"), "");
        assert_eq!(joined(&read("ma.c li/old.c li/new.c", &[]).possible_groups()), "li");
        let named = read("hw/ma.c hw/late/x/li.c hw/late/x/wu.c", &["late/x"]);
        assert_eq!(names(&named), "late/x/li.c late/x/wu.c ma.c");
        assert_eq!(names(&read("hw/li.c hw/ma.c", &["hw"])), "li.c ma.c");
    }
}
