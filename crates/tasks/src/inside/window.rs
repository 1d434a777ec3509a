//! Finds the window of an alpha-beta search, and opens it wide.

use finalist_source::{Call, Function, Language, Node, Patch, Source};

/// What programs call the two ends of a window.
const NAMES: [[&str; 2]; 9] = [
    ["alpha", "beta"],
    ["alp", "bet"],
    ["al", "be"],
    ["al", "bt"],
    ["a", "b"],
    ["lo", "hi"],
    ["low", "high"],
    ["lower", "upper"],
    ["l", "r"],
];
/// Beyond any margin, and within a `short`.
const WIDE: u16 = 30_000;

/// Two neighbouring parameters of a search, between which its result matters.
pub struct Window<'a> {
    pub function: Function<'a>,
    ends: [Node<'a>; 2],
    /// The index of the first of them.
    index: usize,
}

impl<'a> Window<'a> {
    /// Those of the functions of a `search`.
    pub fn all(search: &[Function<'a>]) -> impl Iterator<Item = Self> {
        search.iter().filter_map(|&function| Self::of(function, search))
    }

    fn of(function: Function<'a>, search: &[Function<'a>]) -> Option<Self> {
        let parameters: Vec<_> = function.parameters().collect();
        let mut pairs = parameters.windows(2).enumerate().filter_map(|(index, pair)| {
            let is_by_value = pair.iter().all(|(one, _)| !one.text().contains(['&', '*', '[']));
            is_by_value.then_some(Self { function, ends: [pair[0].1?, pair[1].1?], index })
        });
        let is_window = |pair: &Self| {
            let names = pair.ends.map(|name| name.text().to_lowercase());
            let has_usual_names = NAMES.iter().any(|known| *known == names)
                && pair.index + 2 == parameters.len()
                && (pair.goes_into(search) || pair.is_compared());
            names == NAMES[0] || has_usual_names || pair.closes()
        };
        pairs.rfind(is_window)
    }

    fn is_end(&self, name: &str) -> bool {
        self.ends.iter().any(|end| end.text() == name)
    }

    /// Whether an end is in the last two arguments of a call of the `search`.
    fn goes_into(&self, search: &[Function<'_>]) -> bool {
        let calls = self.function.body.descendants().filter_map(Call::of);
        calls.filter(|call| search.iter().any(|one| one.name() == call.name.text())).any(|call| {
            let arguments = Vec::from_iter(call.arguments());
            let mut last = arguments.into_iter().rev().take(2).flat_map(Node::tokens);
            last.any(|token| self.is_end(token.text()))
        })
    }

    /// Whether an end is held against another variable.
    fn is_compared(&self) -> bool {
        comparisons(self.function.body).any(|(_, sides)| {
            sides.iter().all(|side| side.is_name())
                && sides.iter().any(|side| self.is_end(side.text()))
        })
    }

    /// Whether an end is moved, and held against the other.
    fn closes(&self) -> bool {
        let (body, is_end) = (self.function.body, |node: Node<'_>| self.is_end(node.text()));
        body.tokens().any(|token| is_end(token) && token.is_stored_to())
            && comparisons(body).any(|(_, sides)| sides.into_iter().all(is_end))
    }

    /// The names of the lower and the upper end. A cut-off is where the lower has reached the upper,
    /// but a program that gets this wrong must not be taken at its word if the names tell.
    fn low_and_high(&self) -> [&'a str; 2] {
        let names = self.ends.map(Node::text);
        let is_backwards = |(comparison, sides): (Node<'_>, [Node<'_>; 2])| {
            let is_greater = matches!(comparison.operator(), Some(">" | ">="));
            sides.map(Node::text) == if is_greater { [names[1], names[0]] } else { names }
        };
        let is_usual = NAMES.iter().any(|known| *known == names.map(str::to_lowercase));
        match !is_usual && reasons_to_leave(self.function.body).any(is_backwards) {
            true => [names[1], names[0]],
            false => names,
        }
    }

    pub fn calls(&self, source: &'a Source) -> impl Iterator<Item = Call<'a>> {
        source.calls().filter(|call| call.name.text() == self.function.name())
    }

    /// Whether `call` gives the ends on as they are, but for their signs or a tighter bound.
    pub fn is_handed_on(&self, call: Call<'_>) -> bool {
        let is_plain_end = |argument: &Node<'_>| {
            let value = argument.parts().next().filter(|_| is_sign(argument)).unwrap_or(*argument);
            let is_tightened = |call: Call<'_>| {
                matches!(call.name.text(), "max" | "min") && call.arguments().all(Node::is_name)
            };
            self.is_end(value.text()) || Call::of(value).is_some_and(is_tightened)
        };
        // Counted from the end, as a call of a method leaves out Python's `self`.
        let later = self.function.parameters().count() - self.index - 2;
        let arguments: Vec<_> = call.arguments().collect();
        arguments.iter().rev().skip(later).take(2).filter(|end| is_plain_end(end)).count() == 2
    }

    /// The comparisons with an end that cut the search off.
    pub fn cut_offs(&self) -> impl Iterator<Item = Node<'a>> {
        let tests = reasons_to_leave(self.function.body);
        tests.filter(|(_, sides)| sides.iter().any(|it| self.is_end(it.text()))).map(|it| it.0)
    }

    /// Makes the function forget the window that it is given. No line moves.
    pub fn opened(&self, source: &'a Source) -> Vec<Patch> {
        let [low, high] = self.low_and_high();
        let reset = match source.language {
            Language::Python => return self.opened_in_python(source),
            Language::Rust => format!("let (mut {low}, mut {high}) = (-{WIDE}, {WIDE});"),
            _ => format!("{low} = -{WIDE}; {high} = {WIDE};"),
        };
        vec![Patch::insert(self.function.body.range().start + "{".len(), reset)]
    }

    /// A statement would need a line of its own. So the window that is given goes to other names,
    /// and the old names become parameters that nobody gives.
    fn opened_in_python(&self, source: &'a Source) -> Vec<Patch> {
        let [low, high] = self.low_and_high();
        let arguments = self.calls(source).flat_map(Call::arguments);
        let keywords = arguments.filter_map(|argument| argument.field("name"));
        let given = keywords.filter(|keyword| self.is_end(keyword.text())).chain(self.ends);
        let wide = self.function.parameters().last().map(|(last, _)| {
            Patch::insert(last.range().end, format!(", {low}=-{WIDE}, {high}={WIDE}"))
        });
        given.map(|name| Patch::insert(name.range().start, "given_")).chain(wide).collect()
    }
}

pub fn is_sign(node: &Node<'_>) -> bool {
    node.kind().starts_with("unary") && node.operator() == Some("-")
}

/// Each `<`, `<=`, `>` or `>=` in `code`, with its two sides.
fn comparisons(code: Node<'_>) -> impl Iterator<Item = (Node<'_>, [Node<'_>; 2])> {
    let is_ordering = |node: &Node<'_>| {
        matches!(node.kind(), "binary_expression" | "comparison_operator")
            && matches!(node.operator(), Some("<" | "<=" | ">" | ">="))
    };
    let with_sides = |node| Some((node, [Node::parts(node).next()?, node.parts().last()?]));
    code.descendants().filter(is_ordering).filter_map(with_sides)
}

/// The condition of each `if` in `body`, and the last statement that it guards.
pub fn guards(body: Node<'_>) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    let ifs = body.expanded().filter(|node| node.kind() == "if_statement");
    ifs.filter_map(|statement| {
        let guarded = statement.field("consequence")?;
        let is_block = matches!(guarded.kind(), "compound_statement" | "block");
        let last = if is_block { guarded.parts().last()? } else { guarded };
        Some((statement.field("condition")?.bare(), last))
    })
}

/// The comparisons that guard a way out of a loop or of the function.
pub fn reasons_to_leave(body: Node<'_>) -> impl Iterator<Item = (Node<'_>, [Node<'_>; 2])> {
    let leaves = |&(_, last): &(Node<'_>, Node<'_>)| {
        matches!(last.kind(), "break_statement" | "return_statement" | "goto_statement")
    };
    guards(body).filter(leaves).flat_map(|(test, _)| comparisons(test))
}
