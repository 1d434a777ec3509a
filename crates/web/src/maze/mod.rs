//! The ways to look at a maze.

mod search;
mod walk;

use finalist_cards_kit::Cards;
use finalist_maze_core::Point;
use finalist_maze_kit::{Mazes, Overlay, draw};
use finalist_maze_parser::{JUDGE_SIDE, NamedMaze};
use finalist_problem::{Fault, FaultKind, Verdict, starts_as};
use finalist_words::say;

use crate::Outcome;
use crate::file::{File, Shown};
use crate::remark::Remark;

shared! { Deserialize:
    #[cfg_attr(test, ts(rename = "MazeWish"))]
    pub struct Wish {
        case: usize,
        mode: MazeMode,
    }

    #[serde(rename_all_fields = "camelCase")]
    pub enum MazeMode {
        Route,
        /// The route in the output that was last checked.
        Output,
        /// In place of that, while the output has no verdict.
        Unjudged,
        Search { step: usize, marks_crossings: bool },
        /// A letter for each step after the first.
        Walk { headings: String },
    }
}

shared! { Serialize:
    #[derive(Default)]
    #[cfg_attr(test, ts(rename = "MazeView"))]
    pub struct View {
        svg: String,
        status: String,
        search: Option<search::Queue>,
        walk: Option<walk::Walk>,
    }
}

impl Shown for Mazes {
    const SAMPLES: &'static [&'static str] = &[
        include_str!("../../../../testdata/maze/branches.in"),
        include_str!("../../../../testdata/maze/demo.in"),
    ];

    fn is_others(input: &[u8]) -> bool {
        starts_as::<Cards>(input)
    }

    const ILLUSTRATED: &'static str =
        "Loop\n2 1 E 3 2\n2 2 EF SFR *\n2 3 EL *\n1 3 NL *\n1 2 WL *\n0\nEND\n";

    fn illustration(case: &NamedMaze) -> String {
        draw(case, &Overlay::solution(case)).unwrap_or_default()
    }

    #[cfg(feature = "hunt")]
    fn picture(case: &NamedMaze) -> Option<(String, String)> {
        Some((draw(case, &Overlay::solution(case)).ok()?, say!("right-route")))
    }

    fn beyond_the_judge(cases: &[NamedMaze], input: &[u8]) -> Option<Remark> {
        let points = |NamedMaze { maze, .. }: &NamedMaze| {
            let mut all = [maze.entrance(), maze.goal()]
                .into_iter()
                .chain(maze.intersections().map(|(point, _)| point));
            all.find(|point: &Point| point.row().max(point.col()) > JUDGE_SIDE)
        };
        let (name, point) = cases.iter().find_map(|case| Some((&case.name, points(case)?)))?;
        let lines = || (1..).zip(input.split(|&byte| byte == b'\n'));
        let named =
            lines().find(|(_, line)| line.trim_ascii() == *name).map_or(0, |(number, _)| number);
        let wanted = [point.row(), point.col()].map(|number| number.to_string().into_bytes());
        let holds_it = |line: &[u8]| {
            let numbers: Vec<_> =
                line.split(|byte| !byte.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
            numbers.chunks(2).any(|pair| pair == wanted)
        };
        let line = lines().find(|&(number, line)| number > named && holds_it(line));
        Some(Remark {
            is_error: false,
            line: line.map_or(named.max(1), |(number, _)| number),
            message: say!("beyond-the-judge", point),
            quote: None,
            advice: vec![say!("beyond-the-judge-advice", side = JUDGE_SIDE)],
        })
    }
}

impl Wish {
    pub fn show(&self, file: &File<Mazes>) -> Outcome<View> {
        let case = file.case(self.case)?;
        let picture = |overlay: &Overlay| draw(case, overlay).map_err(|error| error.to_string());
        // Only a maze whose signs can be drawn can be searched or walked.
        let puzzle = || picture(&Overlay::default());
        let (overlay, view) = match (&self.mode, file.survey.judged.get(self.case - 1)) {
            (MazeMode::Output, Some(judged)) => {
                let (mut fault, status) = match &judged.verdict {
                    Verdict::Accepted => {
                        (Fault::new(1, FaultKind::WrongResult, ""), say!("output-right"))
                    }
                    Verdict::WrongAnswer(fault) => {
                        (fault.clone(), say!("output-wrong", fault = &fault.message))
                    }
                    Verdict::PresentationError(fault) => {
                        (fault.clone(), say!("output-badly-laid-out", fault = &fault.message))
                    }
                };
                fault.case = 1;
                let own = &file.survey.output[judged.bytes.clone()];
                (
                    Overlay::of_output(std::slice::from_ref(case), own, 1, &fault),
                    View { status, ..View::default() },
                )
            }
            (MazeMode::Output | MazeMode::Unjudged, _) => {
                (Overlay::default(), View { status: say!("output-unjudged"), ..View::default() })
            }
            (&MazeMode::Search { step, marks_crossings }, _) => {
                puzzle().and_then(|_| search::show(&case.maze, step, marks_crossings))?
            }
            (MazeMode::Walk { headings }, _) => {
                puzzle().map(|_| walk::show(&case.maze, headings))?
            }
            (MazeMode::Route, _) => {
                let overlay = Overlay::solution(case);
                let status = overlay.caption.clone().unwrap_or_default();
                (overlay, View { status, ..View::default() })
            }
        };
        Ok(View { svg: picture(&overlay)?, ..view })
    }
}
