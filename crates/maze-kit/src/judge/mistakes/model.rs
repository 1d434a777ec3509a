//! A program with any set of quirks: how it reads a maze, starts, searches and rebuilds the route.

use finalist_maze_core::{Maze, Turn};
use finalist_maze_parser::NamedMaze;
use finalist_problem::{Behaviour, Quirks};

use self::Quirk::*;
use super::rebuilding::{Beginning, Chance, Loop, is_cut_at, rebuilding_loops};
use super::rules::*;
use super::searches::{Marking, Moment, marking_intersections};
use crate::case::start;
use crate::judge::check::{Answer, read};

/// [`Program`] says what each does. Here "start" is the walker at the entrance on the first heading.
#[derive(Clone, Copy)]
pub enum Quirk {
    StopsAtEndPrefix,
    StopsAtAnyCaseOfEnd,
    StopsAtE,
    StopsAtEndAnywhere,
    KeepsArrows,
    KeepsSigns,
    KeepsIntersections,
    KeepsVisits,
    SwapsLeftAndRight,
    ReadsSideEntered,
    ReadsEverySign,
    WalksOnUnsigned,
    TakesFirstWritten,
    TakesLastWritten,
    PrefersFlr,
    PrefersFrl,
    PrefersLfr,
    PrefersLrf,
    PrefersRfl,
    PrefersRlf,
    StaysPut,
    GivesUpAtOnce,
    ObeysEntrance,
    AsksEntranceForForward,
    AddsForwardAtEntrance,
    ObeysEntranceIfSigned,
    AnyFirstStep,
    AnyFirstStepButBack,
    MissesFirstStep,
    MissesFirstStepOnce,
    GivesUpOnFirstStep,
    NeverEntersEntrance,
    NeverPassesEntrance,
    NeverRepeatsStart,
    MarksPoints,
    MarksPointsButFirst,
    MarksPointsOnLeaving,
    MarksEntrance,
    TakesAnyRoute,
    LoopsOnStart,
    LoopsOnFirstStep,
    LoopsThroughEntrance,
    LoopsThroughStart,
    CutAtEntrance,
    CutAtStart,
}

impl Quirk {
    pub const fn bit(self) -> Quirks {
        1 << self as u32
    }
}

/// The answers, if the program printed one for each case and nothing else.
pub fn answers(cases: &[NamedMaze], seen: Behaviour<'_>) -> Option<Vec<Answer>> {
    let Behaviour::Printed(output) = seen else { return None };
    let (answers, fault) = read(cases, output);
    fault.is_none().then_some(answers)
}

pub fn predicts(quirks: Quirks, cases: &[NamedMaze], seen: Behaviour<'_>) -> bool {
    let program = Program(quirks);
    let cases = &cases[..cases.iter().take_while(|case| !program.stops_at(&case.name)).count()];
    let kept = program.first_of([
        (KeepsArrows, Kept::Arrows),
        (KeepsSigns, Kept::Signs),
        (KeepsIntersections, Kept::Intersections),
    ]);
    let mazes: Vec<Maze> = match kept {
        Some(kept) => with_leftovers(kept, cases).map(|maze| program.reads(maze)).collect(),
        None => cases.iter().map(|case| program.reads(case.maze.clone())).collect(),
    };
    if matches!(seen, Behaviour::Died) {
        return mazes.iter().any(|maze| program.loops(&program.starts(maze)).is_possible);
    }
    let fits = |(index, answer): (usize, &Answer)| match index > 0 && program.has(KeepsVisits) {
        true => skips_earlier_visits(&mazes[..index], &mazes[index], answer),
        false => program.allows(&mazes[index], answer),
    };
    answers(cases, seen).is_some_and(|answers| answers.iter().enumerate().all(fits))
}

#[derive(Clone, Copy)]
struct Program(Quirks);

impl Program {
    const fn has(self, quirk: Quirk) -> bool {
        self.0 & quirk.bit() != 0
    }

    /// The choice of the first of these quirks that the program has.
    fn first_of<T, const N: usize>(self, choices: [(Quirk, T); N]) -> Option<T> {
        choices.into_iter().find(|&(quirk, _)| self.has(quirk)).map(|(_, choice)| choice)
    }

    fn stops_at(self, name: &[u8]) -> bool {
        self.has(StopsAtEndPrefix) && name.starts_with(b"END")
            || self.has(StopsAtAnyCaseOfEnd) && name.to_ascii_uppercase().starts_with(b"END")
            || self.has(StopsAtE) && name.starts_with(b"E")
            || self.has(StopsAtEndAnywhere) && name.windows(3).any(|part| part == b"END")
    }

    /// The maze that the program really searches.
    fn reads(self, maze: Maze) -> Maze {
        let maze = match self.preference() {
            Some(preference) => following_one_arrow(preference, &maze),
            None => maze,
        };
        let changes = [
            (SwapsLeftAndRight, swapping_left_and_right as fn(&Maze) -> Maze),
            (ReadsSideEntered, reading_the_side_entered),
            (ReadsEverySign, reading_every_sign),
            (WalksOnUnsigned, walking_on_unsigned),
        ];
        let made = changes.into_iter().filter(|&(quirk, _)| self.has(quirk));
        let mut maze = made.fold(maze, |maze, (_, change)| change(&maze));
        if self.has(AddsForwardAtEntrance) {
            maze.allow(maze.entrance(), maze.first_heading(), Turn::Forward);
        }
        let barred = self.first_of([
            (NeverEntersEntrance, Barred::Arriving),
            (NeverPassesEntrance, Barred::WalkingOn),
            (NeverRepeatsStart, Barred::ArrivingOnFirstHeading),
        ]);
        match barred {
            Some(barred) => barring_the_entrance(barred, &maze),
            None => maze,
        }
    }

    fn preference(self) -> Option<Preference> {
        use Turn::{Forward, Left, Right};
        self.first_of([
            (TakesFirstWritten, Preference::FirstWritten),
            (TakesLastWritten, Preference::LastWritten),
            (PrefersFlr, Preference::Fixed([Forward, Left, Right])),
            (PrefersFrl, Preference::Fixed([Forward, Right, Left])),
            (PrefersLfr, Preference::Fixed([Left, Forward, Right])),
            (PrefersLrf, Preference::Fixed([Left, Right, Forward])),
            (PrefersRfl, Preference::Fixed([Right, Forward, Left])),
            (PrefersRlf, Preference::Fixed([Right, Left, Forward])),
        ])
    }

    fn starts(self, maze: &Maze) -> Model {
        let is_signed = maze.sign(start(maze)).turns().next().is_some();
        let obeying =
            [(ObeysEntrance, Obeying::AnyTurn), (AsksEntranceForForward, Obeying::OnlyForward)];
        let leaving =
            [(AnyFirstStep, Leaving::AnyWay), (AnyFirstStepButBack, Leaving::AnyWayButBack)];
        let missing = [(MissesFirstStep, Missing::ForGood), (MissesFirstStepOnce, Missing::Once)];
        if self.has(AddsForwardAtEntrance) || self.has(ObeysEntranceIfSigned) && is_signed {
            obeying_the_entrance(Obeying::AnyTurn, maze)
        } else if let Some(obeying) = self.first_of(obeying) {
            obeying_the_entrance(obeying, maze)
        } else if let Some(leaving) = self.first_of(leaving) {
            any_first_step(leaving, maze)
        } else if let Some(missing) = self.first_of(missing) {
            missing_the_first_step(missing, maze)
        } else {
            maze.clone().into()
        }
    }

    fn marking(self) -> Option<Marking> {
        let moment = self.first_of([
            (MarksPoints, Moment::Finding),
            (MarksPointsButFirst, Moment::FindingAllButFirst),
            (MarksPointsOnLeaving, Moment::Leaving),
        ])?;
        Some(Marking { moment, has_entrance: self.has(MarksEntrance) })
    }

    /// Whether rebuilding goes round for ever.
    fn loops(self, model: &Model) -> Chance {
        let cause = self.first_of([
            (LoopsOnStart, Loop::StartFoundAgain),
            (LoopsOnFirstStep, Loop::FirstStepFoundAgain),
            (LoopsThroughEntrance, Loop::RoutePasses(Beginning::Entrance)),
            (LoopsThroughStart, Loop::RoutePasses(Beginning::Start)),
        ]);
        let Some(cause) = cause else { return Chance::default() };
        let each: Vec<_> = model.mazes.iter().map(|maze| rebuilding_loops(cause, maze)).collect();
        let is_plain = self.marking().is_none() && model.prefix.is_empty();
        Chance {
            is_certain: is_plain && matches!(each[..], [only] if only.is_certain),
            is_possible: each.iter().any(|chance| chance.is_possible),
        }
    }

    fn allows(self, maze: &Maze, answer: &Answer) -> bool {
        if maze.entrance() == maze.goal() && self.has(StaysPut) {
            return *answer == Some(vec![maze.goal()]);
        } else if maze.entrance() == maze.goal() && self.has(GivesUpAtOnce) {
            return answer.is_none();
        }
        if self.has(GivesUpOnFirstStep)
            && maze.first_arrival().is_some_and(|first| first.point == maze.goal())
        {
            return answer.is_none();
        }
        let model = self.starts(maze);
        if self.loops(&model).is_certain {
            return false;
        }
        let cut =
            self.first_of([(CutAtEntrance, Beginning::Entrance), (CutAtStart, Beginning::Start)]);
        let Some(route) = answer else {
            let may_miss = |maze| {
                self.marking().is_some_and(|marking| {
                    marking_intersections(marking, maze).any(|own| own.is_none())
                })
            };
            return model.shortest().is_none() || model.mazes.iter().all(may_miss);
        };
        let onward = route.strip_prefix(&model.prefix[..]).map(<[_]>::to_vec);
        let mut mazes = model.mazes.iter().filter(|_| onward.is_some());
        if self.has(TakesAnyRoute) {
            mazes.any(|maze| maze.replay(&route[model.prefix.len()..]).is_ok())
        } else if let Some(marking) = self.marking() {
            let is_printed = |own: Answer| {
                own == onward
                    || cut.is_some()
                        && route[0] == maze.entrance()
                        && own.is_some_and(|own| own.ends_with(route))
            };
            mazes.any(|maze| marking_intersections(marking, maze).any(is_printed))
        } else if let Some(beginning) = cut.filter(|_| model.prefix.is_empty()) {
            let length = |route: Answer| route.map(|route| route.len());
            let least = length(model.shortest());
            mazes
                .filter(|maze| length(maze.shortest_route()) == least)
                .any(|maze| is_cut_at(beginning, maze, answer))
        } else {
            model.allows(answer)
        }
    }
}
