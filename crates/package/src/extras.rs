//! What a coach needs besides the judge's own files.

use finalist_typeset::paragraph;
use finalist_words::Language;

use crate::contents::Contents;
use crate::files::{Files, add};
use crate::limits;
use crate::statement::PICTURE;
use crate::subtask::Subtask;
use crate::version::Version;
use crate::words::say_in;

/// The mistake that only the ICPC's formats reject. Other judges let blanks end a line.
const FORGIVEN: &str = "trailing-space";

/// In each language, a handout and the list of what each test catches.
pub fn to_read(contents: &Contents, version: Version) -> Files {
    let mut files = Files::new();
    for statement in &contents.statements {
        let language = statement.language;
        let limits = limits::markdown(contents, version, language);
        let handout = statement.page(contents.materials.picture, &limits);
        add(&mut files, &format!("handout.{}.html", language.tag()), handout);
        add(&mut files, &say_in!(language, "catches-file"), catches(contents, version, language));
    }
    files
}

/// The statements in Markdown, and their picture.
pub fn to_paste(contents: &Contents, version: Version) -> Files {
    let mut files = Files::new();
    for statement in &contents.statements {
        let limits = limits::markdown(contents, version, statement.language);
        let text = statement.markdown(PICTURE, ["text"; 2]) + &limits;
        add(&mut files, &format!("statement.{}.md", statement.language.tag()), text);
    }
    add(&mut files, PICTURE, contents.materials.picture);
    files
}

fn catches(contents: &Contents, version: Version, language: Language) -> String {
    let mut text = say_in!(language, "catches-intro") + "\n";
    for subtask in Subtask::ALL {
        let (title, points) = (subtask.title_in(language), subtask.points());
        text += &format!("\n== {}\n", say_in!(language, "subtask-points", title, points));
        for (_, test) in contents.tests_of(subtask) {
            let (name, about) = (&test.file.name, test.file.about_in(language));
            text += &format!("\n{}\n", say_in!(language, "catches-test", name, about));
            let mut ids = test.file.catches.clone();
            ids.retain(|&id| version.is_icpc() || id != FORGIVEN);
            if !ids.is_empty() {
                text += &paragraph(4, &ids.join(", "));
            }
        }
    }
    text
}
