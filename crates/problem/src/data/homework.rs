//! What a kit adds to its [`Materials`](crate::Materials) for a class.

/// A kit's parts of a homework.
pub struct Homework<C> {
    /// The problem's number on UVa.
    pub number: u16,
    /// In Markdown: a title, the story with `picture.png`, and sections on input and output.
    pub english: &'static str,
    /// The same in Simplified Chinese.
    pub chinese: &'static str,
    /// If several outputs can be right, C++ that defines `checker::judge(input, output)`.
    pub checker: Option<&'static str>,
    /// The kinds of test data in the subtask of small cases.
    pub small_kinds: &'static [&'static str],
    /// Those in the subtask of the full size. A kind in neither list is in the Corners, as one
    /// that makes nothing but corners must be.
    pub full_size_kinds: &'static [&'static str],
    /// Prepares a case for a test outside the Corners, or rejects it. What it returns is still
    /// dropped if one of its facts is a corner.
    pub away_from_corners: fn(C) -> Option<C>,
    /// Why a file has more cases than the statement promises, if it does.
    pub excess: fn(&[C]) -> Option<String>,
}
