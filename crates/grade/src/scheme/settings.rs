//! The packages that say how each test scores: Hydro's and Luogu's.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use finalist_package::HYDROS_JVM_RATE;
use finalist_words::say;
use serde::Deserialize;

use super::{Customs, Files, Scheme, Test, Timing, decoded};
use crate::tree::has_ending;
use crate::{ReadError, Reason, shown};

/// `None` if `files` have neither judge's settings.
pub fn read(customs: Customs, files: &Files) -> Result<Option<Scheme>, ReadError> {
    let named = |name: &str| files.iter().find(|(path, _)| path.ends_with(name));
    let Some((path, text)) = named("config.yaml").or_else(|| named("config.yml")) else {
        return Ok(None);
    };
    let folder = Folder { customs, files, path: path.parent().unwrap_or(path) };
    let text = decoded(text);
    let scheme = match path.ends_with("config.yaml") {
        true => parse(&text).and_then(|settings| hydro(settings, &folder)),
        false => parse(&text).and_then(|settings| luogu(settings, &folder)),
    };
    scheme.map(Some).map_err(|detail| Reason::BadSettings(detail).of(path))
}

pub fn parse<T: for<'a> Deserialize<'a>>(text: &str) -> Result<T, String> {
    serde_yaml_ng::from_str(text)
        .map_err(|error| finalist_syntax::visible(error.to_string().as_bytes()))
}

/// The folder that the settings lie in.
struct Folder<'a> {
    customs: Customs,
    files: &'a Files,
    path: &'a Path,
}

impl Folder<'_> {
    fn test(&self, name: &Path) -> Result<Test, String> {
        let path = self.path.join(name);
        let text = self.files.get(&path).ok_or_else(|| say!("no-such-test", name = shown(name)))?;
        Ok(Test::new(self.customs, &path, text.clone()))
    }

    fn inputs(&self) -> impl Iterator<Item = &Path> {
        let own = self.files.keys().filter_map(|path| path.strip_prefix(self.path).ok());
        own.filter(|path| has_ending(path, &["in"]))
    }
}

/// Hydro takes limits at every level, and the innermost count.
#[derive(Default, Deserialize)]
struct HydroLimits {
    time: Option<serde_yaml_ng::Value>,
    memory: Option<serde_yaml_ng::Value>,
}

#[derive(Deserialize)]
struct Hydro {
    #[serde(flatten)]
    limits: HydroLimits,
    #[serde(default)]
    subtasks: Vec<HydroSubtask>,
    /// By language.
    #[serde(default)]
    time_limit_rate: BTreeMap<String, f64>,
}

#[derive(Deserialize)]
struct HydroSubtask {
    score: u32,
    #[serde(default, rename = "type")]
    rule: HydroRule,
    #[serde(default, rename = "if")]
    depends_on: Vec<u32>,
    #[serde(flatten)]
    limits: HydroLimits,
    cases: Vec<HydroCase>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum HydroRule {
    #[default]
    Min,
    Sum,
}

#[derive(Deserialize)]
struct HydroCase {
    input: std::path::PathBuf,
    output: Option<std::path::PathBuf>,
    #[serde(flatten)]
    limits: HydroLimits,
}

impl HydroLimits {
    fn apply(&self, mut test: Test) -> Result<Test, String> {
        if let Some(time) = &self.time {
            let milliseconds = amount(time, &[("", 1.0), ("ms", 1.0), ("s", 1e3)])?;
            test.time = Duration::from_millis(milliseconds as u64);
        }
        if let Some(memory) = &self.memory {
            let units = [("", 1.0), ("m", 1.0), ("mb", 1.0), ("g", 1024.0), ("gb", 1024.0)];
            test.memory = (amount(memory, &units)? * f64::from(1 << 20)) as u64;
        }
        Ok(test)
    }
}

/// A number with one of these `units`, each of which has its factor.
fn amount(value: &serde_yaml_ng::Value, units: &[(&str, f64)]) -> Result<f64, String> {
    let text = value.as_f64().map(|number| number.to_string());
    let text = text.unwrap_or_else(|| value.as_str().unwrap_or_default().to_lowercase());
    let read =
        |(unit, factor): &(&str, f64)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * factor);
    let amount = units.iter().find_map(read).filter(|amount| (1.0..1e9).contains(amount));
    amount.ok_or_else(|| say!("no-limit", text = finalist_syntax::visible(text.as_bytes())))
}

fn hydro(settings: Hydro, folder: &Folder<'_>) -> Result<Scheme, String> {
    let rate = settings.time_limit_rate.get("java").copied().unwrap_or(HYDROS_JVM_RATE);
    if !(0.1..=100.0).contains(&rate) {
        return Err(say!("no-limit", text = rate));
    }
    let mut scheme = Scheme { timing: Timing::MoreForJava(rate), ..Scheme::default() };
    if settings.subtasks.is_empty() {
        for name in folder.inputs() {
            scheme.add(0, 1, [settings.limits.apply(folder.test(name)?)?]);
        }
    }
    for (index, subtask) in settings.subtasks.iter().enumerate() {
        if !subtask.depends_on.is_empty() {
            return Err(say!("subtasks-depend"));
        }
        let test = |case: &HydroCase| {
            let levels = [&settings.limits, &subtask.limits, &case.limits];
            let answer =
                case.output.as_ref().and_then(|it| folder.files.get(&folder.path.join(it)));
            let test = Test { answer: answer.cloned(), ..folder.test(&case.input)? };
            levels.iter().try_fold(test, |test, limits| limits.apply(test))
        };
        let tests = subtask.cases.iter().map(test).collect::<Result<Vec<_>, _>>()?;
        let count = tests.len() as u32;
        match subtask.rule {
            HydroRule::Min => scheme.add(index, subtask.score, tests),
            // The last tests get what is left over.
            HydroRule::Sum => (0..).zip(tests).for_each(|(place, test)| {
                scheme.add(index, (subtask.score + place) / count, [test]);
            }),
        }
    }
    Ok(scheme)
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LuoguTest {
    /// In milliseconds.
    time_limit: u32,
    /// In kilobytes.
    memory_limit: u32,
    score: u32,
    #[serde(default)]
    subtask_id: u8,
}

/// Luogu adds up the points of the tests that pass.
fn luogu(
    settings: BTreeMap<std::path::PathBuf, LuoguTest>,
    folder: &Folder<'_>,
) -> Result<Scheme, String> {
    let (mut scheme, mut tests) = (Scheme::default(), Vec::from_iter(settings));
    tests.sort_by_key(|(_, own)| own.subtask_id);
    for (index, subtask) in
        tests.chunk_by(|(_, one), (_, next)| one.subtask_id == next.subtask_id).enumerate()
    {
        for (name, own) in subtask {
            let time = Duration::from_millis(own.time_limit.into());
            let memory = u64::from(own.memory_limit) << 10;
            scheme.add(index, own.score, [Test { time, memory, ..folder.test(name)? }]);
        }
    }
    Ok(scheme)
}
