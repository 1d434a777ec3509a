//! C and C++.

use finalist_hunt::Standard;

use super::checked::{self, CheckedBuild};
use super::compiler::{Compiler, Flavour};
use super::{Made, Site, both};
use crate::Error;
use crate::run::Launch;

/// Lets a program fork for each run.
const FORKS: &str =
    if cfg!(target_os = "linux") { include_str!("../../support/forks.c") } else { "" };

/// As a judge builds it.
fn plain(standard: Option<&Standard>) -> Flavour {
    let shared = shared(standard);
    Flavour { options: format!("-O2 -Wall -Wextra {}", shared.options), ..shared }
}

/// What the plain and the checked build have in common.
fn shared(standard: Option<&Standard>) -> Flavour {
    let standard = standard.map(|standard| format!("-std={}", standard.option));
    let options = format!("{} -DONLINE_JUDGE", standard.unwrap_or_default());
    Flavour { options, support: FORKS.into(), name: "solution" }
}

/// Fills the cache for both builds by this `standard`.
pub fn prepare(compiler: &Compiler<'_>, standard: Option<&Standard>) {
    let best = checked::flavours(&shared(standard)).next();
    both(|| compiler.prepare(&plain(standard)), || best.map(|(_, it)| compiler.prepare(&it)));
}

pub fn build(site: &Site<'_>) -> Result<Made, Error> {
    let (compiler, binary) = (Compiler::new(site)?, site.binary("solution"));
    let setting = site.setting;
    // A copy is built as its original was. Only the user's own is likely to be built again.
    let standards = setting.standard.get().map_or_else(|| compiler.standards(), |&own| vec![own]);
    let is_own = setting.batch.is_none() && !setting.is_helper && setting.standard.get().is_none();
    if is_own {
        prepare(&compiler, standards[0]);
    } else if setting.is_helper {
        compiler.prepare(&plain(standards[0]));
    }
    let (mut refusal, mut least_wrong) = (None, None::<Vec<u8>>);
    for standard in standards {
        let (checked_build, checked) = CheckedBuild::plan(site, &compiler, &shared(standard))?;
        // Most copies, and most programs of a class, need no checked run.
        if is_own {
            checked_build.begin();
        }
        match compiler.build(&plain(standard)) {
            Ok(built) => {
                if is_own && refusal.is_some() {
                    prepare(&compiler, standard);
                }
                setting.standard.get_or_init(|| standard);
                let plain = Launch { walls: compiler.walls.clone(), ..words![binary].into() };
                return Ok(Made {
                    server: Some(plain.clone()),
                    plain,
                    checked: Some((checked_build.checks(), checked)),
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
