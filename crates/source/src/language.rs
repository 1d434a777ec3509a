//! The languages that we build.

/// A language that we build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Language {
    C,
    Cpp,
    Python,
    Java,
    Rust,
}

impl Language {
    /// The language of a file with this ending, in either case.
    pub fn of(extension: &str) -> Option<Self> {
        Some(match extension.to_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "py" => Self::Python,
            "java" => Self::Java,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// Whether a program in it can write anywhere, unchecked.
    pub const fn is_c_like(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// The standards to try in turn. UVa's is first, in which `gets` exists and `size` is a free
    /// name. Dev-C++'s GCC 4.9 knows none after C++14, and its default is C++98, in which `next`
    /// is a free name too.
    pub const fn standards(self) -> &'static [Standard] {
        match self {
            Self::C => &[
                Standard { option: "gnu99", unlike_uva: None },
                Standard { option: "gnu89", unlike_uva: None },
                Standard { option: "gnu2x", unlike_uva: Some("C23") },
            ],
            Self::Cpp => &[
                Standard { option: "gnu++11", unlike_uva: None },
                Standard { option: "gnu++17", unlike_uva: Some("C++17") },
                Standard { option: "gnu++2a", unlike_uva: Some("C++20") },
                Standard { option: "gnu++14", unlike_uva: Some("C++14") },
                Standard { option: "gnu++98", unlike_uva: Some("C++98") },
            ],
            _ => &[],
        }
    }
}

/// A version of C or C++.
#[derive(Clone, Copy, Debug)]
pub struct Standard {
    /// What follows `-std=`.
    pub option: &'static str,
    /// Its name, if UVa refuses a source that needs it.
    pub unlike_uva: Option<&'static str>,
}
