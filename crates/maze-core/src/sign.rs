use std::fmt;

use crate::{Heading, Turn};

/// The turns allowed to a walker who arrives on one heading. It displays as letters: `FR`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Sign(u8);

impl Sign {
    /// No sign, which is a dead end.
    pub const NONE: Self = Self(0);

    /// Whether `turn` is allowed.
    pub const fn allows(self, turn: Turn) -> bool {
        self.0 >> turn as u8 & 1 != 0
    }

    /// This sign with `turn` allowed.
    pub const fn with(self, turn: Turn) -> Self {
        Self(self.0 | 1 << turn as u8)
    }

    /// This sign with `turn` forbidden.
    pub const fn without(self, turn: Turn) -> Self {
        Self(self.0 & !(1 << turn as u8))
    }

    /// The allowed turns, in the order forward, left, right.
    pub fn turns(self) -> impl Iterator<Item = Turn> {
        Turn::ALL.into_iter().filter(move |&turn| self.allows(turn))
    }
}

impl FromIterator<Turn> for Sign {
    fn from_iter<I: IntoIterator<Item = Turn>>(turns: I) -> Self {
        turns.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.turns().map(Turn::letter).collect::<String>())
    }
}

impl fmt::Debug for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sign({self})")
    }
}

/// The four signs of one intersection. They display as in the input: `NFR WL`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Signs(
    /// Four bits for each arriving heading, from north at the low end: a bit for each
    /// direction in which the walker may leave, in the same order.
    pub(crate) u16,
);

impl Signs {
    /// An intersection with no sign.
    pub const NONE: Self = Self(0);

    /// The sign for a walker who is heading this way.
    #[inline]
    pub fn get(self, heading: Heading) -> Sign {
        let allows = |turn| u8::from(self.0 & Self::arrow(heading, turn).0 != 0) << turn as u8;
        Sign(allows(Turn::Forward) | allows(Turn::Left) | allows(Turn::Right))
    }

    /// These signs with the one for `heading` replaced.
    #[inline]
    pub fn with(self, heading: Heading, sign: Sign) -> Self {
        let arrows =
            Turn::ALL.map(|turn| u16::from(sign.allows(turn)) * Self::arrow(heading, turn).0);
        Self(self.0 & !(0xf << (4 * heading as u16)) | arrows[0] | arrows[1] | arrows[2])
    }

    /// One sign with one arrow.
    pub const fn arrow(heading: Heading, turn: Turn) -> Self {
        Self(1 << (4 * heading as u16 + heading.turned(turn) as u16))
    }

    /// From a bit for each arriving heading and exit, at `4 * heading + exit`. U-turns are dropped.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        const U_TURNS: u16 = 0x2184;
        Self(bits & !U_TURNS)
    }

    /// The arrows of both.
    #[inline]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The signs that have an arrow, clockwise from north.
    pub fn iter(self) -> impl Iterator<Item = (Heading, Sign)> {
        let signs = Heading::ALL.map(|heading| (heading, self.get(heading)));
        signs.into_iter().filter(|&(_, sign)| sign != Sign::NONE)
    }
}

impl fmt::Display for Signs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<_> =
            self.iter().map(|(heading, sign)| format!("{heading:#}{sign}")).collect();
        f.pad(&words.join(" "))
    }
}

impl fmt::Debug for Signs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
