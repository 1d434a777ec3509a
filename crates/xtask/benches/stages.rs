//! Parsing, searching and writing, timed apart: `cargo bench`.

use std::hint::black_box;
use std::io::{self, Write};

use criterion::{Criterion, Throughput};
use finalist_cards_core::Position;
use finalist_cards_parser::Mode;
use xtask::workload;

const CASES: usize = 400;

fn text(workload: fn(usize, &mut dyn Write) -> io::Result<()>) -> Vec<u8> {
    let mut text = Vec::new();
    workload(CASES, &mut text).unwrap();
    text
}

fn mazes(criterion: &mut Criterion) {
    let text = text(workload::mazes);
    let parse = |mode| finalist_maze_parser::read(black_box(&text[..]), mode).map(Result::unwrap);
    let cases: Vec<_> = parse(Mode::Forgiving).collect();
    let routes: Vec<_> = cases.iter().map(|case| case.maze.shortest_route()).collect();
    let (mut solver, mut out) = (finalist_maze_core::Solver::new(), Vec::new());
    let mut group = criterion.benchmark_group("maze");
    group.throughput(Throughput::Elements(CASES as u64));
    group.bench_function("parse", |b| b.iter(|| parse(Mode::Forgiving).count()));
    group.bench_function("validate", |b| b.iter(|| parse(Mode::Strict).count()));
    group.bench_function("search", |b| {
        b.iter(|| cases.iter().filter_map(|case| solver.shortest_route(&case.maze)).count())
    });
    group.bench_function("write", |b| {
        b.iter(|| {
            out.clear();
            for (case, route) in cases.iter().zip(&routes) {
                finalist_maze_kit::write_judge(&case.name, route.as_deref(), black_box(&mut out));
            }
        });
    });
}

fn cards(criterion: &mut Criterion) {
    use finalist_cards_core::Solver;
    let text = text(workload::decks);
    let parse =
        || finalist_cards_parser::read(black_box(&text[..]), Mode::Forgiving).map(Result::unwrap);
    let games: Vec<_> = parse().collect();
    let solve = |solver: &mut Solver| -> Vec<i32> {
        games.iter().map(|game| solver.value(&Position::new(&game.deck)).of(game.player)).collect()
    };
    let (margins, mut out) = (solve(&mut Solver::new()), Vec::new());
    let mut group = criterion.benchmark_group("cards");
    group.throughput(Throughput::Elements(CASES as u64));
    group.bench_function("parse", |b| b.iter(|| parse().count()));
    group.bench_function("search", |b| b.iter(|| solve(&mut Solver::new())));
    group.bench_function("search without vectors", |b| b.iter(|| solve(&mut Solver::portable())));
    group.bench_function("write", |b| {
        b.iter(|| {
            out.clear();
            for (number, (game, &margin)) in (1..).zip(games.iter().zip(&margins)) {
                finalist_cards_kit::write_judge(number, game.player, margin, black_box(&mut out));
            }
        });
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    mazes(&mut criterion);
    cards(&mut criterion);
    criterion.final_summary();
}
