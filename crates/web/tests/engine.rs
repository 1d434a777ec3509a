//! The engine without a browser. `browser-tests/` drives the page itself.

use finalist_web::Playground;
use serde_json::{Value, json};

fn ask(playground: &mut Playground, request: Value) -> Value {
    serde_json::from_str(&playground.answer(request.to_string().as_bytes())).unwrap()
}

fn loaded(problem: &str) -> Playground {
    let mut playground = Playground::default();
    let sample =
        ask(&mut playground, json!({ problem: { "catalogue": {} } }))["ok"]["sample"].take();
    assert_eq!(
        ask(&mut playground, json!({ problem: { "load": { "text": sample } } }))["ok"]["remarks"],
        json!([])
    );
    playground
}

#[test]
fn a_walk_keeps_only_the_steps_that_the_signs_allow() {
    let request =
        json!({ "maze_view": { "case": 1, "mode": { "walk": { "headings": "NSWSESEN" } } } });
    let reply = &ask(&mut loaded("maze"), request)["ok"];
    assert_eq!(reply["walk"], json!({ "headings": "NWSESE", "allowed": "" }));
    assert_eq!(reply["status"], "You reached the goal in 7 moves. Nobody can do better.");
}

#[test]
fn the_search_steps_through_the_layers() {
    let request =
        |found| json!({ "maze_view": { "case": 2, "mode": { "search": { "found": found } } } });
    let mut playground = loaded("maze");
    let [middle, end] =
        [2, 99].map(|found| ask(&mut playground, request(found))["ok"]["search"].take());
    assert_eq!(middle, json!({ "found": 2, "total": 4, "previousLayer": 1, "nextLayer": 3 }));
    assert_eq!(end, json!({ "found": 4, "total": 4, "previousLayer": 3, "nextLayer": 4 }));
}

#[test]
fn the_opponent_answers_and_an_undo_takes_both_moves_back() {
    let request = |moves, undo| json!({ "cards_view": { "case": 1, "mode": { "play": { "person": "Axel", "moves": moves, "undo": undo } } } });
    let mut playground = loaded("cards");
    assert_eq!(ask(&mut playground, request("H", false))["ok"]["moves"], "H F1d");
    assert_eq!(ask(&mut playground, request("H F1d", true))["ok"]["moves"], "");
}

#[test]
fn bad_requests_get_errors() {
    let requests = [
        json!("nonsense"),
        json!({ "maze": { "share": { "case": 0 } } }),
        json!({ "cards": { "generate": { "kind": "full", "seed": 1, "count": 10_001 } } }),
        json!({ "maze_design": { "rows": 2, "cols": 2, "difficulty": "hard", "seed": 1 } }),
    ];
    for request in requests {
        assert!(ask(&mut loaded("maze"), request)["error"].is_string());
    }
}
