//! The command line. Each `help` and `about` is the id of a message, which [`help`](crate::help)
//! words only when it is to be shown.

mod any;
mod judging;

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;
use finalist_cards_kit::Cards;
use finalist_maze_kit::Mazes;
use finalist_problem::kind;
use finalist_words::say;

pub use self::any::*;
pub use self::judging::*;
use crate::terminal;

#[derive(Parser)]
#[command(about = "about-finalist", name = "finalist", version, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(about = "about-maze", subcommand, visible_alias = "816")]
    Maze(MazeCommand),
    #[command(about = "about-cards", subcommand, visible_alias = "1085")]
    Cards(CardsCommand),
    #[command(about = "about-any-stress")]
    Stress(AnyStress),
    #[command(about = "about-any-test")]
    Test(AnyTest),
    #[command(about = "about-any-grade")]
    Grade(AnyGrade),
    #[command(about = "about-completions")]
    Completions {
        #[arg(help = "help-completions-shell")]
        shell: Shell,
    },
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum MazeCommand {
    #[command(flatten)]
    Common(Common),
    #[command(about = "about-maze-explain")]
    Explain {
        #[command(flatten)]
        args: Explain,
        #[arg(help = "help-maze-explain-mark-crossings", long, requires = "search")]
        mark_crossings: bool,
    },
    #[command(about = "about-maze-draw")]
    Draw {
        #[command(flatten)]
        args: Draw,
        #[arg(help = "help-maze-draw-no-route", long, visible_alias = "puzzle")]
        no_route: bool,
        #[arg(help = "help-maze-draw-sheet", long, conflicts_with_all = ["case", "no_route"])]
        sheet: bool,
    },
    #[command(about = "about-maze-design")]
    Design(Design),
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum CardsCommand {
    #[command(flatten)]
    Common(Common),
    #[command(about = "about-cards-explain")]
    Explain {
        #[command(flatten)]
        args: Explain,
        #[arg(help = "help-cards-explain-after", long, value_name = "MOVES")]
        after: Option<String>,
        #[command(flatten)]
        tree: Tree,
    },
    #[command(about = "about-cards-draw")]
    Draw(Draw),
    #[command(about = "about-cards-play")]
    Play(Play),
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Common {
    #[command(about = "about-solve")]
    Solve(Solve),
    #[command(about = "about-validate")]
    Validate(Source),
    #[command(about = "about-gen")]
    Gen(Gen),
    #[command(about = "about-check")]
    Check(Check),
    #[command(about = "about-stress")]
    Stress(Stress),
    #[command(about = "about-test")]
    Test(Test),
    #[command(about = "about-grade")]
    Grade(Grade),
    #[command(about = "about-package")]
    Package(Package),
}

impl Command {
    /// The command that both problems have, if this is one.
    const fn common(&self) -> Option<&Common> {
        match self {
            Self::Maze(MazeCommand::Common(common)) | Self::Cards(CardsCommand::Common(common)) => {
                Some(common)
            }
            _ => None,
        }
    }

    pub fn writes_json(&self) -> bool {
        match (self, self.common()) {
            (
                Self::Maze(MazeCommand::Explain { args, .. })
                | Self::Cards(CardsCommand::Explain { args, .. }),
                _,
            ) => args.format == ReportFormat::Json,
            (_, Some(Common::Solve(args))) => matches!(args.format, AnswerFormat::Json),
            (
                _,
                Some(Common::Stress(Stress { examine, .. }) | Common::Test(Test { examine, .. })),
            )
            | (
                Self::Stress(AnyStress { stress: Stress { examine, .. }, .. })
                | Self::Test(AnyTest { examine, .. }),
                _,
            ) => examine.format == ReportFormat::Json,
            (_, Some(Common::Grade(args))) | (Self::Grade(AnyGrade { grade: args, .. }), _) => {
                matches!(args.format, TableFormat::Json)
            }
            _ => false,
        }
    }

    /// The kinds differ between the problems, so the shared arguments cannot list them.
    pub fn names_unknown_kind(&self) -> bool {
        match self {
            Self::Maze(MazeCommand::Common(Common::Gen(args))) => {
                kind::<Mazes>(&args.kind).is_none()
            }
            Self::Cards(CardsCommand::Common(Common::Gen(args))) => {
                kind::<Cards>(&args.kind).is_none()
            }
            _ => false,
        }
    }
}

#[derive(Args)]
pub struct Source {
    #[arg(help = "help-input", value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub source: Source,
    #[arg(help = "help-solve-format", long, value_enum, default_value_t = AnswerFormat::Judge)]
    pub format: AnswerFormat,
    #[arg(help = "help-solve-jobs", short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum AnswerFormat {
    Judge,
    Json,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
}

#[derive(Args)]
pub struct Seed {
    #[arg(help = "help-seed", long, value_name = "S")]
    pub seed: Option<u64>,
}

impl Seed {
    pub fn or_fresh(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            // Nine digits are few enough to type again.
            let fresh = RandomState::new().hash_one(()) % 10_u64.pow(9);
            terminal::note(say!("fresh-seed", fresh));
            fresh
        })
    }
}

#[derive(Args)]
pub struct Gen {
    #[command(flatten)]
    pub seed: Seed,
    #[arg(help = "help-gen-count", long, value_name = "N")]
    pub count: Option<NonZeroUsize>,
    // The kinds are added after clap has decided whether there is a long help, so it is told.
    #[arg(help = "help-gen-kind", long, default_value = "random", long_help = "help-gen-kind")]
    pub kind: String,
}

#[derive(Args)]
#[group(id = "explanation")]
pub struct Explain {
    #[command(flatten)]
    pub source: Source,
    #[arg(help = "help-explain-case", long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
    #[arg(help = "help-explain-format", long, value_enum, default_value_t = ReportFormat::Text)]
    pub format: ReportFormat,
    #[arg(help = "help-explain-search", long, conflicts_with = "format")]
    pub search: bool,
}

#[derive(Args)]
pub struct Tree {
    #[arg(help = "help-tree-depth", long, value_name = "N", requires = "search", value_parser = clap::value_parser!(u8).range(1..=4))]
    pub depth: Option<u8>,
    #[arg(help = "help-tree-no-pruning", long, requires = "search")]
    pub no_pruning: bool,
    #[arg(help = "help-tree-order", long, value_enum, requires = "search", default_value_t = MoveOrder::Listed)]
    pub order: MoveOrder,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum MoveOrder {
    Listed,
    Greedy,
    Best,
}

#[derive(Args)]
#[group(id = "picture")]
pub struct Draw {
    #[command(flatten)]
    pub source: Source,
    #[arg(help = "help-draw-case", long, value_name = "N", default_value = "1")]
    pub case: NonZeroUsize,
    #[arg(help = "help-draw-output", short, long, value_name = "FILE.svg", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    #[arg(help = "help-draw-force", long, requires = "output")]
    pub force: bool,
}

#[derive(Args)]
pub struct Design {
    #[arg(help = "help-design-side", long, value_name = "R", default_value_t = 4)]
    pub rows: u16,
    #[arg(help = "help-design-side", long, value_name = "C", default_value_t = 4)]
    pub cols: u16,
    #[arg(help = "help-design-difficulty", long, value_enum, default_value_t = Level::Medium)]
    pub difficulty: Level,
    #[arg(help = "help-design-count", long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=2000))]
    pub count: u16,
    #[command(flatten)]
    pub seed: Seed,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

#[derive(Args)]
pub struct Play {
    #[arg(help = "help-play-file", value_hint = ValueHint::FilePath, conflicts_with_all = ["seed", "ranks"])]
    pub file: Option<PathBuf>,
    #[arg(help = "help-play-case", long, value_name = "N", default_value = "1", requires = "file")]
    pub case: NonZeroUsize,
    #[command(flatten)]
    pub seed: Seed,
    #[arg(help = "help-play-ranks", long, value_name = "M", default_value_t = 13, value_parser = clap::value_parser!(u8).range(5..=13))]
    pub ranks: u8,
    #[arg(
        help = "help-play-side",
        long = "as",
        value_name = "PLAYER",
        value_enum,
        ignore_case = true
    )]
    pub side: Option<Side>,
    #[arg(help = "help-play-opponent", long, value_enum, default_value_t = Strength::Perfect)]
    pub opponent: Strength,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Strength {
    Easy,
    Greedy,
    Perfect,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Side {
    Axel,
    Birgit,
    Both,
}
