//! A perfect hash table of the 60 ways to spell a sign, and of the empty word.

use finalist_maze_core::{Heading, Signs, Turn};

use super::masks::LINE;

const INDEX_BITS: u32 = 8;

/// Gives each key a slot of its own, which the compiler checks as it builds the table.
const MULTIPLIER: u32 = 0xc386_bbc5;

/// A key is a word's bytes, each XOR a space. No word holds a space, so a zero byte in a key
/// always means that the word has ended.
const SPACES: u64 = u64::from_le_bytes([b' '; 8]);

pub struct Table {
    keys: [u32; 1 << INDEX_BITS],
    signs: [Signs; 1 << INDEX_BITS],
    /// The bytes of a word of each length. A fifth byte matches no key.
    masks: [u64; LINE],
}

pub const fn table() -> &'static Table {
    &const { Table::new() }
}

const fn slot(key: u32) -> usize {
    (key.wrapping_mul(MULTIPLIER) >> (32 - INDEX_BITS)) as usize
}

impl Table {
    const fn new() -> Self {
        let mut table = Self {
            keys: [0; 1 << INDEX_BITS],
            signs: [Signs::NONE; 1 << INDEX_BITS],
            masks: [u64::MAX; LINE],
        };
        let mut index = 0;
        while index < 5 {
            table.masks[index] = (1 << (8 * index)) - 1;
            index += 1;
        }
        let mut index = 0;
        while index < Heading::ALL.len() {
            let heading = Heading::ALL[index];
            table.add_arrows(heading, heading.letter() as u32 ^ b' ' as u32, 1, Signs::NONE, 0);
            index += 1;
        }
        table
    }

    /// Enters every sign that starts with the `len` letters in `key` and repeats no `used` turn.
    const fn add_arrows(&mut self, heading: Heading, key: u32, len: u32, signs: Signs, used: u8) {
        let mut index = 0;
        while index < Turn::ALL.len() {
            if used >> index & 1 == 0 {
                let turn = Turn::ALL[index];
                let key = key | (turn.letter() as u32 ^ b' ' as u32) << (8 * len);
                let signs = signs.union(Signs::arrow(heading, turn));
                assert!(slot(key) != slot(0) && self.keys[slot(key)] == 0, "two keys share a slot");
                (self.keys[slot(key)], self.signs[slot(key)]) = (key, signs);
                self.add_arrows(heading, key, len + 1, signs, used | 1 << index);
            }
            index += 1;
        }
    }

    /// The sign that the first `len` of `bytes` spell, and a number that is zero only if they do.
    #[inline(always)]
    pub fn look_up(&self, bytes: u64, len: usize) -> (Signs, u64) {
        let key = (bytes ^ SPACES) & self.masks[len % LINE];
        let slot = slot(key as u32);
        (self.signs[slot], key ^ u64::from(self.keys[slot]))
    }
}
