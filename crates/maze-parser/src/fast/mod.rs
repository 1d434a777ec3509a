//! nom parsers for lines that are laid out as the statement has them, with LF or CRLF.
//!
//! They accept a subset of what the word-by-word grammar accepts, and report nothing: at the
//! first line that is in any way unusual they stop, and that grammar takes the line.
//!
//! Signs are nearly all of the input, and their lengths are unpredictable. So a line of signs is
//! read without a branch on its content: one comparison finds its spaces, and one table look-up
//! checks and decodes each sign.

mod masks;
mod signs;

use finalist_maze_core::{Maze, Point, Signs};
use finalist_syntax::MAX_WORD;
use nom::character::complete::{alphanumeric1, char, line_ending, u16};
use nom::error::{Error, ErrorKind};
use nom::sequence::{separated_pair, terminated};
use nom::{IResult, Parser};

use self::masks::{LINE, Masks};
use crate::tokens::{TERMINATOR, heading};

type Lines<'a, T> = IResult<&'a [u8], (T, u64)>;

pub fn name_and_header(input: &[u8]) -> Lines<'_, (Vec<u8>, Maze)> {
    let is_plain =
        |name: &[u8]| name.len() <= MAX_WORD && !name.eq_ignore_ascii_case(TERMINATOR.as_bytes());
    let name = nom::combinator::verify(alphanumeric1, is_plain);
    let point = || separated_pair(u16, char(' '), u16).map_opt(|(row, col)| Point::new(row, col));
    let header = (point(), char(' '), heading, char(' '), point());
    let (rest, (name, (entrance, _, heading, _, goal))) =
        (terminated(name, line_ending), terminated(header, line_ending)).parse(input)?;
    // Leading zeros could hide a word that is too long.
    if input.len() - rest.len() > name.len() + LINE {
        return Err(nom::Err::Error(Error::new(input, ErrorKind::TooLarge)));
    }
    Ok((rest, ((name.to_vec(), Maze::new(entrance, heading, goal)), 2)))
}

/// Adds lines of signs to `maze`, and says whether the closing `0` was among them.
pub fn intersections<'a>(input: &'a [u8], maze: &mut Maze) -> Lines<'a, bool> {
    let (rest, lines) = masks::with_best(
        #[inline(always)]
        |masks| lines_of_signs(input, maze, masks),
    );
    match (char::<_, Error<_>>('0'), line_ending).parse(rest) {
        Ok((rest, _)) => Ok((rest, (true, lines + 1))),
        Err(_) if lines > 0 => Ok((rest, (false, lines))),
        Err(error) => Err(error),
    }
}

/// A line, and enough after it that any word can be loaded whole.
type Chunk = [u8; LINE + 16];

#[inline(always)]
fn lines_of_signs<'a>(mut input: &'a [u8], maze: &mut Maze, masks: Masks) -> (&'a [u8], u64) {
    let (table, mut lines) = (signs::table(), 0);
    while let Some(chunk) = input.first_chunk()
        && let Some((len, point, signs)) = line_of_signs(chunk, masks, table)
    {
        maze.add_signs(point, signs);
        input = &input[len..];
        lines += 1;
    }
    (input, lines)
}

/// The line's length, intersection and signs.
#[inline(always)]
fn line_of_signs(
    chunk: &Chunk,
    masks: Masks,
    table: &signs::Table,
) -> Option<(usize, Point, Signs)> {
    let [spaces, stars] = masks.find(chunk.first_chunk()?, [b' ', b'*']);
    let star = stars.trailing_zeros() as usize;
    let len = match chunk[star..] {
        [b'*', b'\n', ..] => star + 2,
        [b'*', b'\r', b'\n', ..] => star + 3,
        _ => return None,
    };
    // From the star on, every byte ends an empty word, so a short line reads as four signs too.
    let mut words = Words { chunk, start: 0, ends: u64::from(spaces) | u64::MAX << star };
    let point = if spaces & 0b1111 == 0b1010 && star > 3 {
        (words.start, words.ends) = (4, words.ends & !0b1111);
        let digit = |byte: u8| Some(u16::from(byte.wrapping_sub(b'0'))).filter(|&digit| digit <= 9);
        Point::new(digit(chunk[0])?, digit(chunk[2])?)?
    } else {
        Point::new(number(words.next())?, number(words.next())?)?
    };
    let (mut signs, mut mismatch) = (Signs::NONE, 0);
    for _ in 0..4 {
        let (bytes, len) = words.next();
        let (sign, difference) = table.look_up(bytes, len);
        signs = signs.union(sign);
        mismatch |= difference;
    }
    (mismatch == 0 && words.start >= star).then_some((len, point, signs))
}

struct Words<'a> {
    chunk: &'a Chunk,
    start: usize,
    /// A bit for the byte after each word that is still to come.
    ends: u64,
}

impl Words<'_> {
    /// Eight bytes from the start of the next word, and its length.
    #[inline(always)]
    fn next(&mut self) -> (u64, usize) {
        let end = self.ends.trailing_zeros() as usize;
        let bytes =
            self.chunk[self.start % LINE..].first_chunk().map_or(0, |&b| u64::from_le_bytes(b));
        let len = end - self.start;
        (self.start, self.ends) = (end + 1, self.ends & (self.ends - 1));
        (bytes, len)
    }
}

/// One to four digits.
#[inline(always)]
fn number((bytes, len): (u64, usize)) -> Option<u16> {
    if !(1..=4).contains(&len) {
        return None;
    }
    // Shifting puts zeros in front. A byte above 9 sets its top bit when 0x76 is added.
    let digits = (bytes as u32 ^ u32::from_le_bytes(*b"0000")) << (32 - 8 * len);
    let pairs = digits.wrapping_mul(10).wrapping_add(digits >> 8) & 0x00ff_00ff;
    ((digits | digits.wrapping_add(0x7676_7676)) & 0x8080_8080 == 0)
        .then(|| ((pairs & 0xff) * 100 + (pairs >> 16)) as u16)
}
