//! The tests, their limits and their points.

mod answers;
mod settings;
mod unscored;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use finalist_package::{MEMORY_MB, Subtask as Usual, secret_tests};
use finalist_problem::Problem;
use finalist_words::{Language, say};

use crate::tree::{Node, Reader, has_ending};
use crate::{ReadError, Reason, shown};

const MOST_FILE_BYTES: u64 = 256 << 20;
const TESTS_AND_SETTINGS: [&str; 5] = ["in", "yaml", "yml", "ini", "xml"];

/// The files of a package, by their paths within it.
type Files = BTreeMap<PathBuf, Vec<u8>>;

/// One input, and what a run on it may take.
#[derive(Clone, Debug)]
pub struct Test {
    /// What reports call it.
    pub name: String,
    /// Where it was read, within the package.
    pub path: PathBuf,
    /// Its bytes, as they were read.
    pub text: Vec<u8>,
    /// A right output, if one came with the tests of [any problem](Scheme::of_any_problem).
    pub answer: Option<Vec<u8>>,
    /// The time limit.
    pub time: Duration,
    /// The memory limit, in bytes.
    pub memory: u64,
}

/// Tests that earn their points only if all of them pass.
#[derive(Debug)]
pub(crate) struct Part {
    pub subtask: usize,
    pub points: u32,
    pub tests: Range<usize>,
}

/// How the judge applies the tests' time limits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Timing {
    #[default]
    EachTest,
    /// Java gets so many times each limit.
    MoreForJava(f64),
    /// Every test has the same limit, less what the earlier ones took.
    AllTogether,
}

/// What the judge forgives in the layout of an output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Forgiven {
    Nothing,
    /// Blanks at the end of a line or of the output.
    #[default]
    FinalBlanks,
    /// Any blanks between words, and the case of letters, like the ICPC's default validator.
    BlanksAndCase,
}

/// How a class is tested and scored.
#[derive(Debug, Default)]
pub struct Scheme {
    /// In the order in which they run.
    pub tests: Vec<Test>,
    pub(crate) parts: Vec<Part>,
    pub(crate) timing: Timing,
    pub(crate) forgiven: Forgiven,
    /// Where the tests were read from.
    pub(crate) place: Option<PathBuf>,
    /// Whether its judge does more than compare, though finalist does not know the problem.
    pub needs_a_checker: bool,
    is_of_any_problem: bool,
}

/// What holds for a problem's tests where their package does not say.
#[derive(Clone, Copy)]
struct Customs {
    time: Duration,
    /// Whether its packages in the ICPC's formats have a checker of their own.
    has_validator: bool,
    /// By a test's name.
    subtask_of: fn(&str) -> Option<Usual>,
    is_of_any_problem: bool,
}

impl Customs {
    const OF_ANY_PROBLEM: Self = Self {
        time: Scheme::USUAL_TIME_LIMIT,
        has_validator: false,
        subtask_of: |_| None,
        is_of_any_problem: true,
    };

    const fn of<P: Problem>() -> Self {
        Self {
            time: Duration::from_secs(P::MATERIALS.time_limit as u64),
            has_validator: P::MATERIALS.output_validator.is_some(),
            subtask_of: Usual::of::<P>,
            is_of_any_problem: false,
        }
    }
}

impl Scheme {
    /// That of a problem of which nothing is known.
    pub const USUAL_TIME_LIMIT: Duration = Duration::from_secs(2);

    /// That of the package which `seed` gives, with the limits of its subtasks.
    pub fn generated<P: Problem>(seed: u64) -> Self {
        let (tests, mut scheme) = (secret_tests::<P>(seed), Self::default());
        for (index, subtask) in Usual::ALL.into_iter().enumerate() {
            let time = Duration::from_secs(subtask.time_limit(P::MATERIALS.time_limit).into());
            let own = tests.iter().filter(|test| test.subtask == subtask);
            let own = own.map(|test| Test {
                time,
                ..Test::new(Customs::of::<P>(), Path::new(&test.file.name), test.input.clone())
            });
            scheme.add(index, subtask.points(), own);
        }
        scheme
    }

    /// That of a package as its judge would read it, or of any inputs, which then count equally.
    pub fn read<P: Problem>(path: &Path) -> Result<Self, ReadError> {
        let is_wanted = |path: &Path| has_ending(path, &TESTS_AND_SETTINGS);
        Self::of_files(Customs::of::<P>(), path, &read_files(path, is_wanted)?)
    }

    fn of_files(customs: Customs, path: &Path, files: &Files) -> Result<Self, ReadError> {
        let within = |ReadError { path: file, reason }| match path.is_dir() || files.len() > 1 {
            true => reason.of(&path.join(file)),
            false => reason.of(path),
        };
        let scheme = match settings::read(customs, files).map_err(within)? {
            Some(scheme) => scheme,
            None => unscored::read(customs, files, !path.is_dir() && files.len() == 1)
                .map_err(within)?,
        };
        match scheme.tests.is_empty() {
            true => Err(Reason::NoTests.of(path)),
            false => Ok(Self {
                place: Some(path.into()),
                is_of_any_problem: customs.is_of_any_problem,
                ..scheme
            }),
        }
    }

    /// Where the user finds `test`.
    pub fn path_of(&self, test: &Test) -> PathBuf {
        match &self.place {
            Some(place) if place.is_file() && place.ends_with(&test.path) => place.clone(),
            place => place.clone().unwrap_or_default().join(&test.path),
        }
    }

    /// Gives every test this `time`, whatever the package says.
    pub fn limit_each_test(&mut self, time: Duration) {
        self.tests.iter_mut().for_each(|test| test.time = time);
        self.timing = Timing::EachTest;
    }

    fn add(&mut self, subtask: usize, points: u32, tests: impl IntoIterator<Item = Test>) {
        let start = self.tests.len();
        self.tests.extend(tests);
        self.parts.push(Part { subtask, points, tests: start..self.tests.len() });
    }

    /// The share of 100 that the `chosen` parts are worth, rounded down.
    pub(crate) fn worth(&self, chosen: impl Fn(&Part) -> bool) -> u32 {
        let points = |part: &Part| u64::from(part.points);
        let all: u64 = self.parts.iter().map(points).sum();
        let own: u64 = self.parts.iter().filter(|part| chosen(part)).map(points).sum();
        (100 * own / all.max(1)) as u32
    }

    /// The title of each subtask.
    pub(crate) fn titles(&self) -> Vec<String> {
        let count = self.parts.iter().map(|part| part.subtask + 1).max().unwrap_or(0);
        let points = (0..count).map(|index| self.worth(|part| part.subtask == index));
        match count {
            _ if !self.is_of_any_problem && points.eq(Usual::ALL.map(Usual::points)) => {
                Usual::ALL.map(|subtask| subtask.title_in(Language::spoken())).into()
            }
            1 => vec![say!("all-tests")],
            _ => (1..=count).map(|number| say!("subtask", number)).collect(),
        }
    }
}

impl Test {
    /// With the usual limits.
    fn new(customs: Customs, path: &Path, text: Vec<u8>) -> Self {
        Self {
            name: shown(path.file_stem().unwrap_or_default().as_ref()),
            path: path.into(),
            text,
            answer: None,
            time: customs.time,
            memory: u64::from(MEMORY_MB) << 20,
        }
    }
}

fn decoded(text: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(text).0
}

fn read_files(path: &Path, is_wanted: fn(&Path) -> bool) -> Result<Files, ReadError> {
    let reader = Reader { is_wanted, most_file_bytes: MOST_FILE_BYTES, excluded: &[] };
    let root = match reader.root(path)? {
        Node::File(text) => return Ok([(path.file_name().unwrap_or_default().into(), text)].into()),
        root => root,
    };
    let mut files = Files::new();
    for (own, leaf) in root.leaves(PathBuf::new()) {
        for (own, leaf) in reader.follow(leaf)?.leaves(own) {
            match leaf {
                Node::File(text) => _ = files.insert(own, text),
                // A test that cannot be read must not just go missing.
                Node::Unusable(reason) => return Err(reason.of(&path.join(own))),
                Node::Link(_) => return Err(Reason::Link.of(&path.join(own))),
                Node::Other | Node::Folder(_) => {}
            }
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use finalist_maze_kit::Mazes;
    use finalist_package::{Package, Version};

    use super::*;

    /// Each part's subtask and points, and its tests' limits in seconds.
    fn outline(scheme: &Scheme) -> Vec<(usize, u32, Vec<u64>)> {
        let limits =
            |part: &Part| scheme.tests[part.tests.clone()].iter().map(|test| test.time.as_secs());
        scheme
            .parts
            .iter()
            .map(|part| (part.subtask, part.points, limits(part).collect()))
            .collect()
    }

    #[test]
    fn each_format_is_read_back_as_its_judge_reads_it() {
        let read = |version| {
            let folder = tempfile::tempdir().unwrap();
            Package::new::<Mazes>(version, 1).write(folder.path()).unwrap();
            Scheme::read::<Mazes>(folder.path()).unwrap()
        };
        let generated = Scheme::generated::<Mazes>(1);
        let texts =
            |scheme: &Scheme| Vec::from_iter(scheme.tests.iter().map(|test| test.text.clone()));
        let versions =
            [Version::Hydro, Version::Luogu, Version::Fps, Version::Legacy, Version::V2025_09];
        let [hydro, luogu, hustoj, one_limit @ ..] = versions.map(read);
        for scheme in one_limit.iter().chain([&hydro, &luogu, &hustoj]) {
            assert!(texts(scheme) == texts(&generated));
            assert_eq!(scheme.titles(), generated.titles());
        }

        assert_eq!(outline(&hydro), outline(&generated));
        let limits = |scheme: &Scheme| Vec::from_iter(scheme.tests.iter().map(|test| test.time));
        assert_eq!(limits(&luogu), limits(&generated));
        assert_eq!(luogu.parts.len(), luogu.tests.len());
        assert!(matches!(hydro.timing, Timing::MoreForJava(1.0..2.0)));
        assert_eq!(
            (hustoj.timing, hustoj.tests[0].time),
            (Timing::AllTogether, limits(&generated).iter().sum())
        );
        for scheme in [&generated, &hydro, &luogu, &hustoj] {
            assert_eq!(scheme.forgiven, Forgiven::FinalBlanks);
        }
        for scheme in &one_limit {
            assert_eq!(scheme.forgiven, Forgiven::Nothing);
            assert_eq!(scheme.parts.len(), 4);
            assert!(limits(scheme).iter().all(|limit| limit.as_secs() == 3));
        }
    }

    #[test]
    fn a_coachs_own_settings_count() {
        let folder = tempfile::tempdir().unwrap();
        let write =
            |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
        ["a.in", "b.in", "c.in"].iter().for_each(|name| write(name, "END\n"));
        let read = || Scheme::read::<Mazes>(folder.path());
        assert_eq!(outline(&read().unwrap()), [(0, 1, vec![3]), (0, 1, vec![3]), (0, 1, vec![3])]);

        let settings = "time: 2000ms\nsubtasks:\n- {score: 40, cases: [input: a.in]}\n\
            - {score: 61, type: sum, time: 5s, cases: [input: b.in, input: c.in]}\n";
        write("config.yaml", settings);
        assert_eq!(
            outline(&read().unwrap()),
            [(0, 40, vec![2]), (1, 30, vec![5]), (1, 31, vec![5])]
        );
        for (old, new, complaint) in
            [("c.in", "d.in", "d.in"), ("sum", "max", "max"), ("5s", "soon", "soon")]
        {
            write("config.yaml", &settings.replace(old, new));
            let error = read().unwrap_err();
            assert!(error.path.ends_with("config.yaml"), "{error:?}");
            assert!(error.reason.to_string().contains(complaint), "{error:?}");
        }
    }
}
