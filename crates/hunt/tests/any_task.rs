//! A hunt on a task that knows only what it must: each line has numbers, and its answer is their sum.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use finalist_hunt::*;
use finalist_problem::{Fault, FaultKind, Rng, Verdict};

struct Sums(Vec<Kind>);

fn numbers(case: &Case) -> &Vec<usize> {
    case.value()
}

impl Task for Sums {
    fn kinds(&self) -> &[Kind] {
        &self.0
    }

    fn write(&self, cases: &[Case]) -> Vec<u8> {
        let line =
            |case| Vec::from_iter(numbers(case).iter().map(usize::to_string)).join(" ") + "\n";
        String::from_iter(cases.iter().map(line)).into()
    }

    fn answer(&self, cases: &[Case]) -> Vec<u8> {
        String::from_iter(
            cases.iter().map(|case| format!("{}\n", numbers(case).iter().sum::<usize>())),
        )
        .into()
    }

    fn judge(&self, cases: &[Case], output: &[u8]) -> Verdict {
        match output == self.answer(cases) {
            true => Verdict::Accepted,
            false => Verdict::WrongAnswer(Fault::new(0, FaultKind::WrongResult, "a sum is wrong")),
        }
    }

    fn simpler(&self, case: &Case) -> Vec<Case> {
        let all = numbers(case);
        let with = |index: usize, others: &[usize]| {
            Case::new([&all[..index], others, &all[index + 1..]].concat())
        };
        let shorter = (0..all.len()).filter(|_| all.len() > 1).map(|index| with(index, &[]));
        let smaller = (0..all.len())
            .filter(|&index| all[index] > 0)
            .map(|index| with(index, &[all[index] - 1]));
        shorter.chain(smaller).collect()
    }
}

type Program = fn(&[usize]) -> usize;

/// Each program turns a line's numbers into its answer. The second is built closer to a judge.
struct Closures {
    programs: Vec<Program>,
    /// What a fork does, if there are any.
    fork: Option<Program>,
    clock: Cell<Duration>,
}

impl Lab for Closures {
    fn build<'a>(&'a self, _: &'a Source, _: &'a Subject) -> Reply<'a, Build> {
        unreachable!("there is no source to change")
    }

    fn build_closer_to_a_judge<'a>(&'a self, _: &'a Subject) -> Reply<'a, Option<Subject>> {
        Box::pin(async { Ok((self.programs.len() > 1).then(|| Subject::of_command(1))) })
    }

    fn run<'a>(&'a self, subject: &'a Subject, requests: &'a [Request]) -> Reply<'a, Vec<Run>> {
        let run = |request: &Request| {
            let fork = self.fork.filter(|_| request.may_fork);
            let answer = |line: &str| {
                let numbers = Vec::from_iter(line.split(' ').map(|word| word.parse().unwrap()));
                format!("{}\n", fork.unwrap_or(self.programs[subject.program])(&numbers))
            };
            self.clock.update(|time| time + Duration::from_millis(5));
            let stdout =
                String::from_iter(str::from_utf8(&request.input).unwrap().lines().map(answer));
            Run { stdout: stdout.into(), spared: fork.map(|_| Duration::ZERO), ..Run::default() }
        };
        let runs = requests.iter().map(run).collect();
        Box::pin(async { Ok(runs) })
    }

    fn elapsed(&self) -> Duration {
        self.clock.get()
    }

    fn show(&self, _: Progress) {}
}

fn failing_inputs(programs: &[Program]) -> Vec<String> {
    with_forks(programs, None)
}

fn with_forks(programs: &[Program], fork: Option<Program>) -> Vec<String> {
    let make = |seed, count| {
        let mut rng = Rng::new(seed, 0);
        (0..count).map(|_| Case::new(Vec::from_iter((0..6).map(|_| rng.below(100))))).collect()
    };
    let task = Rc::new(Sums(vec![Kind { name: "random", count: 20, make: Box::new(make) }]));
    let second = Duration::from_secs(1);
    let options = Options::new(1, second, Limits::new(second, 1 << 20, 1 << 30), 1);
    let lab = Closures { programs: programs.to_vec(), fork, clock: Cell::default() };
    let report =
        pollster::block_on(hunt(task, &lab, Subject::of_command(0), options)).unwrap().report;
    assert_eq!(report.untried, [""; 0]);
    report.findings.into_iter().map(|finding| String::from_utf8(finding.input).unwrap()).collect()
}

const RIGHT: Program = |numbers| numbers.iter().sum();
const SKIPS_THE_LARGE: Program = |numbers| numbers.iter().filter(|&&number| number < 90).sum();

#[test]
fn a_failure_is_found_and_shrunk_with_no_knowledge() {
    assert_eq!(failing_inputs(&[SKIPS_THE_LARGE]), ["90\n"]);
    assert_eq!(failing_inputs(&[RIGHT]), [""; 0]);
}

#[test]
fn a_build_closer_to_a_judge_has_the_last_word() {
    assert_eq!(failing_inputs(&[SKIPS_THE_LARGE, RIGHT]), [""; 0]);
    assert_eq!(failing_inputs(&[SKIPS_THE_LARGE, SKIPS_THE_LARGE]), ["90\n"]);
}

#[test]
fn what_only_a_fork_does_is_never_reported() {
    assert_eq!(with_forks(&[RIGHT], Some(SKIPS_THE_LARGE)), [""; 0]);
    assert_eq!(with_forks(&[SKIPS_THE_LARGE], Some(|_| 7)), ["90\n"]);
    assert_eq!(with_forks(&[SKIPS_THE_LARGE], Some(RIGHT)), ["90\n"]);
    assert_eq!(with_forks(&[SKIPS_THE_LARGE], Some(SKIPS_THE_LARGE)), ["90\n"]);
}
