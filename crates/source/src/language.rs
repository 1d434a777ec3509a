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
    /// name. Dev-C++'s GCC 4.9 knows none after C++14.
    pub const fn standards(self) -> &'static [Standard] {
        match self {
            Self::C => &[
                Standard { option: "gnu99", newer_name: None },
                Standard { option: "gnu89", newer_name: None },
                Standard { option: "gnu2x", newer_name: Some("C23") },
            ],
            Self::Cpp => &[
                Standard { option: "gnu++11", newer_name: None },
                Standard { option: "gnu++17", newer_name: Some("C++17") },
                Standard { option: "gnu++2a", newer_name: Some("C++20") },
                Standard { option: "gnu++14", newer_name: Some("C++14") },
            ],
            _ => &[],
        }
    }
}

/// A version of C or C++.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Standard {
    /// What follows `-std=`.
    pub option: &'static str,
    /// The name under which a report mentions it, if it is newer than UVa's.
    pub newer_name: Option<&'static str>,
}
