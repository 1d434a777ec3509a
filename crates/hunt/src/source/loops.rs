//! Tells from the stacks of a stuck program which loop it never leaves.

use std::ops::RangeInclusive;

use super::{Language, Source};
use crate::place::{Place, Remark};

struct Loop {
    lines: RangeInclusive<usize>,
    reads: bool,
    end: End,
}

#[derive(PartialEq)]
enum End {
    /// It counts up to a constant, or goes through a collection.
    Sure,
    /// It counts up to something that may grow.
    Likely,
    Open,
}

impl Source {
    /// `stacks` hold the lines of several samples, the innermost call first.
    pub(crate) fn endless_loop(&self, stacks: &[Vec<usize>]) -> Option<Place> {
        // An instruction with no line leaves a sample without its innermost frame.
        let is_cut = |stack: &Vec<usize>| {
            stacks.iter().any(|other| other.len() > stack.len() && other.ends_with(stack))
        };
        let stacks: Vec<_> = stacks.iter().filter(|stack| !is_cut(stack)).collect();
        let (loops, first) = (self.loops(), stacks.first()?);
        // From the outermost call inwards, for as long as all samples are in the same function.
        let mut around: Vec<&Loop> = Vec::new();
        for depth in 0..stacks.iter().map(|stack| stack.len()).min()? {
            let lines: Vec<usize> =
                stacks.iter().map(|stack| stack[stack.len() - 1 - depth]).collect();
            around.extend(
                loops.iter().filter(|one| lines.iter().all(|line| one.lines.contains(line))),
            );
            if lines.iter().any(|&line| line != lines[0]) {
                break;
            }
        }
        let chosen = (around.iter().rfind(|one| one.end == End::Open && !one.reads))
            .or_else(|| around.iter().find(|one| one.end == End::Likely && !one.reads))
            .or_else(|| around.iter().rfind(|one| one.end != End::Sure))
            .or(around.last());
        match chosen {
            Some(one) => {
                Some(self.place(*one.lines.start(), Remark::EndlessLoop { reads: one.reads }))
            }
            None => first.first().map(|&line| self.place(line, Remark::StuckHere)),
        }
    }

    /// Outer loops come before those inside them.
    fn loops(&self) -> Vec<Loop> {
        let reading = regex!(
            r"scanf|cin\b|getline|gets\b|getchar|getc\b|input\b|[rR]ead|\.next\w*\(|\bnext\("
        );
        let extent = |keyword: regex_lite::Match<'_>| {
            let (header, end) = match self.language {
                Language::Python => self.indented_block(keyword.start())?,
                _ => self.braced_block(keyword.end(), keyword.as_str())?,
            };
            Some(Loop {
                lines: self.line_at(keyword.start())..=self.line_at(end),
                reads: reading.is_match(&self.code[keyword.start()..end]),
                end: end_of(&self.code[keyword.start()..header]),
            })
        };
        regex!(r"\b(for|while|do|loop)\b").find_iter(&self.code).filter_map(extent).collect()
    }

    /// Where the header ends, and where the body does.
    fn indented_block(&self, keyword: usize) -> Option<(usize, usize)> {
        let line = self.line_at(keyword);
        let header = self.span(line);
        let indent = |code: &str| code.len() - code.trim_start().len();
        let own = indent(self.code_of(line));
        let is_inside = |code: &&str| code.trim().is_empty() || indent(code) > own;
        let body = self.code.lines().skip(line).take_while(is_inside).count();
        (header.start + own == keyword).then(|| (header.end, self.span(line + body).end))
    }

    fn braced_block(&self, after: usize, keyword: &str) -> Option<(usize, usize)> {
        let next =
            |from: usize, marks: &[char]| self.code.get(from..)?.find(marks).map(|at| from + at);
        let header = match (self.language, keyword) {
            (Language::Rust, _) => next(after, &['{'])?,
            (_, "loop") => return None,
            (_, "do") => after,
            _ => self.closing(next(after, &['('])?),
        };
        // A body without braces ends at its first semicolon or block outside parentheses.
        let mut at = next(header, &['(', '{', ';'])?;
        while self.code.as_bytes()[at] == b'(' {
            at = next(self.closing(at), &['(', '{', ';'])?;
        }
        let end = if self.code.as_bytes()[at] == b'{' { self.closing(at) } else { at };
        Some((header, if keyword == "do" { next(end, &[';'])? } else { end }))
    }
}

fn end_of(header: &str) -> End {
    let counting = regex!(
        r"^for[^;]*;\s*(\w+)\s*([<>])=?\s*([^;]*);\s*(\+\+|--)?\s*(\w+)\s*(\+\+|--|\+=|-=)?"
    );
    let Some(found) = counting.captures(header) else {
        return if header.starts_with("for") && !header.contains(';') {
            End::Sure
        } else {
            End::Open
        };
    };
    let rises = found.get(4).or(found.get(6)).map(|step| step.as_str().starts_with('+'));
    if found[1] != found[5] || rises != Some(&found[2] == "<") {
        End::Open
    } else if rises == Some(true) && !found[3].contains(char::is_lowercase) {
        End::Sure
    } else {
        End::Likely
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::cpp;

    #[test]
    fn the_loop_named_is_the_one_that_need_not_end() {
        let source = cpp("void search() {
            while (!q.empty()) {
                for (int i = 0; i < 3; i++)
                    if (ok(i)) { push(i); }
                pop();
            }
            for (int i = n; i >= 0; i++) show(i);
        }
        int main() {
            while (scanf(\"%s\", s)) {
                for (int i = 0; i < MAX; i++) clear(i);
                search();
            }
        }");
        let line = |stacks: &[&[usize]]| {
            let stacks: Vec<_> = stacks.iter().map(|stack| stack.to_vec()).collect();
            source.endless_loop(&stacks).unwrap().line
        };
        assert_eq!(line(&[&[4, 12], &[4, 12]]), 2);
        assert_eq!(line(&[&[4, 12], &[12], &[5, 12]]), 2);
        assert_eq!(line(&[&[7, 12], &[7, 12]]), 7);
        assert_eq!(line(&[&[4, 12], &[11]]), 10);
        assert_eq!(line(&[&[11], &[11]]), 10);
    }

    #[test]
    fn python_has_its_blocks_by_indent() {
        let text = "while s:\n    for x in [y for y in z]:\n        f(x)\n\n    g()\nh()\n";
        let source = Source::new(Language::Python, "a.py", text.into());
        assert_eq!(source.endless_loop(&[vec![3], vec![5]]).unwrap().line, 1);
        assert_eq!(source.endless_loop(&[vec![6]]).unwrap().remark, Remark::StuckHere);
    }
}
