/// The parts of a contest package that do not depend on a seed. Only the kits build one.
#[derive(Debug)]
pub struct Materials {
    /// The problem's name.
    pub title: &'static str,
    /// The contest that first set it.
    pub source: &'static str,
    /// The statement's `picture.png`.
    pub picture: &'static [u8],
    /// The sample input.
    pub sample: &'static str,
    /// A Python program.
    pub input_validator: &'static str,
    /// A Python program, if several outputs can be right.
    pub output_validator: Option<&'static str>,
    /// A Python program that checks the form of an answer file, if no output validator does.
    pub answer_validator: Option<&'static str>,
    /// In seconds.
    pub time_limit: u32,
    /// The kind and the number of cases of the file that tests speed.
    pub load: (&'static str, usize),
    /// The model answer in C++.
    pub accepted_cpp: &'static str,
    /// The model answer in Python.
    pub accepted_python: &'static str,
    /// Submissions that a judge must reject.
    pub flawed: &'static [Flawed],
}

/// The model answer in C++, with a flaw put in.
#[derive(Debug)]
pub struct Flawed {
    /// Its path under `submissions/`.
    pub path: &'static str,
    /// What is wrong with it, in a line.
    pub about: &'static str,
    /// Each text in the model answer, and what replaces it.
    pub edits: &'static [(&'static str, &'static str)],
}
