use std::fs::File;

use crate::support::*;

fn play(options: &str, typed: impl AsRef<[u8]>) -> Run {
    let folder = Folder::new().with("typed", typed);
    Run::of(
        command(&format!("cards play {options}"))
            .stdin(File::open(folder.0.path().join("typed")).unwrap()),
    )
}

#[test]
fn a_game_with_a_hint_a_mistake_and_an_undo() {
    assert_snapshot!(play("cards/demo.in", "undo\n9\nhint\n3\nundo\n\nh\n1\n").to_string());
}

#[test]
fn two_people_take_turns() {
    let run = play("--seed 1 --ranks 5 --as both", "1\nundo\n1\n1\n");
    assert_eq!(
        ["Axel, your", "Birgit, your", "game is over"].map(|text| run.stdout.contains(text)),
        [true; 3],
        "{run}"
    );
}

#[test]
fn the_opponent_never_does_worse_than_the_value() {
    let run = play("cards/demo.in --case 2", "1\n".repeat(9));
    let end = run.stdout.split("The game is over: Axel wins by ").nth(1).unwrap();
    let costs = run
        .stdout
        .split("That cost Birgit ")
        .skip(1)
        .map(|text| text.split(':').next().unwrap().parse::<i32>().unwrap());
    assert_eq!(end.split('.').next().unwrap().parse(), Ok(1 + costs.sum::<i32>()));
}

#[test]
fn quitting_junk_and_the_end_of_input_leave_cleanly() {
    for typed in [&b"quit\n1\n"[..], b"", b"\xff\x1b[2J\n", &[b'1'; 100_000]] {
        let run = play("--seed 1", typed);
        assert!(
            run.code == 0 && run.stdout.ends_with("Goodbye.\n") && !run.stdout.contains('\x1b'),
            "{run}"
        );
    }
}
