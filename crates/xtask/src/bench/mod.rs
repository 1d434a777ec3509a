//! `cargo xtask bench`: prints a Markdown table.

mod hunts;
mod measure;

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use finalist_maze_core::Arrival;
use finalist_maze_parser::Mode;
use tempfile::TempDir;
use xtask::workload;

use self::measure::{Cost, Program, Series, in_turn};

#[derive(Args)]
pub struct Options {
    /// A program to compare with, as cards=COMMAND, maze=COMMAND or big-maze=COMMAND.
    /// It reads standard input. A workload with no peer gets our plain reference solver.
    /// hunt=COMMAND is another finalist, and with none a hunt is compared with a first one
    #[arg(long, value_parser = peer)]
    peer: Vec<(Group, Program)>,
    /// Run only these groups
    #[arg(long, value_delimiter = ',')]
    only: Vec<Group>,
    /// Runs of each program on each workload
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// Make the workloads a hundred times smaller, only to see that everything runs
    #[arg(long)]
    smoke: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Group {
    Hunt,
    Cards,
    Maze,
    BigMaze,
}

fn peer(text: &str) -> Result<(Group, Program), String> {
    let (group, command) = text.split_once('=').ok_or("expected NAME=COMMAND")?;
    let program =
        shlex::split(command).filter(|words| !words.is_empty()).ok_or("expected a command")?;
    Ok((Group::from_str(group, true)?, program))
}

pub fn run(options: &Options) -> Result<()> {
    let binary = crate::cargo_build(&["--release", "--bin", "finalist"])?.join("release/finalist");
    let bench = Bench { options, binary, scratch: TempDir::new()? };
    println!("| Work | finalist | Memory | Compared with | Its time | Ratio: median (range) |");
    println!("|---|--:|--:|---|--:|--:|");
    for group in Group::value_variants()
        .iter()
        .filter(|group| options.only.is_empty() || options.only.contains(group))
    {
        match group {
            Group::Hunt => bench.hunts()?,
            Group::Cards => bench.cards()?,
            Group::Maze => bench.mazes()?,
            Group::BigMaze => bench.big_maze()?,
        }
    }
    Ok(())
}

type Retype = fn(&str) -> String;

struct Bench<'a> {
    options: &'a Options,
    binary: PathBuf,
    scratch: TempDir,
}

/// Which time counts, and how many times as many runs a short one needs.
#[derive(Clone, Copy)]
enum Clock {
    Cpu(usize),
    Wall(usize),
}

impl Bench<'_> {
    fn cards(&self) -> Result<()> {
        let ([one, two], (peer, name)) = (self.ours("cards"), self.peer(Group::Cards)?);
        let [few, some, many] = [400, 2000, 20_000]
            .map(|count| self.input(|out| workload::decks(self.sized(count), out)));
        let (few, some, many) = (few?, some?, many?);
        let (slowest, small) =
            (sample("cards/slowest.in"), self.input(|out| workload::decks(1, out))?);
        self.row("400 full decks", Clock::Cpu(1), (&one, &few), name, (&peer, &few))?;
        self.row(
            "20,000 full decks, two threads (wall)",
            Clock::Wall(3),
            (&two, &many),
            "one thread",
            (&one, &many),
        )?;
        self.row("2,000 full decks", Clock::Cpu(3), (&one, &some), "20,000", (&one, &many))?;
        self.row(
            "The slowest deck found (wall)",
            Clock::Wall(3),
            (&one, &slowest),
            name,
            (&peer, &slowest),
        )?;
        self.row("One full deck (wall)", Clock::Wall(20), (&two, &small), name, (&peer, &small))
    }

    fn mazes(&self) -> Result<()> {
        let ([one, two], (peer, name)) = (self.ours("maze"), self.peer(Group::Maze)?);
        let [some, many] = [10_000, 100_000]
            .map(|count| self.input(|out| workload::mazes(self.sized(count), out)));
        let [near, far, apart] = [[1, 9], [4088, 4096], [1, 4096]]
            .map(|places| self.input(|out| workload::tiny_mazes(self.sized(40_000), places, out)));
        let (some, many, near, far, apart) = (some?, many?, near?, far?, apart?);
        let small = self.input(|out| workload::mazes(1, out))?;
        self.row("100,000 mazes of 9 by 9", Clock::Cpu(1), (&one, &many), name, (&peer, &many))?;
        self.row(
            "100,000 mazes, two threads (wall)",
            Clock::Wall(3),
            (&two, &many),
            "one thread",
            (&one, &many),
        )?;
        self.retyped_mazes(&many, (&peer, name))?;
        self.row("10,000 mazes", Clock::Cpu(3), (&one, &some), "100,000", (&one, &many))?;
        self.row(
            "40,000 two-sign mazes near (1,1)",
            Clock::Cpu(3),
            (&one, &near),
            "near (4096,4096)",
            (&one, &far),
        )?;
        self.row(
            "40,000 two-sign mazes near (1,1)",
            Clock::Cpu(3),
            (&one, &near),
            "a sign in each corner",
            (&one, &apart),
        )?;
        self.row("One maze (wall)", Clock::Wall(20), (&two, &small), name, (&peer, &small))
    }

    /// The `clean` file as people retype it, and through `validate`, against the peer on itself.
    fn retyped_mazes(&self, clean: &PathBuf, (peer, name): (&Program, &str)) -> Result<()> {
        let [one, _] = self.ours("maze");
        let forms: [(&str, Retype); 5] = [
            ("a space at each line's end", |line| format!("{line} ")),
            ("tabs", |line| line.replace(' ', "\t")),
            ("indents", |line| format!("    {line}")),
            ("lower case", |line| line.to_lowercase().replace('m', "M")),
            ("two spaces between words", |line| line.replace(' ', "  ")),
        ];
        for (form, retype) in forms {
            let mut lines = BufReader::new(File::open(clean)?).lines();
            let input =
                self.input(|out| lines.try_for_each(|line| writeln!(out, "{}", retype(&line?))))?;
            self.row(
                &format!("… with {form}"),
                Clock::Cpu(1),
                (&one, &input),
                name,
                (peer, clean),
            )?;
            std::fs::remove_file(input)?;
        }
        let validate = vec![one[0].clone(), "maze".into(), "validate".into()];
        self.row("… through `validate`", Clock::Cpu(1), (&validate, clean), name, (peer, clean))
    }

    fn big_maze(&self) -> Result<()> {
        let ([one, _], (peer, name)) = (self.ours("maze"), self.peer(Group::BigMaze)?);
        let big =
            self.input(|out| workload::big_maze(if self.options.smoke { 200 } else { 2000 }, out))?;
        self.row("One maze of 2000 by 2000", Clock::Cpu(1), (&one, &big), name, (&peer, &big))?;

        let maze = finalist_maze_parser::read(File::open(big)?, Mode::Forgiving)
            .next()
            .context("no maze")??
            .maze;
        let first = maze.first_arrival().context("no first step")?;
        let moves = |&arrival: &Arrival| maze.moves(arrival).map(|(_, next)| next);
        let (mut ours, mut theirs) = (Series::default(), Series::default());
        for _ in 0..self.options.runs {
            let route = timed(&mut ours, || maze.shortest_route()).context("no route")?;
            let path = timed(&mut theirs, || {
                pathfinding::prelude::bfs(&first, moves, |at| at.point == maze.goal())
            });
            ensure!(
                path.is_some_and(|path| path.iter().map(|at| &at.point).eq(&route[1..])),
                "the routes differ"
            );
        }
        println!(
            "| Its search alone (wall) | {} | | `pathfinding`'s `bfs` | {} | {} |",
            ours.milliseconds(),
            theirs.milliseconds(),
            theirs.times(&ours)
        );
        Ok(())
    }

    fn row(
        &self,
        work: &str,
        clock: Clock,
        ours: (&Program, &PathBuf),
        name: &str,
        theirs: (&Program, &PathBuf),
    ) -> Result<()> {
        let (repeat, time): (_, fn(&Cost) -> &Series) = match clock {
            Clock::Cpu(repeat) => (repeat, |cost| &cost.cpu),
            Clock::Wall(repeat) => (repeat, |cost| &cost.wall),
        };
        let runs = repeat * usize::from(self.options.runs);
        let [ours, theirs] =
            in_turn([(ours.0, ours.1), (theirs.0, theirs.1)], runs, self.scratch.path())?;
        let (our_time, their_time) = (time(&ours), time(&theirs));
        println!(
            "| {work} | {} | {} | {name} | {} | {} |",
            our_time.milliseconds(),
            ours.megabytes(),
            their_time.milliseconds(),
            their_time.times(our_time)
        );
        Ok(())
    }

    /// With one thread and with two.
    fn ours(&self, problem: &str) -> [Program; 2] {
        ["1", "2"].map(|jobs| {
            [&self.binary.to_string_lossy(), problem, "solve", "--jobs", jobs]
                .map(String::from)
                .into()
        })
    }

    fn peer(&self, group: Group) -> Result<(Program, &'static str)> {
        if let Some((_, program)) = self.options.peer.iter().rfind(|peer| peer.0 == group) {
            return Ok((program.clone(), "peer"));
        }
        let problem = if group == Group::Cards { "cards" } else { "maze" };
        Ok((
            [&std::env::current_exe()?.to_string_lossy(), "reference", problem]
                .map(String::from)
                .into(),
            "reference",
        ))
    }

    fn sized(&self, count: usize) -> usize {
        if self.options.smoke { count / 100 } else { count }
    }

    fn input(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<PathBuf> {
        let (file, path) = tempfile::NamedTempFile::new_in(&self.scratch)?.keep()?;
        let mut out = BufWriter::new(file);
        write(&mut out)?;
        out.into_inner()?.sync_all()?;
        Ok(path)
    }
}

fn sample(path: impl AsRef<Path>) -> PathBuf {
    crate::workspace().join("testdata").join(path)
}

fn timed<T>(seconds: &mut Series, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    seconds.0.push(start.elapsed().as_secs_f64());
    result
}
