//! Turns UTF-16 with a byte order mark into UTF-8, and passes everything else through.

use std::io::{self, Read};

type Unit = fn([u8; 2]) -> u16;

enum Encoding {
    Undecided,
    Bytes,
    Utf16(Unit),
}

pub struct Decoder<'a> {
    source: Box<dyn Read + 'a>,
    encoding: Encoding,
    /// Read, but not yet decoded.
    pending: Vec<u8>,
    source_ended: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        let source = Box::new(source);
        Self { source, encoding: Encoding::Undecided, pending: Vec::new(), source_ended: false }
    }

    pub fn is_utf16(&self) -> bool {
        matches!(self.encoding, Encoding::Utf16(_))
    }

    /// Fills the start of `out`, which has room for at least 64 bytes. Returns 0 at the end.
    pub fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            let written = match self.encoding {
                Encoding::Bytes if self.pending.is_empty() => return self.read_source(out),
                Encoding::Bytes => {
                    out[..self.pending.len()].copy_from_slice(&self.pending);
                    std::mem::take(&mut self.pending).len()
                }
                Encoding::Utf16(unit) => self.decode(unit, out),
                Encoding::Undecided => 0,
            };
            if written > 0 || self.source_ended {
                return Ok(written);
            }
            // Two bytes of UTF-16 become at most three of UTF-8, so half of `out` will fit.
            let half = out.len() / 2;
            let count = self.read_source(&mut out[..half])?;
            self.pending.extend_from_slice(&out[..count]);
            if matches!(self.encoding, Encoding::Undecided) {
                self.encoding = match self.pending[..] {
                    [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
                    [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
                    [0xff | 0xfe] if !self.source_ended => Encoding::Undecided,
                    _ => Encoding::Bytes,
                };
            }
        }
    }

    fn read_source(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while !self.source_ended {
            match self.source.read(out) {
                Ok(0) => self.source_ended = true,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
        Ok(0)
    }

    fn decode(&mut self, unit: Unit, out: &mut [u8]) -> usize {
        let (mut pairs, odd) = self.pending.as_chunks::<2>();
        let is_high_surrogate = |&pair| (0xd800..0xdc00).contains(&unit(pair));
        if !self.source_ended && pairs.last().is_some_and(is_high_surrogate) {
            pairs = &pairs[..pairs.len() - 1];
        }
        // DOS tools close even UTF-16 with a one-byte Ctrl-Z. Any other odd byte is damage.
        let damage = odd.iter().filter(|&&byte| self.source_ended && byte != 0x1a);
        let decoded = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok);
        let mut written = 0;
        for character in decoded.chain(damage.map(|_| None)) {
            let character = character.unwrap_or(char::REPLACEMENT_CHARACTER);
            written += character.encode_utf8(&mut out[written..]).len();
        }
        let used = if self.source_ended { self.pending.len() } else { 2 * pairs.len() };
        self.pending.drain(..used);
        written
    }
}

/// `bytes` without a byte order mark, and in UTF-8 if the mark was UTF-16's.
pub fn decode(bytes: &[u8]) -> Vec<u8> {
    let (mut decoder, mut text, mut piece) = (Decoder::new(bytes), Vec::new(), [0; 4096]);
    while let Ok(count @ 1..) = decoder.read(&mut piece) {
        text.extend_from_slice(&piece[..count]);
    }
    text.strip_prefix("\u{feff}".as_bytes()).map(<[u8]>::to_vec).unwrap_or(text)
}
