use finalist_cards_kit::Cards;
use finalist_maze_kit::Mazes;
use finalist_problem::streamed::{Check, Ruling};
use finalist_problem::{Problem, Rng, Verdict, answer_text, check};

use crate::support::*;

const MAZES: &str = "Fork\n3 2 N 1 1\n2 2 NFLR *\n2 1 WR *\n1 2 NL WF *\n2 3 EL *\n1 3 NL *\n0\nWalled\n1 1 E 2 2\n0\nEND\n";
const ROUTES: &str = "Fork\n  (3,2) (2,2) (1,2) (1,1)\nWalled\n  No Solution Possible\n";

/// A line for each output: its title, the exit code and the message.
fn verdicts(arguments: &str, input: &str, answer: &str, outputs: &[(&str, i32, String)]) -> String {
    let verdict = |(title, code, output): &(&str, i32, String)| {
        let run =
            Folder::new().with("in", input).with("out", output).with("ans", answer).run(arguments);
        assert_eq!((run.code, run.stdout.as_str()), (*code, ""), "{title}\n{run}");
        format!("{title} => {}", run.stderr)
    };
    outputs.iter().map(verdict).collect()
}

#[test]
fn maze_verdicts() {
    let with = |old, new| ROUTES.replace(old, new);
    let outputs = [
        ("right", 0, ROUTES.into()),
        ("CRLF", 0, with("\n", "\r\n")),
        ("another shortest route", 0, with("(1,2)", "(2,1)")),
        ("longer", 1, with("(1,2)", "(2,3) (1,3) (1,2)")),
        ("illegal", 1, with("(1,2)", "(1,2) (1,3)")),
        ("missed", 1, with("(3,2) (2,2) (1,2) (1,1)", "No Solution Possible")),
        ("invented", 1, with("No Solution Possible", "(1,1) (1,2) (2,2)")),
        ("off the grid", 1, with("(1,2)", "(0,2)")),
        ("misspelled", 1, with("Solution", "solution")),
        ("wrong name", 1, with("Walled", "Walled2")),
        ("first case missing", 1, ROUTES[31..].into()),
        ("cut short", 1, ROUTES[..31].into()),
        ("empty", 1, String::new()),
        ("too much", 1, format!("{ROUTES}END\x1b[2J\n")),
        ("trailing space", 2, with("(1,1)", "(1,1) ")),
        ("tab for an indent", 2, with("  No", "\tNo")),
        ("spaces in a point", 2, with("(2,2)", "(2, 2)")),
        ("blank line", 2, with("Walled", "\nWalled")),
        ("blank last line", 2, format!("{ROUTES}\n")),
        ("no last line end", 2, ROUTES.trim_end().into()),
        ("byte order mark", 2, format!("\u{feff}{ROUTES}")),
    ];
    let without_answer = verdicts("maze check in out", MAZES, "", &outputs);
    assert_eq!(without_answer, verdicts("maze check in out ans", MAZES, ROUTES, &outputs));
    assert_snapshot!(without_answer);
}

#[test]
fn exact_wants_the_route_of_the_answer_file_or_else_ours() {
    let other = ROUTES.replace("(1,2)", "(2,1)");
    let outputs = |ours, theirs| [("ours", ours, ROUTES.into()), ("other", theirs, other.clone())];
    verdicts("maze check in out ans --exact", MAZES, &other, &outputs(1, 0));
    assert_snapshot!(verdicts("maze check in out --exact", MAZES, "", &outputs(0, 1)));
}

#[test]
fn cards_verdicts() {
    let right = sample("cards/demo.ans");
    let with = |old, new| right.replace(old, new);
    assert_snapshot!(verdicts(
        "cards check in out ans",
        &sample("cards/demo.in"),
        &right,
        &[
            ("right", 0, right.clone()),
            ("margin", 1, with("wins 10", "wins 13")),
            ("winner", 1, with("loses 1", "wins 1")),
            ("player", 1, with("Birgit loses", "Axel wins")),
            ("negative", 1, with("loses 1", "loses -1")),
            ("zero", 1, with("Axel and Birgit tie", "Birgit wins 0")),
            ("number", 1, with("Case 1", "Case 0")),
            (
                "numbers from 2",
                1,
                with("Case 3", "Case 4").replace("e 2", "e 3").replace("e 1", "e 2")
            ),
            ("number repeated", 1, with("Case 2", "Case 1")),
            ("first line missing", 1, with("Case 1: Axel wins 10\n", "")),
            ("second line missing", 1, with("Case 2: Birgit loses 1\n", "")),
            ("hash", 1, with("Case 2", "Case #2")),
            ("huge", 1, with("10", "99999999999999999999")),
            ("spacing", 2, with(": ", ":")),
        ]
    ));
}

#[test]
fn the_jurys_faults_exit_with_3() {
    let folder = Folder::new().with("in", MAZES).with("out", ROUTES).with("bad", "A\n1 1\n");
    for arguments in ["bad out", "absent out", "in out bad", "in out absent", "in", "in out --what"]
    {
        let run = folder.run(&format!("maze check {arguments}"));
        assert!(run.code == 3 && run.stderr.starts_with("FAIL "), "{arguments}\n{run}");
    }
    assert_eq!(folder.run("maze check in absent").code, 2);
}

fn streamed<P: Problem>(cases: &[P::Case], output: &[u8]) -> Verdict {
    let mut check = Check::<P>::new(Ok(Box::new(output)), None, true);
    cases.iter().for_each(|case| check.push(case.clone()));
    let Ruling::Judged(verdict, _) = check.finish() else { panic!("there are cases") };
    verdict
}

#[test]
fn a_long_output_is_judged_alike_in_pieces() {
    let cases: Vec<_> = Mazes::KINDS[0].cases(1).take(9000).collect();
    let right = answer_text::<Mazes>(&cases);
    let text = String::from_utf8(right.clone()).unwrap();
    let (head, tail) = text.split_at(1 + text[..text.len() / 2].rfind('\n').unwrap());
    let blanks = "\n".repeat(200_000);
    for output in [
        text.replace('\n', "\r\n"),
        format!("{head}{blanks}{tail}"),
        format!("{text}{blanks}x"),
        format!("{head}{}", tail.replace(") (", ")(")),
        format!("{head}{}", tail.replace("(1,", "(2,")),
    ] {
        let output = output.as_bytes();
        assert_eq!(streamed::<Mazes>(&cases, output), check::<Mazes>(&cases, output, Some(&right)));
    }
}

fn damage_gets_a_verdict<P: Problem>() {
    let cases = P::KINDS[0].cases(1).take(4).collect::<Vec<_>>();
    let (right, mut rng) = (answer_text::<P>(&cases), Rng::new(1, 0));
    for _ in 0..5000 {
        let (mut output, at) = (right.clone(), rng.below(right.len()));
        let (any, usual) = (rng.below(256) as u8, rng.pick(b" \n\t0(),-"));
        output.splice(at..at + rng.below(2), [rng.pick(&[any, usual])]);
        let verdict = check::<P>(&cases, &output, Some(&right));
        assert_eq!(streamed::<P>(&cases, &output), verdict);
        assert_eq!(
            verdict == Verdict::Accepted,
            finalist_problem::unify_line_ends(&output) == right
        );
        if let Verdict::WrongAnswer(fault) | Verdict::PresentationError(fault) = verdict {
            assert!(!fault.to_string().contains(char::is_control), "{fault:?}");
        }
    }
}

#[test]
fn any_bytes_get_a_verdict() {
    damage_gets_a_verdict::<Mazes>();
    damage_gets_a_verdict::<Cards>();
}

#[test]
fn an_input_with_no_case_accepts_nothing() {
    for (problem, input) in
        [("maze", "END\n"), ("cards", "End\n"), ("maze", "END\nA\n1 1 E 1 2\n0\n")]
    {
        let run =
            Folder::new().with("in", input).with("out", "").run(&format!("{problem} check in out"));
        assert!(run.code == 3 && run.stderr.starts_with("FAIL the input has no case\n"), "{run}");
    }
}

#[test]
fn powershells_output_is_told_whether_it_is_right() {
    for (text, code) in [(ROUTES.to_owned(), 2), (ROUTES.replace("(1,2)", "(1,3)"), 1)] {
        let saved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let output: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let run = Folder::new().with("in", MAZES).with("out", output).run("maze check in out");
        assert_eq!((run.code, run.stderr.contains("the answers are right")), (code, code == 2));
    }
}

#[test]
fn it_is_called_and_answers_as_testlib() {
    let folder = Folder::new().with("in", format!("Title\n{MAZES}")).with("out", ROUTES);
    let run = folder.run("maze check --testset tests --group 1 in out out report -appes");
    assert!(run.code == 0 && run.stderr.starts_with("ok 2 cases\nwarning"), "{run}");
    let report = std::fs::read_to_string(folder.0.path().join("report")).unwrap();
    assert!(report.ends_with("<result outcome = \"accepted\">2 cases</result>\n"), "{report}");
}
