/// A move's place in the queue, in one word that sorts by promise.
///
/// ```text
/// bits   31 … 11    10 … 3    2 … 0
///        promise     gain     index
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ticket(i32);

impl Ticket {
    /// A move that needs no search. It sorts last.
    pub const SETTLED: Self = Self(i32::MIN);

    /// Makes a gain, which is at least -38, positive.
    const GAIN_BIAS: i32 = 64;

    #[inline(always)]
    pub const fn new(promise: i32, gain: i32, index: usize) -> Self {
        Self((promise << 11) + ((gain + Self::GAIN_BIAS) << 3) + index as i32)
    }

    #[inline(always)]
    pub const fn gain(self) -> i32 {
        (self.0 >> 3 & 0xff) - Self::GAIN_BIAS
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize & 7
    }

    /// Sorts the first `count` tickets, most promising first. It is a sorting network, which
    /// has no branch to mispredict once `count` is a constant.
    #[inline(always)]
    pub fn sort(tickets: &mut [Self; 6], count: usize) {
        macro_rules! order {
            ($($first:literal $second:literal),*) => {$(
                if $second < count {
                    let (Self(a), Self(b)) = (tickets[$first], tickets[$second]);
                    (tickets[$first], tickets[$second]) = (Self(a.max(b)), Self(a.min(b)));
                }
            )*};
        }
        order!(0 1, 2 3, 4 5, 0 2, 1 3, 1 2, 0 4, 1 5, 2 4, 3 5, 1 2, 3 4);
    }
}

#[cfg(test)]
mod tests {
    use super::Ticket;

    /// A network that sorts every sequence of zeros and ones sorts every sequence.
    #[test]
    fn the_network_sorts_every_length() {
        for count in 0..=6 {
            for bits in 0..1 << count {
                let mut tickets = std::array::from_fn(|index| Ticket(bits >> index & 1));
                Ticket::sort(&mut tickets, count);
                assert!(tickets[..count].is_sorted_by(|a, b| a.0 >= b.0), "{bits:b}");
            }
        }
    }
}
