//! The engine of the browser playground: a request in JSON goes in, and a reply comes out.
//!
//! Long work comes in parts, each a request of its own, so the page can stop between any two.

/// Types that cross to the page. A test writes them to `page/protocol.ts`.
macro_rules! shared {
    ($way:ident: $($item:item)*) => {$(
        #[derive(serde::$way)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

mod cards;
#[cfg(target_arch = "wasm32")]
mod exports;
mod file;
#[cfg(all(feature = "hunt", any(target_arch = "wasm32", test)))]
mod heap;
#[cfg(feature = "hunt")]
mod hunt;
mod maze;
mod protocol;
mod remark;
mod sources;
mod verdict;

use finalist_cards_kit::Cards;
use finalist_maze_kit::Mazes;
use finalist_words::Language;
use serde_json::json;

use crate::file::{File, Shown};
use crate::protocol::{Ask, Problem, Reply, Request};

finalist_words::catalogue!();

/// What the page shows, or why it cannot.
type Outcome<T> = Result<T, String>;

/// Keeps each problem's last input, so that looking at a case does not read it again.
#[derive(Default)]
pub struct Playground {
    mazes: File<Mazes>,
    games: File<Cards>,
    #[cfg(feature = "hunt")]
    hunt: hunt::Hunt,
}

impl Playground {
    /// Answers with `{"ok": …}` or `{"error": "…"}`.
    pub fn answer(&mut self, request: &[u8]) -> String {
        let request = serde_json::from_slice(request).map_err(|error| error.to_string());
        match request.and_then(|request| self.reply(request)) {
            Ok(reply) => {
                format!("{{\"ok\":{}}}", serde_json::to_string(&reply).expect("it is plain data"))
            }
            Err(error) => json!({ "error": error }).to_string(),
        }
    }

    fn reply(&mut self, Request { problem, language, ask }: Request) -> Outcome<Reply> {
        Language::of(&language).speak();
        match (ask, problem) {
            (Ask::MazeView(view), _) => view.show(&self.mazes).map(Reply::MazeView),
            (Ask::CardsView(view), _) => view.show(&self.games).map(Reply::CardsView),
            (Ask::Design(design), _) => Ok(Reply::Design(design.make())),
            #[cfg(feature = "hunt")]
            (Ask::Hunt(step), Problem::Maze) => {
                self.hunt.step::<Mazes, Cards>(step).map(Reply::Hunt)
            }
            #[cfg(feature = "hunt")]
            (Ask::Hunt(step), Problem::Cards) => {
                self.hunt.step::<Cards, Mazes>(step).map(Reply::Hunt)
            }
            #[cfg(feature = "hunt")]
            (Ask::Dialect(source), _) => Ok(Reply::Dialect(hunt::Dialect::of(source))),
            #[cfg(feature = "hunt")]
            (Ask::Obstacle(attempt), _) => Ok(Reply::Obstacle(attempt.obstacle())),
            (ask, Problem::Maze) => common(&mut self.mazes, ask),
            (ask, Problem::Cards) => common(&mut self.games, ask),
        }
    }
}

fn common<P: Shown>(file: &mut File<P>, ask: Ask) -> Outcome<Reply> {
    Ok(match ask {
        Ask::Catalogue(()) => Reply::Catalogue(sources::catalogue::<P>()),
        Ask::Generate(order) => Reply::Generate(file.generate(order)?),
        Ask::Load(input) => Reply::Load(file.load(&input.bytes()?)),
        Ask::Solve(from) => Reply::Solve(file.solve(from)),
        Ask::Check(output) => Reply::Check(file.check(output)?),
        #[cfg(feature = "hunt")]
        Ask::Suspects(output) => Reply::Suspects(hunt::suspects::<P>(&file.cases, &output)),
        Ask::Share(number) => Reply::Share(file.share(number)?),
        _ => unreachable!("the others are not common"),
    })
}
