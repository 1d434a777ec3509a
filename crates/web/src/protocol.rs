//! Every request, with its reply.

use crate::file::{Input, Loaded, Solved};
use crate::sources::{Catalogue, Design, Designed, Generated, Order};
use crate::verdict::Checked;
use crate::{cards, maze};

macro_rules! protocol {
    ($($(#[$doc:meta])* $name:ident($asked:ty) -> $reply:ty;)*) => {
        shared! { Deserialize: pub enum Ask { $($(#[$doc])* $name($asked)),* } }
        shared! { Serialize: pub enum Reply { $($(#[$doc])* $name($reply)),* } }
    };
}

protocol! {
    Catalogue(()) -> Catalogue;
    /// With nothing, the next part of what was last ordered.
    Generate(Option<Order>) -> Generated;
    Design(Design) -> Designed;
    Load(Input) -> Loaded;
    /// The next answers, after so many.
    Solve(usize) -> Solved;
    /// With nothing, the next cases of the last output.
    Check(Option<String>) -> Checked;
    /// The known mistakes that explain an output, unless the input is too large to tell.
    #[cfg(feature = "hunt")]
    Suspects(String) -> Option<Vec<crate::hunt::Mistake>>;
    /// The case with this number, as an input of its own.
    Share(usize) -> String;
    MazeView(maze::Wish) -> maze::View;
    CardsView(cards::Wish) -> cards::View;
    #[cfg(feature = "hunt")]
    Hunt(crate::hunt::Step) -> crate::hunt::Pause;
    /// What Clang needs to build this source in C or C++ as a judge would.
    #[cfg(feature = "hunt")]
    Dialect(String) -> crate::hunt::Dialect;
    #[cfg(feature = "hunt")]
    Obstacle(crate::hunt::Attempt) -> Option<crate::hunt::Obstacle>;
}

shared! { Deserialize:
    #[derive(Clone, Copy)]
    pub enum Problem {
        Maze,
        Cards,
    }

    pub struct Request {
        pub problem: Problem,
        pub language: String,
        pub ask: Ask,
    }
}

#[cfg(all(test, feature = "hunt"))]
mod tests {
    use std::collections::BTreeSet;

    use finalist_hunt::Language;
    use ts_rs::{Config, TS, TypeVisitor};

    struct Declarations(BTreeSet<String>);

    impl TypeVisitor for Declarations {
        fn visit<T: TS + 'static + ?Sized>(&mut self) {
            let config = Config::new().with_large_int("number");
            if T::output_path().is_some() && self.0.insert(format!("export {}\n", T::decl(&config)))
            {
                T::visit_dependencies(self);
            }
        }
    }

    #[test]
    fn the_page_has_todays_types() {
        let mut all = Declarations(BTreeSet::new());
        all.visit::<super::Request>();
        all.visit::<super::Reply>();
        let head =
            "// Made from src/protocol.rs by `INSTA_UPDATE=always cargo test`. Do not edit.\n";
        let [c, cpp] = [Language::C, Language::Cpp]
            .map(|language| Vec::from_iter(language.standards().iter().map(|one| one.option)));
        let standards = serde_json::json!({"c": c, "cpp": cpp});
        all.0.insert(format!("export const STANDARDS = {standards};\n"));
        all.0.insert(format!("export const MOST_MEMORY = {};\n", crate::hunt::MOST_MEMORY));
        let text = [head.into()].into_iter().chain(all.0).collect::<Vec<_>>().join("\n");
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/page/protocol.ts");
        if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
            std::fs::write(path, &text).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), text);
    }
}
