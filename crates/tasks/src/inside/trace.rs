//! Makes a search tell each call and its value, and reads what it tells.
//!
//! The trace goes to standard output, of which a lab keeps far more than of standard error. Its
//! marks are control codes: one for each function as it is called, and two around a value.

use finalist_source::{Function, Language, Node, Patch, Source};

use super::tree::Tree;

/// The mark of the first function. The others follow.
const CALL: u8 = 0x10;
const MOST_FUNCTIONS: u8 = 6;
const VALUE_START: u8 = 2;
const VALUE_END: u8 = 3;
/// What stands for a value that is infinite, or no number.
const NO_VALUE: i32 = i32::MAX / 4;

/// Some of the traced functions, a bit for each.
pub type Functions = u8;

/// Wraps each call of the functions of `search` that give a number. `None` if there is none.
pub fn patches(source: &Source, search: &[Function<'_>]) -> Option<Vec<Patch>> {
    let numeric = search.iter().filter(|function| function.may_return_a_number());
    let mut names = Vec::from_iter(numeric.map(|function| function.name()));
    names.dedup();
    if names.is_empty() || names.len() > MOST_FUNCTIONS.into() {
        return None;
    }
    let mut patches = vec![support(source)?];
    for call in source.calls() {
        let Some(index) = names.iter().position(|&name| name == call.name.text()) else { continue };
        let mark = usize::from(CALL) + index;
        let (before, after) = match source.language {
            Language::Python => (format!("finalist_out(finalist_in({mark}), "), ")"),
            Language::Java => (format!("FinalistTrace.out(FinalistTrace.in({mark}), "), ")"),
            _ => (format!("(finalist_in({mark}), finalist_out("), "))"),
        };
        let range = call.node.range();
        patches.extend([Patch::insert(range.start, before), Patch::insert(range.end, after)]);
    }
    Some(patches)
}

/// Adds the two functions that write the trace.
fn support(source: &Source) -> Option<Patch> {
    Some(match source.language {
        Language::C | Language::Cpp => {
            Patch::insert(source.after_first_headers(), include_str!("support/trace.h"))
        }
        Language::Python => {
            let must_lead = |statement: &Node<'_>| {
                statement.kind() == "future_import_statement"
                    || statement.tokens().all(Node::is_literal)
            };
            let first = source.nodes().next()?.parts().find(|one| !must_lead(one))?;
            Patch::insert(first.range().start, include_str!("support/trace.py"))
        }
        Language::Java => Patch::insert(source.text.len(), include_str!("support/Trace.java")),
        Language::Rust => return None,
    })
}

enum Event {
    /// The function's index.
    Call(u8),
    Return(i32),
    /// A byte of the program's own.
    Other(u8),
}

fn events(mut output: &[u8]) -> impl Iterator<Item = Event> {
    std::iter::from_fn(move || {
        Some(match *output.split_off_first()? {
            VALUE_START => {
                let len = output.iter().position(|&byte| byte == VALUE_END)?;
                let text = String::from_utf8_lossy(&output.split_off(..=len)?[..len]);
                let value = text.parse::<f64>().ok().filter(|value| value.abs() < NO_VALUE.into());
                Event::Return(value.map_or(NO_VALUE, |value| value as i32))
            }
            mark if (CALL..CALL + MOST_FUNCTIONS).contains(&mark) => Event::Call(mark - CALL),
            byte => Event::Other(byte),
        })
    })
}

pub fn untraced(output: &[u8]) -> Vec<u8> {
    let own = |event| if let Event::Other(byte) = event { Some(byte) } else { None };
    events(output).filter_map(own).collect()
}

/// The functions of which each call is one position, in a game that lasts so many `moves`. The
/// others are helpers, such as one that plays a move, searches and takes it back.
pub fn searching_functions(output: &[u8], moves: usize) -> Option<Functions> {
    let bit = |event| if let Event::Call(index) = event { 1 << index } else { 0 };
    let called: Functions = events(output).map(bit).fold(0, |all, one| all | one);
    let mut fitting = (1..=called).filter(|some| some & !called == 0).filter_map(|some| {
        tree(output, some).filter(|tree| tree.depth() == moves).map(|tree| (some, tree))
    });
    let (functions, tree) = fitting.next()?;
    fitting.all(|(_, other)| other.root().digest() == tree.root().digest()).then_some(functions)
}

/// The calls of these `functions`, if they make one tree. It may be searched more than once.
pub fn tree(output: &[u8], functions: Functions) -> Option<Tree> {
    let (mut calls, mut open, mut depth) = (Vec::new(), Vec::new(), 0);
    for event in events(output) {
        match event {
            Event::Call(index) if functions & 1 << index == 0 => open.push(None),
            Event::Call(_) => {
                open.push(Some(calls.len()));
                calls.push((depth, NO_VALUE));
                depth += 1;
            }
            Event::Return(value) => {
                if let Some(index) = open.pop()? {
                    calls[index].1 = value;
                    depth -= 1;
                }
            }
            Event::Other(_) => {}
        }
    }
    let mut trees = calls.chunk_by(|_, next| next.0 > 0).map(|one| Tree::new(one.iter().copied()));
    let first = trees.next().filter(|_| open.is_empty())?;
    trees.all(|again| again.root().digest() == first.root().digest()).then_some(first)
}
