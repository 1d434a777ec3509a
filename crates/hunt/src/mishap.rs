//! A fault of a program that helps with the hunt, such as a generator or a reference.

use std::time::Duration;

use finalist_words::Phrase;

use crate::evidence::incident::{Incident, incidents};
use crate::lab::Result;
use crate::place::Place;
use crate::stages::locate::{runaway_limits, where_the_run_went_wrong};
use crate::{Checks, Death, Doubt, Lab, Limits, Mode, Request, Run, Subject};

/// A checked run that has seen nothing in so long is given up.
const CHECKED_LIMIT: Duration = Duration::from_secs(5);

/// Why a hunt could not go on. It is no fault of the program under test.
#[derive(Clone, Debug)]
pub struct Mishap {
    /// Which program failed, and how.
    pub sentence: Phrase,
    /// The input that it was working on, if it had one.
    pub input: Option<Vec<u8>>,
    /// The output that it was judging, if it is a checker.
    pub output: Option<Vec<u8>>,
    /// Its standard error.
    pub stderr: Vec<u8>,
    /// A limit of the lab that it met, so that it may not be to blame either.
    pub doubt: Option<Doubt>,
    pub(crate) place: Option<Place>,
}

impl Mishap {
    /// One of which no more is known.
    pub const fn new(sentence: Phrase) -> Self {
        Self { sentence, input: None, output: None, stderr: Vec::new(), doubt: None, place: None }
    }

    /// The same, with the line at which a checked run of `helper` goes wrong on `request`. An
    /// ordinary run has ended by this `death`, if by any.
    pub async fn located(
        self,
        lab: &dyn Lab,
        helper: &Subject,
        request: &Request,
        death: Option<Death>,
    ) -> Result<Self> {
        let Some(source) = helper.source.as_ref().filter(|_| helper.checks != Checks::None) else {
            return Ok(self);
        };
        let times = match death {
            None | Some(Death::Exit(_) | Death::Signal(_)) => vec![CHECKED_LIMIT],
            Some(_) => runaway_limits(None),
        };
        let checked = |time| Request {
            limits: Limits { time, ..request.limits },
            mode: Mode::Checked,
            may_fork: false,
            ..request.clone()
        };
        let with_incidents = |run: Run| {
            let mut seen = incidents(&run.stderr, &source.name);
            seen.retain(|incident| !incident.is_a_false_alarm(source, &request.input));
            (run, seen)
        };
        let runs = lab.run(helper, &Vec::from_iter(times.into_iter().map(checked))).await?;
        let runs = Vec::from_iter(runs.into_iter().map(with_incidents));
        let is_cause = |incident: &Incident| incident.trouble.can_mislead();
        let place = where_the_run_went_wrong(source, death, &runs, &is_cause);
        Ok(Self { place: place.map(Place::not_for_ever), ..self })
    }

    /// The line at which it goes wrong, if one was found.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }
}
