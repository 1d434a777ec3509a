//! The diagnosis benchmark. It sees only the binary's JSON, and knows no mistake by name.

mod mutate;
mod oracle;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use finalist_source::{Language, Source};
use serde::{Deserialize, Serialize};

use crate::{cargo_build, workspace};

const PROBLEMS: [&str; 2] = ["maze", "cards"];

#[derive(clap::Args)]
pub struct Options {
    /// `mutants`, or a folder of testdata/learners
    #[arg(required = true)]
    sets: Vec<String>,
    /// How many wrong variants to make of each right program; Python and Java, which start
    /// slowly, get two fifths of that
    #[arg(long, default_value_t = 42)]
    each: usize,
    /// Only the programs whose path has this in it
    #[arg(long, default_value = "")]
    only: String,
    /// The seed of the edits and of the hunts
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Measure this binary instead of a fresh release build
    #[arg(long)]
    binary: Option<PathBuf>,
}

/// What is really wrong with a program.
#[derive(Clone, Deserialize, Serialize)]
struct Cause {
    cause: String,
    lines: Vec<usize>,
}

struct Program {
    problem: &'static str,
    path: PathBuf,
    causes: Vec<Cause>,
}

#[derive(Deserialize, Serialize)]
struct Finding {
    verdict: String,
    message: String,
    when: Option<String>,
    when_kind: Option<When>,
    signs: Vec<Sign>,
    line: Option<usize>,
    #[serde(rename = "where")]
    remark: Option<String>,
    inside: Option<String>,
    mistakes: Vec<String>,
    hints: Vec<String>,
    near_fit: bool,
}

/// What the failing cases share.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
enum When {
    Always,
    Often,
    Rule,
    AfterOthers,
    AsWritten,
    Sometimes,
    Slow,
}

/// What the failing runs share.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Sign {
    Shape,
    Asymmetry,
    Varies,
    AfterTheAnswers,
    NoOutput,
    StopsEarly,
    AnswersTooMany,
    NeverEnds,
}

#[derive(Deserialize)]
struct Report {
    findings: Vec<Finding>,
    notes: Vec<String>,
}

/// One line of the results, from which false causes are labelled.
#[derive(Serialize)]
struct Row {
    program: PathBuf,
    causes: Vec<Cause>,
    seconds: f64,
    findings: Vec<Finding>,
    notes: Vec<String>,
    /// For each quoted line: whether it is a faulty one, and whether it is in the same function.
    quoted: Vec<[bool; 2]>,
}

pub fn run(options: &Options) -> Result<()> {
    let target = cargo_build(&[
        "--release",
        "--bin",
        if options.binary.is_some() { "xtask" } else { "finalist" },
    ])?;
    let finalist = options.binary.clone().unwrap_or(target.join("release/finalist"));
    let folder = target.join("learners");
    fs::create_dir_all(&folder)?;
    println!(
        "| Set | Programs | Caught | Explained | Lines quoted | The faulty line | Or in its function | Median | Longest | C++ within 10 s |"
    );
    println!("|---|{}", "--:|".repeat(9));
    for set in &options.sets {
        let programs = match set.as_str() {
            "mutants" => mutants(options, &folder)?,
            set => written(set)?,
        };
        let (mut rows, mut results) = (Vec::new(), String::new());
        for program in
            programs.iter().filter(|program| program.path.to_string_lossy().contains(&options.only))
        {
            rows.push(examine(&finalist, program, options.seed)?);
            results += &(serde_json::to_string(&rows[rows.len() - 1])? + "\n");
            fs::write(folder.join(format!("{set}.jsonl")), &results)?;
        }
        ensure!(!rows.is_empty(), "no program of {set} matches");
        println!("| {set} | {} |", summary(&rows).join(" | "));
        ensure!(
            set != "right" || rows.iter().all(|row| row.findings.is_empty()),
            "a right program is accused"
        );
    }
    eprintln!("Each report is in {}", folder.display());
    Ok(())
}

fn written(set: &str) -> Result<Vec<Program>> {
    let mut programs = Vec::new();
    for problem in PROBLEMS {
        let folder = workspace().join("testdata/learners").join(set).join(problem);
        let labels = fs::read(folder.join("causes.json")).unwrap_or("{}".into());
        let mut labels: BTreeMap<String, Vec<Cause>> = serde_json::from_slice(&labels)?;
        for entry in
            fs::read_dir(&folder).with_context(|| format!("cannot read {}", folder.display()))?
        {
            let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
            let causes = labels.remove(&*name.to_string_lossy()).unwrap_or_default();
            programs.extend((name != "causes.json").then_some(Program { problem, path, causes }));
        }
    }
    programs.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(programs)
}

fn read(path: &Path) -> Result<Source> {
    let language = path.extension().and_then(|ending| Language::of(ending.to_str()?));
    let language = language.with_context(|| format!("{} is no source", path.display()))?;
    Ok(Source::new(language, &path.to_string_lossy(), fs::read(path)?))
}

/// Edited copies of the right programs that build, and that fail a plain test.
fn mutants(options: &Options, folder: &Path) -> Result<Vec<Program>> {
    let mut mutants = Vec::new();
    for right in written("right")? {
        let (source, name) = (read(&right.path)?, right.path.file_name().context("it is a file")?);
        let test = oracle::Test::new(right.problem, folder)?;
        let is_slow = matches!(source.language, Language::Python | Language::Java);
        let wanted =
            mutants.len() + if is_slow { (2 * options.each).div_ceil(5) } else { options.each };
        for (number, edit) in mutate::edits(&source, options.seed).into_iter().enumerate() {
            if mutants.len() == wanted {
                break;
            }
            let home = folder.join(format!("seed-{}/{}-{number}", options.seed, name.display()));
            let path = home.join(name);
            fs::create_dir_all(&home)?;
            if test.is_failed_by(str::from_utf8(&edit.source.text)?, &path)? {
                let causes = vec![Cause { cause: edit.about, lines: vec![edit.line] }];
                mutants.push(Program { problem: right.problem, path, causes });
            }
        }
    }
    Ok(mutants)
}

fn examine(finalist: &Path, program: &Program, seed: u64) -> Result<Row> {
    let start = Instant::now();
    let arguments = [
        program.problem,
        "stress",
        "--no-fix",
        "--format",
        "json",
        "--seed",
        &seed.to_string(),
        "--",
    ];
    let output = Command::new(finalist).args(arguments).arg(&program.path).output()?;
    let seconds = start.elapsed().as_secs_f64();
    let failed =
        || format!("{}: {}", program.path.display(), String::from_utf8_lossy(&output.stderr));
    let Report { findings, notes } = serde_json::from_slice(&output.stdout).with_context(failed)?;

    let source = read(&program.path)?;
    let faulty = || program.causes.iter().flat_map(|cause| cause.lines.iter().copied());
    let function = |line: usize| mutate::function_start(&source, line);
    let quoted = findings.iter().filter_map(|finding| finding.line);
    let quoted = quoted
        .map(|line| {
            [faulty().any(|own| own == line), faulty().any(|own| function(own) == function(line))]
        })
        .collect();
    Ok(Row {
        program: program.path.clone(),
        causes: program.causes.clone(),
        seconds,
        findings,
        notes,
        quoted,
    })
}

impl Finding {
    /// That a program fails on everything, or never ends, is not yet a cause.
    fn has_cause(&self) -> bool {
        let is_telling =
            |sign: &Sign| !matches!(sign, Sign::NoOutput | Sign::StopsEarly | Sign::NeverEnds);
        !self.mistakes.is_empty()
            || self.line.is_some()
            || self.inside.is_some()
            || !matches!(self.when_kind, None | Some(When::Always | When::Often))
            || self.signs.iter().any(is_telling)
    }
}

fn summary(rows: &[Row]) -> Vec<String> {
    let share = |part: usize, whole: usize| {
        format!("{part} ({:.0}%)", 100.0 * part as f64 / whole.max(1) as f64)
    };
    let of_rows =
        |holds: fn(&Row) -> bool| share(rows.iter().filter(|row| holds(row)).count(), rows.len());
    let quoted: Vec<_> = rows.iter().flat_map(|row| &row.quoted).collect();
    let of_lines = |which: usize| {
        share(quoted.iter().filter(|is_right| is_right[which]).count(), quoted.len())
    };
    let mut seconds: Vec<f64> = rows.iter().map(|row| row.seconds).collect();
    seconds.sort_by(f64::total_cmp);
    let cpp: Vec<_> = rows
        .iter()
        .filter(|row| row.program.extension().is_some_and(|ending| ending == "cpp"))
        .collect();
    vec![
        rows.len().to_string(),
        of_rows(|row| !row.findings.is_empty()),
        of_rows(|row| row.findings.iter().any(Finding::has_cause)),
        quoted.len().to_string(),
        of_lines(0),
        of_lines(1),
        format!("{:.1} s", seconds[seconds.len() / 2]),
        format!("{:.1} s", seconds[seconds.len() - 1]),
        format!("{} of {}", cpp.iter().filter(|row| row.seconds <= 10.0).count(), cpp.len()),
    ]
}
