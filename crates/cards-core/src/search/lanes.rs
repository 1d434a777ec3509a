//! A safe wrapper around sixteen 16-bit numbers in one AVX2 register.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::state::{RANKS, Sum};

/// Proof that the processor has AVX2.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    /// Runs `work`, which must be `#[inline(always)]`, compiled with AVX2.
    #[inline(always)]
    pub fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` exists only where AVX2 was detected.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    pub fn value(self, value: i16) -> Lanes {
        // SAFETY: `self` exists only where AVX2 was detected.
        Lanes(unsafe { _mm256_set1_epi16(value) })
    }

    /// A sum goes into both bytes of each lane, which makes its top bit the lane's sign.
    #[inline(always)]
    pub fn sum(self, sum: Sum) -> Lanes {
        // SAFETY: `self` exists only where AVX2 was detected.
        Lanes(unsafe { _mm256_set1_epi8(sum as i8) })
    }
}

/// Sixteen values or sums.
#[derive(Clone, Copy)]
pub struct Lanes(__m256i);

macro_rules! intrinsics {
    ($code:expr) => {
        // SAFETY: every `Lanes` was made by an `Avx2`, and no intrinsic here touches memory.
        unsafe { $code }
    };
}

impl Lanes {
    /// The number of bits in a lane's index.
    pub const INDEX_BITS: usize = 4;

    #[inline(always)]
    pub fn first(self) -> i16 {
        intrinsics!(_mm256_cvtsi256_si32(self.0)) as i16
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self(intrinsics!(_mm256_add_epi16(self.0, other.0)))
    }

    /// In each lane, the value that `seat` prefers.
    #[inline(always)]
    pub fn better(self, other: Self, seat: usize) -> Self {
        Self(intrinsics!(match seat {
            0 => _mm256_max_epi16(self.0, other.0),
            _ => _mm256_min_epi16(self.0, other.0),
        }))
    }

    /// [`triangle_value`](super::state::triangle_value) in each lane.
    #[inline(always)]
    pub fn triangle_value(self) -> Self {
        let ranks = intrinsics!(_mm256_and_si256(self.0, _mm256_set1_epi16(RANKS.into())));
        Self(intrinsics!(_mm256_sign_epi16(ranks, self.0)))
    }

    /// `other` in the lanes whose index has `bit` set, and `self` in the rest.
    #[inline(always)]
    pub fn fork(self, other: Self, bit: usize) -> Self {
        Self(intrinsics!(match bit {
            0 => _mm256_blend_epi16::<0b1010_1010>(self.0, other.0),
            1 => _mm256_blend_epi32::<0b1010_1010>(self.0, other.0),
            2 => _mm256_blend_epi32::<0b1100_1100>(self.0, other.0),
            _ => _mm256_blend_epi32::<0b1111_0000>(self.0, other.0),
        }))
    }

    /// Exchanges the lanes whose indices differ only in `bit`.
    #[inline(always)]
    pub fn swap(self, bit: usize) -> Self {
        const NEIGHBOURS: i32 = 0b10_11_00_01;
        const HALVES: i32 = 0b01_00_11_10;
        Self(intrinsics!(match bit {
            0 => _mm256_shufflehi_epi16::<NEIGHBOURS>(_mm256_shufflelo_epi16::<NEIGHBOURS>(self.0)),
            1 => _mm256_shuffle_epi32::<NEIGHBOURS>(self.0),
            2 => _mm256_shuffle_epi32::<HALVES>(self.0),
            _ => _mm256_permute4x64_epi64::<HALVES>(self.0),
        }))
    }
}
