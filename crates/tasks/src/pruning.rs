use finalist_hunt::{Diagnosis, Experiment, Source};
use finalist_words::later;

pub fn experiment(source: &Source) -> Option<Experiment> {
    let (patch, line) = source.without_pruning()?;
    Some(Experiment {
        patch,
        mistake: mistake(),
        suspect: line.map(|line| (line, later!("unshifted"))),
    })
}

/// What the experiment on pruning can show.
pub fn mistake() -> Diagnosis {
    Diagnosis {
        id: "pruning-changes-result",
        hint: later!("hint-pruning"),
        phrase: later!("phrase-pruning"),
    }
}
