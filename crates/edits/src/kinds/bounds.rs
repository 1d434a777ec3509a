//! A named constant that is meant to be out of reach, such as `INF`, may not be. Each needs its own build.

use finalist_source::{Node, Patch};

use super::constants::{is_a_modulus, is_a_size};
use crate::Rarity::Plausible;
use crate::code::is_assigned;
use crate::{Change, Code};

/// Smaller ones count something, and larger ones are far enough.
const NEAR: std::ops::Range<u64> = 10..FAR;
/// Sums of a few of these still fit an `int`.
const FAR: u64 = 1_000_000;

pub fn changes(code: &Code<'_>) -> Vec<Change> {
    let constants = code.variables.iter().filter(|it| it.is_constant && it.is_number());
    let constants = constants.filter_map(|it| Some((it.name, it.value?)));
    let macros = code.source.tokens().filter_map(|name| Some((name, name.macro_body()?)));
    let farther = |(name, value): (Node<'_>, Node<'_>)| {
        let tokens = Vec::from_iter(value.tokens());
        let whole = tokens.first()?.range().start..tokens.last()?.range().end;
        let is_near = NEAR.contains(&amount(&code.source.code()[whole.clone()])?);
        let uses = || code.source.tokens().filter(|it| it.text() == name.text());
        let is_a_bound = is_near
            && uses().any(is_a_start)
            && !uses().any(|it| is_a_size(it) || is_a_modulus(it));
        is_a_bound
            .then(|| Change::alone(Patch::replace(whole, FAR.to_string()), value.line(), Plausible))
    };
    constants.chain(macros).filter_map(farther).collect()
}

/// Whether something is given it, or its opposite, to begin with. A threshold is only compared with.
fn is_a_start(name: Node<'_>) -> bool {
    let is_around = |up: &Node<'_>| {
        matches!(up.kind(), "unary_expression" | "conditional_expression" | "ternary_expression")
    };
    let value = name.ancestors().skip(1).take_while(is_around).last().unwrap_or(name);
    is_assigned(value)
        || value.role() == Some("value")
        || value.parent().is_some_and(|up| up.kind() == "argument_list")
}

/// The value of a sum of products of numbers.
fn amount(text: &str) -> Option<u64> {
    let product = |term: &str| {
        term.split('*').try_fold(1, |all: u64, factor| all.checked_mul(factor.trim().parse().ok()?))
    };
    text.trim_matches(['(', ')'])
        .split('+')
        .try_fold(0, |all: u64, it| all.checked_add(product(it)?))
}

#[cfg(test)]
mod tests {
    use crate::shown;

    #[test]
    fn a_near_bound_goes_far_but_no_size_modulus_or_threshold_does() {
        let text = "#define TOP 100\n#define N 99\nconst int MOST = 9*9+1, K = 4;\nconst int P = 97, Q = 60;\nint a[N];\n\
            void f() { int best = MOST; g(-TOP, N, P, best % P, best < Q); }";
        assert_eq!(
            shown("a.cpp", text, |code| code.finished(super::changes(code))),
            ["const int MOST = 1000000, K = 4;", "#define TOP 1000000"]
        );
    }
}
