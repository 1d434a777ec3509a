//! The engine without a browser. `browser-tests/` drives the page itself.

use finalist_web::Playground;
use serde_json::{Value, json};

struct Page(Playground, &'static str);

impl Page {
    fn with_sample(problem: &'static str) -> Self {
        let mut page = Self(Playground::default(), problem);
        let sample = page.ask("catalogue", json!(null))["sample"].take();
        assert_eq!(page.ask("load", json!({ "text": sample }))["remarks"], json!([]));
        page
    }

    fn ask(&mut self, kind: &str, asked: Value) -> Value {
        let request = json!({ "problem": self.1, "language": "en", "ask": { kind: asked } });
        let mut reply: Value =
            serde_json::from_str(&self.0.answer(request.to_string().as_bytes())).unwrap();
        if reply["error"].is_null() { reply["ok"][kind].take() } else { reply }
    }

    /// Each wrong case's number and line, and whether only its layout is wrong.
    fn wrong(&mut self, output: String) -> Value {
        let checked = self.ask("check", json!(output));
        let brief = |wrong: &Value| json!([wrong["case"], wrong["line"], wrong["isLayout"]]);
        checked["wrong"].as_array().unwrap().iter().map(brief).collect()
    }
}

#[test]
fn a_walk_keeps_only_the_steps_that_the_signs_allow() {
    let wish = json!({ "case": 2, "mode": { "walk": { "headings": "--NSW-WSESEN" } } });
    let reply = Page::with_sample("maze").ask("mazeView", wish);
    assert_eq!(reply["walk"], json!({ "headings": "NWSESE", "allowed": "" }));
    assert_eq!(reply["status"], "You reached the goal in 7 moves. Nobody can do better.");
}

#[test]
fn the_first_maze_branches_and_is_lost_by_marking_crossings() {
    let mut page = Page::with_sample("maze");
    let mut at = |step, crossings| {
        page.ask("mazeView", json!({ "case": 1, "mode": { "search": { "step": step, "marksCrossings": crossings } } }))
    };
    let search = at(3, false)["search"].take();
    assert_eq!((search["states"].as_array().unwrap().len(), &search["taken"]), (3, &json!(1)));
    assert!(at(999, true)["status"].as_str().unwrap().contains("has lost it"));
}

#[test]
fn the_opponent_answers_and_a_step_back_takes_both_moves() {
    let wish = json!({ "case": 1, "mode": { "play": { "person": "Axel", "opponent": "perfect", "moves": "H P9", "given": 0 } } });
    let reply = Page::with_sample("cards").ask("cardsView", wish);
    assert_eq!([&reply["moves"], &reply["undone"]], ["H F1d", ""]);
}

#[test]
fn every_wrong_case_is_found_at_its_line() {
    let mut page = Page::with_sample("maze");
    let right = page.ask("solve", json!(0))["text"].as_str().unwrap().to_owned();
    assert_eq!(page.wrong(right.clone()), json!([]));
    assert_eq!(
        page.wrong(right.replace("(3,1)", "debug\n").replace("No S", "No s")),
        json!([[1, 2, false], [3, 7, false]])
    );
    assert_eq!(
        page.wrong(right.replace("(3,3)\n", "(3,3) \n")),
        json!([[1, 2, true], [2, 4, true]])
    );
    assert_eq!(page.wrong(right.replacen("Branches", "Oops", 1)), json!([[1, 1, false]]));
    assert_eq!(page.wrong(right.clone() + "\n"), json!([[3, 7, true]]));
    assert_eq!(
        page.wrong(right.split_once("Round").unwrap().0.into()),
        json!([[2, 3, false], [3, 3, false]])
    );

    let mut page = Page::with_sample("cards");
    let right = page.ask("solve", json!(0))["text"].as_str().unwrap().to_owned();
    assert_eq!(
        page.wrong(right.replace("Case ", "Case #")),
        json!([[1, 1, false], [2, 2, false], [3, 3, false]])
    );
    assert_eq!(page.wrong(right.replacen("wins", "loses", 1)), json!([[1, 1, false]]));
}

#[test]
fn answers_are_matched_to_their_cases() {
    let told = |page: &mut Page, output: &str| {
        let checked = page.ask("check", json!(output));
        let brief =
            |wrong: &Value| format!("{} {}", wrong["case"], wrong["message"].as_str().unwrap());
        Vec::from_iter(checked["wrong"].as_array().unwrap().iter().map(brief))
    };
    let mut page = Page::with_sample("cards");
    let [wins, loses, tie] = ["Axel wins 10", "Birgit loses 1", "Axel and Birgit tie"];
    assert_eq!(
        told(&mut page, &format!("Case 0: {wins}\nCase 1: {loses}\nCase 2: {tie}\n")),
        [
            "1 the line is numbered 0; cases count from 1",
            "2 the line is numbered 1, not 2",
            "3 the line is numbered 2, not 3"
        ]
    );
    let missing = |case| format!("{case} the answer to this case is missing; the next line is ");
    let last = format!("Case 3: {tie}");
    let [first, second] = [1, 2].map(|case| format!("{}`{last}`", missing(case)));
    assert_eq!(told(&mut page, &format!("Case 1: {wins}\n{last}\n")), [&*second]);
    let with_extra = told(&mut page, &format!("Case 1: {wins}\n{last}\nCase 4: {tie}\n"));
    assert!(with_extra[0] == second && with_extra[1].contains("`Case 4: "), "{with_extra:?}");
    assert_eq!(told(&mut page, &format!("{last}\n")), [first, second]);

    let mut mazes = Page::with_sample("maze");
    let right = mazes.ask("solve", json!(0))["text"].as_str().unwrap().to_owned();
    let nameless =
        Vec::from_iter(right.split_inclusive('\n').filter(|line| !line.starts_with("Round")));
    let nameless = told(&mut mazes, &nameless.concat());
    assert!(nameless.len() == 1 && nameless[0].starts_with("2 expected the name"), "{nameless:?}");

    assert_eq!(
        told(&mut Page::with_sample("maze"), "Walled\n  No Solution Possible\n"),
        [1, 2].map(|case| missing(case) + "`Walled`")
    );
}

#[test]
fn a_wrong_step_is_found_on_its_own_line_of_a_long_route() {
    let mut page = Page::with_sample("maze");
    let order = json!({ "kind": "points-20", "seed": 1, "count": 1 });
    let text = page.ask("generate", order)["text"].take();
    page.ask("load", json!({ "text": text }));
    let right = page.ask("solve", json!(0))["text"].as_str().unwrap().to_owned();
    let (start, _) = right.rsplit_once(" (").unwrap();
    assert_eq!(page.wrong(format!("{start} (99,99)\n")), json!([[1, 3, false]]));
}

#[test]
fn a_case_keeps_its_fingerprint_however_it_is_spaced() {
    let mut page = Page::with_sample("maze");
    let text = "A\n1 1 E 1 2\n0\nA\n1  1 E 1 2\n\n0\nEND\n";
    assert_eq!(
        page.ask("load", json!({ "text": text }))["cases"],
        json!(["c21a927e422f9989", "c21a927e422f9989"])
    );
}

#[test]
fn a_coordinate_above_nine_gets_a_note_at_its_line() {
    let text = "A\n1 1 E 1 2\n0\nB 1 10\n1 1 E 1 2\n1 2 EF *\n1 10 EF *\n0\nEND\n";
    let remarks = Page::with_sample("maze").ask("load", json!({ "text": text }))["remarks"].take();
    assert_eq!([&remarks[0]["line"], &remarks[0]["isError"]], [&json!(7), &json!(false)]);
}

#[test]
fn bad_requests_get_errors() {
    for (kind, asked) in [
        ("nonsense", json!(null)),
        ("share", json!(0)),
        ("generate", json!({ "kind": "full", "seed": 1, "count": 10_001 })),
    ] {
        assert!(Page::with_sample("maze").ask(kind, asked)["error"].is_string());
    }
}
