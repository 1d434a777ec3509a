//! What a kit knows that helps to say why a program is wrong.

use finalist_words::{Catalogue, Message};

use crate::game::GameTree;
use crate::{Kind, Model};

/// What an output has in common with the right one, such as "the route is right but backwards".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The id of its message.
    pub id: &'static str,
    /// That message's arguments.
    pub arguments: Vec<(&'static str, String)>,
}

impl Shape {
    /// With no arguments.
    pub const fn new(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }

    /// The same, with one more argument.
    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.arguments.push((name, value.to_string()));
        self
    }
}

/// A kit's help for the hunt.
pub struct Clues<C: 'static> {
    /// The kit's messages. The noun, facts, shapes and symmetries are ids in it.
    pub words: fn() -> &'static Catalogue,
    /// What a learner calls a case.
    pub noun: &'static str,
    /// The same facts, in the same order, for every case. Earlier ones make better rules.
    pub facts: fn(&C) -> Vec<Fact>,
    /// What an output means to say for each case, as far as that can be made out.
    pub read: fn(&[C], &[u8]) -> Vec<Reading>,
    /// The shapes of the last of these answers, which is wrong, the most telling first.
    pub shapes: fn(&[C], &[Reading]) -> Vec<Shape>,
    /// The ids of the shapes that are broad ways to be wrong, no two of which go together.
    pub ways: &'static [&'static str],
    /// Changes to a case that a right program does not mind.
    pub symmetries: &'static [Symmetry<C>],
    /// The model behind every [mistake of the rules](crate::Mistake::of_rules).
    pub model: Model<C>,
    /// Whether the model is quick enough on a case to be asked thousands of times.
    pub is_modelled: fn(&C) -> bool,
    /// Quick cases in which each fact varies apart from the others.
    pub varied: Option<&'static Kind<C>>,
    /// Valid cases that each differ from a case in one small way.
    pub variations: fn(&C) -> Vec<C>,
    /// The file that is the most work of all that the statement allows.
    pub heaviest: &'static Kind<C>,
    /// What the statement leaves open.
    pub open_points: &'static [OpenPoint],
    /// Gives cases that share a name different ones.
    pub tell_apart: fn(&mut [C]),
    /// Gives a case the plainest name, if cases have names.
    pub give_plain_name: fn(&mut C),
    /// The mistake with this id in a few words, or else the id.
    pub mistake_phrase: fn(&str) -> String,
    /// The tree that programs search, if the problem is a game.
    pub game: Option<GameTree<C>>,
    /// What usually makes a right program too slow.
    pub speed_hint: Message,
}

/// A change to a case that leaves the gist of its answer as it is.
pub struct Symmetry<C> {
    /// The changed case, if this one has any.
    pub twin: fn(&C) -> Option<C>,
    /// Whether the answers to a case and its twin have the same gist, if they tell.
    pub agree: fn(&Reading, &Reading) -> Option<bool>,
    /// Whether any wrong program has answers that do not agree now and then, so that all must.
    pub is_broken_by_chance: bool,
    /// What to say if they do not.
    pub words: &'static str,
}

/// Something that an input may have or not, for all that the statement says.
pub struct OpenPoint {
    /// What it is, and how we settle it.
    pub remark: Message,
    /// Small whole inputs that have it.
    pub inputs: fn() -> Vec<Vec<u8>>,
}

/// Something that is so of a case or of its right answer. Its words follow "mazes where".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    /// How to say it.
    pub words: Words,
    /// An amount, or 1 for yes and 0 for no.
    pub value: i32,
    /// From this value up, the statement allows the case but a judge's data may lack it.
    pub corner_from: Option<i32>,
}

/// How to say a [`Fact`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Words {
    /// What to say if it holds. That it does not hold is no rule.
    Flag(&'static str),
    /// `$amount` stands for "at least 5", "at most 5" or "exactly 5". A value of 0 means no amount.
    Amount(&'static str),
}

impl Fact {
    /// Something that holds or does not.
    pub const fn flag(words: &'static str, holds: bool) -> Self {
        Self { words: Words::Flag(words), value: holds as i32, corner_from: None }
    }

    /// Something that can be counted.
    pub fn amount(words: &'static str, amount: usize) -> Self {
        let value = amount.try_into().unwrap_or(i32::MAX);
        Self { words: Words::Amount(words), value, corner_from: None }
    }

    /// The same fact, marking a corner from `value` up.
    pub const fn corner_from(self, value: i32) -> Self {
        Self { corner_from: Some(value), ..self }
    }

    /// The same flag, marking a corner where it holds.
    pub const fn corner(self) -> Self {
        self.corner_from(1)
    }

    /// Whether it puts its case in a corner.
    pub fn is_corner(&self) -> bool {
        self.corner_from.is_some_and(|from| self.value >= from)
    }
}

/// One case's answer, picked out of an output that may be misspelt or hold other text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// What it says, right or wrong, in the judge's form.
    pub answer: Vec<u8>,
    /// The index of each line of the output that is part of it, and that line in proper form. One
    /// that runs two lines together comes twice.
    pub lines: Vec<(usize, Vec<u8>)>,
}
