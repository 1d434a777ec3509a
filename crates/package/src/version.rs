//! The formats.

/// A format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// The ICPC's, as Kattis's problemtools and DOMjudge read it.
    Legacy,
    /// The ICPC's, as BAPCtools reads it.
    V2025_09,
    /// Hydro's zip.
    Hydro,
    /// Luogu's zip of test data.
    Luogu,
    /// The XML that HUSTOJ imports.
    Fps,
}

impl Version {
    /// Whether it is one of the ICPC's two, which are folders with room for the handouts.
    pub const fn is_icpc(self) -> bool {
        matches!(self, Self::Legacy | Self::V2025_09)
    }
}
