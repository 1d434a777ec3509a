//! Shrinking through a pretended generator, whose every input must stay well formed.

use std::cell::Cell;
use std::time::Duration;

use finalist_hunt::*;
use finalist_problem::Rng;
use finalist_tasks::any::{Jury, stress};

/// Writes an input from draws below the bounds that it names.
type Generator = fn(&mut dyn FnMut(usize) -> usize) -> Vec<Vec<usize>>;
/// Whether the program goes wrong on these lines of numbers.
type Fault = fn(&[Vec<usize>]) -> bool;

const PROGRAM: usize = 0;
const GENERATOR: usize = 1;
const REFERENCE: usize = 2;

struct Pretence(Generator, Fault, Cell<Duration>);

fn lines(text: &[u8]) -> Vec<Vec<usize>> {
    let numbers = |line: &str| line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    str::from_utf8(text).unwrap().lines().map(numbers).collect()
}

fn spaced(numbers: &[usize]) -> String {
    Vec::from_iter(numbers.iter().map(usize::to_string)).join(" ")
}

impl Pretence {
    fn generate(&self, tape: &[u8]) -> Run {
        let tape = lines(tape).concat();
        let (mut beyond, mut drawn) = (Rng::new(tape[0] as u64, 0), Vec::new());
        let input = (self.0)(&mut |bound| {
            let value =
                tape.get(2 + drawn.len()).map_or(beyond.below(bound), |value| value % bound);
            drawn.push(value);
            value
        });
        Run {
            stdout: String::from_iter(input.iter().map(|line| spaced(line) + "\n")).into(),
            stderr: format!("finalist-draws {} {}\n", drawn.len(), spaced(&drawn)).into(),
            ..Run::default()
        }
    }
}

impl Lab for Pretence {
    fn build<'a>(&'a self, _: &'a Source, _: &'a Subject) -> Reply<'a, Build> {
        unreachable!("there is no source to change")
    }

    fn run<'a>(&'a self, subject: &'a Subject, requests: &'a [Request]) -> Reply<'a, Vec<Run>> {
        let run = |Request { input, .. }: &Request| {
            self.2.update(|time| time + Duration::from_millis(1));
            match subject.program {
                GENERATOR => self.generate(input),
                PROGRAM if (self.1)(&lines(input)) => Run { stdout: "0".into(), ..Run::default() },
                _ => Run { stdout: "1".into(), ..Run::default() },
            }
        };
        let runs = requests.iter().map(run).collect();
        Box::pin(async { Ok(runs) })
    }

    fn elapsed(&self) -> Duration {
        self.2.get()
    }

    fn show(&self, _: Progress) {}
}

fn hunted(generator: Generator, fault: Fault) -> Result<Report, Box<Mishap>> {
    let helper = |number| Some((String::new(), Subject::of_command(number)));
    let jury = Jury {
        generator: helper(GENERATOR),
        reference: helper(REFERENCE),
        checker: None,
        tolerance: None,
    };
    let second = Duration::from_secs(1);
    let options = Options::new(1, 10 * second, Limits::new(second, 1 << 20, 1 << 30), 2);
    let lab = Pretence(generator, fault, Cell::default());
    pollster::block_on(stress(&lab, Subject::of_command(PROGRAM), jury, options))
        .unwrap()
        .map(|it| it.report)
        .map_err(Box::new)
}

fn shrunk(generator: Generator, fault: Fault) -> Vec<Vec<usize>> {
    lines(&hunted(generator, fault).unwrap().findings[0].input)
}

fn array(draw: &mut dyn FnMut(usize) -> usize, most: usize) -> Vec<Vec<usize>> {
    let count = 1 + draw(most);
    vec![vec![count], (0..count).map(|_| draw(1000)).collect()]
}

#[test]
fn two_rare_numbers_are_kept_out_of_two_hundred() {
    let has_both: Fault = |input| input[1].contains(&617) && input[1].contains(&333);
    let input = shrunk(|draw| array(draw, 200), has_both);
    assert_eq!((&input[0], input[1].len()), (&vec![2], 2), "{input:?}");
}

#[test]
fn one_case_is_kept_out_of_many_of_any_length() {
    let cases: Generator = |draw| {
        let count = 1 + draw(10);
        [vec![vec![count]], (0..count).flat_map(|_| array(draw, 20)).collect()].concat()
    };
    let input = shrunk(cases, |input| input.iter().any(|line| line.contains(&617)));
    assert_eq!(input, [[1], [1], [617]]);
}

#[test]
fn places_are_taken_out_of_two_arrays_at_once() {
    let pairs: Generator = |draw| {
        let count = 1 + draw(100);
        [vec![vec![count]], (0..2).map(|_| (0..count).map(|_| draw(99)).collect()).collect()]
            .concat()
    };
    let input = shrunk(pairs, |input| input[1].iter().zip(&input[2]).any(|it| it == (&61, &17)));
    assert_eq!(input, [[1], [61], [17]]);
}

#[test]
fn the_smallest_sizes_are_tried_however_rare_they_are() {
    let input = shrunk(|draw| vec![vec![draw(1 << 30), draw(9)]], |it| it[0][0] == 2);
    assert_eq!(input, [[2, 0]]);
}

#[test]
fn where_the_size_is_fixed_the_numbers_shrink() {
    let input = shrunk(|draw| vec![(0..50).map(|_| draw(100)).collect()], |it| it[0][7] >= 90);
    assert_eq!((input[0][7], input[0].iter().sum()), (90, 90), "{input:?}");
}

#[test]
fn a_generator_with_one_input_gives_no_pass() {
    let mishap = hunted(|_| vec![vec![4]], |_| false).unwrap_err();
    assert!(mishap.sentence.as_str().contains("always prints the same"), "{mishap:?}");
    assert_eq!(hunted(|draw| vec![vec![draw(20)]], |_| false).unwrap().files, 20);
}
