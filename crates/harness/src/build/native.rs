//! C and C++.

use finalist_hunt::{Language, Standard};

use super::checked::{CheckedBuild, levels};
use super::compiler::Compiler;
use super::{Made, Site, both};
use crate::Error;
use crate::run::Launch;

pub const PLAIN_OPTIONS: &str = "-O2 -Wall -Wextra";

/// The options that the plain and the checked build share.
pub fn dialect(standard: Option<&Standard>, language: &str) -> String {
    let standard = standard.map(|standard| format!("-std={}", standard.option));
    format!("{} -DONLINE_JUDGE -x {language}", standard.unwrap_or_default())
}

pub fn build(site: &Site<'_>) -> Result<Made, Error> {
    let language = if site.source.language == Language::C { "c" } else { "c++" };
    let (compiler, plain) = (Compiler::new(site)?, site.binary("solution"));
    let stop = &|| site.is_stopped();
    let (mut refusal, mut least_wrong) = (None, None::<Vec<u8>>);
    for standard in compiler.standards() {
        let dialect = dialect(standard, language);
        let (checked_build, checked) = CheckedBuild::plan(site, &compiler, &dialect)?;
        // Most programs of a class need no checked run.
        let is_put_off = site.setting.batch.is_some();
        let compile = || compiler.run(&format!("{PLAIN_OPTIONS} {dialect}"), &plain);
        match both(compile, || checked_build.attempt((!is_put_off).into(), stop)).0 {
            Ok(built) => {
                let hoped = levels().next().map(|(checks, _)| checks).filter(|_| is_put_off);
                let checks = hoped.unwrap_or_else(|| checked_build.make(stop));
                return Ok(Made {
                    plain: Launch { walls: compiler.walls.clone(), ..words![plain].into() },
                    checked: Some((checks, checked)),
                    checked_build: Some(checked_build),
                    warnings: built.stderr,
                    standard,
                    refusal: refusal.unwrap_or_default(),
                });
            }
            Err(Error::Build(log)) => {
                refusal.get_or_insert_with(|| log.clone());
                let errors =
                    |log: &Vec<u8>| String::from_utf8_lossy(log).matches("error: ").count();
                let is_unknown = |standard: &Standard| {
                    String::from_utf8_lossy(&log).contains(&format!("{}'", standard.option))
                };
                let is_about_source = least_wrong.is_none() || !standard.is_some_and(is_unknown);
                least_wrong = least_wrong
                    .into_iter()
                    .chain(is_about_source.then_some(log))
                    .min_by_key(errors);
            }
            Err(error) => return Err(error),
        }
    }
    Err(Error::Build(least_wrong.unwrap_or_default()))
}
