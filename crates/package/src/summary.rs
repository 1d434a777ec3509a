//! What a coach is told of a package.

use finalist_typeset::paragraph;
use finalist_words::say;

use crate::package::Package;
use crate::version::Version;

impl Package {
    /// What was written to `place` from `seed`, with the [extras](Self::extras) in the folder
    /// `beside`, and what to do next.
    pub fn summary(&self, place: &str, beside: &str, seed: u64) -> String {
        let with_checker = |step| self.has_checker.then_some(step);
        let steps = match self.version {
            Version::Legacy => vec![Some(say!("step-legacy"))],
            Version::V2025_09 => vec![Some(say!("step-2025"))],
            Version::Hydro => vec![Some(say!("step-hydro"))],
            Version::Luogu => vec![
                Some(say!("step-luogu-create", beside)),
                Some(say!("step-luogu-upload")),
                with_checker(say!("step-luogu-checker")),
            ],
            Version::Fps => vec![
                Some(say!("step-hustoj")),
                with_checker(say!("step-hustoj-checker")),
                Some(say!("step-hustoj-show")),
            ],
        };
        let mut text = format!("{}\n\n", say!("wrote", place, files = self.secret.len()));
        for (number, step) in (1..).zip(steps.into_iter().flatten()) {
            text += &format!("{number}. {}", &paragraph(3, &step)[3..]);
        }
        let home = if self.extras.is_empty() { place } else { beside };
        let extras = say!("extras", home, catches = say!("catches-file"));
        format!("{text}\n{}{}\n", paragraph(0, &extras), say!("seed", seed))
    }
}
