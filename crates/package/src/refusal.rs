//! Why there can be no package.

use std::fmt;

use finalist_words::say;

/// Why there can be no package.
#[derive(Debug)]
pub enum Refusal {
    /// The added file with this name breaks the statement.
    Unfit(String, Breach),
    /// The package would have this much of something that its judge limits.
    Over(Quota, usize),
}

/// How a file breaks the statement.
#[derive(Debug)]
pub enum Breach {
    /// It has no case.
    Empty,
    /// It has too many, as the kit says here.
    Excess(String),
    /// The case with this number is not valid, as the parser says here.
    Case(usize, String),
}

/// Something of which a judge takes only so much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quota {
    /// The number of tests, on Hydro.
    HydroTests,
    /// The sum of their time limits.
    HydroSeconds,
    /// The size of the unpacked data, on Luogu.
    LuoguMegabytes,
}

impl Quota {
    /// How much the judge takes.
    pub const fn most(self) -> usize {
        match self {
            Self::HydroTests | Self::LuoguMegabytes => 100,
            Self::HydroSeconds => 60,
        }
    }

    pub(crate) const fn check(self, found: usize) -> Result<(), Refusal> {
        if found > self.most() { Err(Refusal::Over(self, found)) } else { Ok(()) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unfit(name, why) => say!("unfit", name, why),
            Self::Over(quota, found) => {
                let most = quota.most();
                let limit = match quota {
                    Quota::HydroTests => say!("limit-tests", most),
                    Quota::HydroSeconds => say!("limit-seconds", most),
                    Quota::LuoguMegabytes => say!("limit-megabytes", most),
                };
                say!("limit", limit, found)
            }
        })
    }
}

impl std::error::Error for Refusal {}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str(&say!("unfit-empty")),
            Self::Excess(why) => f.write_str(why),
            Self::Case(number, fault) => f.write_str(&say!("unfit-case", number, fault)),
        }
    }
}
