//! The known ways to get the mazes wrong.

mod layout;
mod model;
pub mod rebuilding;
pub mod rules;
pub mod searches;

use finalist_maze_parser::NamedMaze;
use finalist_problem::{LayoutFault, Mistake, Quirks};
use finalist_words::{Message, message};

use self::layout::{has_blank_after_full_lines, has_two_lines, laid_out, line_by_line};
use self::model::Quirk::{self, *};
pub use self::model::predicts;
use self::rules::is_right;
use self::searches::depth_first;

pub const MISTAKES: &[Mistake<NamedMaze>] = &[
    mistake(
        "visited-by-intersection",
        message!("hint-visited-by-intersection"),
        &[
            MarksPoints.bit(),
            MarksPoints.bit() | MarksEntrance.bit(),
            MarksPointsButFirst.bit(),
            MarksPointsButFirst.bit() | MarksEntrance.bit(),
            MarksPointsOnLeaving.bit(),
            MarksPointsOnLeaving.bit() | MarksEntrance.bit(),
        ],
    )
    .aimed_at_by("revisit"),
    mistake(
        "entrance-sign-obeyed",
        message!("hint-entrance-sign-obeyed"),
        &at_once_or_not(ObeysEntrance, AsksEntranceForForward),
    )
    .aimed_at_by("entrance-sign"),
    mistake(
        "any-first-direction",
        message!("hint-any-first-direction"),
        &at_once_or_not(AnyFirstStep, AnyFirstStepButBack),
    )
    .aimed_at_by("no-route"),
    mistake(
        "entrance-is-goal",
        message!("hint-entrance-is-goal"),
        &[StaysPut.bit(), GivesUpAtOnce.bit()],
    )
    .aimed_at_by("entrance-is-goal"),
    mistake(
        "first-step-goal-missed",
        message!("hint-first-step-goal-missed"),
        &[MissesFirstStep.bit(), MissesFirstStepOnce.bit()],
    )
    .aimed_at_by("first-step"),
    mistake(
        "entrance-barred",
        message!("hint-entrance-barred"),
        &[NeverEntersEntrance.bit(), NeverPassesEntrance.bit(), NeverRepeatsStart.bit()],
    )
    .aimed_at_by("through-entrance"),
    mistake(
        "rebuild-loops",
        message!("hint-rebuild-loops"),
        &[
            LoopsOnStart.bit(),
            LoopsOnFirstStep.bit(),
            LoopsThroughEntrance.bit(),
            LoopsThroughStart.bit(),
        ],
    )
    .aimed_at_by("loop"),
    mistake(
        "rebuild-stops-early",
        message!("hint-rebuild-stops-early"),
        &[CutAtEntrance.bit(), CutAtStart.bit()],
    )
    .aimed_at_by("through-entrance"),
    mistake("left-right-swapped", message!("hint-left-right-swapped"), &[SwapsLeftAndRight.bit()])
        .aimed_at_by("turns"),
    mistake("sign-side-reversed", message!("hint-sign-side-reversed"), &[ReadsSideEntered.bit()])
        .aimed_at_by("turns"),
    mistake(
        "signs-not-cleared",
        message!("hint-signs-not-cleared"),
        &[KeepsArrows.bit(), KeepsSigns.bit(), KeepsIntersections.bit()],
    )
    .aimed_at_by("leftovers"),
    mistake("not-shortest", message!("hint-not-shortest"), &[TakesAnyRoute.bit()])
        .aimed_at_by("detour")
        .showing_on(|case| depth_first(&case.maze).all(|answer| !is_right(&case.maze, &answer))),
    Mistake::of_layout(
        "blank-line-after-full-line",
        message!("hint-blank-line-after-full-line"),
        LayoutFault::BlankLine,
        |cases, output| laid_out(cases, output, has_blank_after_full_lines),
    )
    .aimed_at_by("points-10"),
    Mistake::of_layout(
        "indent-missing",
        message!("hint-indent-missing"),
        LayoutFault::Indent,
        |cases, output| {
            line_by_line(cases, output, |line, proper| proper.ends_with(line.trim_ascii_end()))
        },
    )
    .aimed_at_by("random")
    .showing_on(has_two_lines),
    Mistake::of_layout(
        "trailing-space",
        message!("hint-trailing-space"),
        LayoutFault::TrailingSpace,
        |cases, output| {
            line_by_line(cases, output, |line, _| !line.ends_with(b" ") || line.contains(&b'('))
        },
    )
    .aimed_at_by("every-length")
    .showing_on(has_two_lines),
    mistake(
        "stops-at-end-prefix",
        message!("hint-stops-at-end-prefix"),
        &[StopsAtEndPrefix.bit(), StopsAtAnyCaseOfEnd.bit(), StopsAtE.bit()],
    )
    .aimed_at_by("names"),
    // No kind of test data aims at the rest.
    mistake(
        "search-starts-at-entrance",
        message!("hint-search-starts-at-entrance"),
        &at_once_or_not(AddsForwardAtEntrance, ObeysEntranceIfSigned),
    ),
    mistake(
        "first-step-goal-missed",
        message!("hint-first-step-goal-missed-rarer"),
        &[GivesUpOnFirstStep.bit()],
    ),
    mistake(
        "stops-at-end-prefix",
        message!("hint-stops-at-end-prefix-rarer"),
        &[StopsAtEndAnywhere.bit()],
    ),
    mistake("visited-not-cleared", message!("hint-visited-not-cleared"), &[KeepsVisits.bit()]),
    mistake(
        "no-sign-means-forward",
        message!("hint-no-sign-means-forward"),
        &[WalksOnUnsigned.bit()],
    ),
    mistake("sign-heading-ignored", message!("hint-sign-heading-ignored"), &[ReadsEverySign.bit()]),
    mistake(
        "one-arrow-followed",
        message!("hint-one-arrow-followed"),
        &[
            TakesFirstWritten.bit(),
            TakesLastWritten.bit(),
            PrefersFlr.bit(),
            PrefersFrl.bit(),
            PrefersLfr.bit(),
            PrefersLrf.bit(),
            PrefersRfl.bit(),
            PrefersRlf.bit(),
        ],
    ),
];

const fn mistake(id: &'static str, hint: Message, forms: &'static [Quirks]) -> Mistake<NamedMaze> {
    Mistake::of_rules(id, hint, forms, predicts)
}

/// A search that starts at the entrance may or may not see at once that it is the goal.
const fn at_once_or_not(one: Quirk, other: Quirk) -> [Quirks; 4] {
    [one.bit(), one.bit() | StaysPut.bit(), other.bit(), other.bit() | StaysPut.bit()]
}
