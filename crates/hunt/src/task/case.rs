//! Cases, and the families that they are drawn from.

use std::any::Any;
use std::rc::Rc;

/// One case of an input. Only the task that made it can look inside.
#[derive(Clone)]
pub struct Case(Rc<dyn Any>);

impl Case {
    /// A case that holds `value`.
    pub fn new(value: impl Any) -> Self {
        Self(Rc::new(value))
    }

    /// The value that it was made of. It panics if that was no `T`.
    pub fn value<T: Any>(&self) -> &T {
        self.0.downcast_ref().expect("a task is given only its own cases")
    }
}

/// A family of valid cases.
pub struct Kind {
    /// What a report calls it.
    pub name: &'static str,
    /// How many cases a file of it has.
    pub count: usize,
    /// The first so many cases for a seed.
    pub make: Box<dyn Fn(u64, usize) -> Vec<Case>>,
}
