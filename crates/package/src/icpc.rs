//! The ICPC's format, for DOMjudge and Kattis.

use finalist_problem::{Materials, Rng};
use finalist_words::Language::English;

use crate::contents::Contents;
use crate::files::{self, Files};
use crate::version::Version;
use crate::words::say_in;

const AUTHORS: &str = "The finalist developers";

/// Tells BAPCtools that the output validator is meant to judge the layout.
const STRICT_OUTPUT: &[u8] = b"output_validator_args: [case_sensitive, space_change_sensitive]\n";

/// BAPCtools fails on any warning, and warns of any indented answer.
const INDENTS_ARE_MEANT: &[u8] = b"# The output format indents each route by two spaces.
ignore_warning:
  - Answer contains consecutive whitespace characters but was accepted!
  - Output contains consecutive whitespace characters but was accepted!
";

/// DOMjudge before 8.3 starts a lone Python validator with no path and no arguments.
const SCRIPTS: [(&str, &str); 2] = [
    ("build", "#!/bin/sh\n"),
    ("run", "#!/bin/sh\nexec python3 \"$(dirname \"$0\")/validate.py\" \"$@\"\n"),
];

pub fn write(contents: &Contents, version: Version) -> Files {
    let (materials, [english, _]) = (&contents.materials, &contents.statements);
    let is_legacy = version == Version::Legacy;
    let mut files = Files::new();
    let mut add = |path: &str, content: &[u8]| files::add(&mut files, path, content);

    add(
        "problem.yaml",
        metadata(materials, is_legacy, &uuid(contents.id, contents.seed)).as_bytes(),
    );
    if is_legacy {
        // The format has no key for a time limit, and DOMjudge looks for one here.
        add(".timelimit", format!("{}\n", materials.time_limit).as_bytes());
        add("domjudge-problem.ini", format!("timelimit='{}'\n", materials.time_limit).as_bytes());
        // It takes no statement in LaTeX.
        add("problem.html", english.page(materials.picture, "").as_bytes());
    }
    let statement = if is_legacy { "problem_statement" } else { "statement" };
    add(&format!("{statement}/problem.en.tex"), english.latex().as_bytes());
    add(&format!("{statement}/picture.png"), materials.picture);

    add("input_validators/validate.py", materials.input_validator.as_bytes());
    if let Some(validator) = materials.output_validator {
        let folder = if is_legacy { "output_validators/validator" } else { "output_validator" };
        add(&format!("{folder}/validate.py"), validator.as_bytes());
        if is_legacy {
            SCRIPTS
                .iter()
                .for_each(|(name, script)| add(&format!("{folder}/{name}"), script.as_bytes()));
        } else {
            add("data/test_group.yaml", STRICT_OUTPUT);
            add(".bapctools.yaml", INDENTS_ARE_MEANT);
        }
    }
    if let Some(validator) = materials.answer_validator.filter(|_| !is_legacy) {
        add("answer_validators/validate.py", validator.as_bytes());
    }

    add("submissions/accepted/model.cpp", materials.accepted_cpp.as_bytes());
    add("submissions/accepted/model.py", materials.accepted_python.as_bytes());
    for flawed in materials.flawed {
        let source =
            flawed.edits.iter().fold(materials.accepted_cpp.to_owned(), |source, (old, new)| {
                source.replacen(old, new, 1)
            });
        add(
            &format!("submissions/{}", flawed.path),
            format!("// FLAWED: this copy of the model answer {}.\n\n{source}", flawed.about)
                .as_bytes(),
        );
    }

    let mut add_test = |stem: &str, [input, answer]: [&[u8]; 2], about: &str| {
        add(&format!("data/{stem}.in"), input);
        add(&format!("data/{stem}.ans"), answer);
        match is_legacy {
            true => add(&format!("data/{stem}.desc"), format!("{about}\n").as_bytes()),
            false => add(
                &format!("data/{stem}.yaml"),
                format!("description: {}\n", quoted(about)).as_bytes(),
            ),
        }
    };
    add_test(
        "sample/1",
        english.sample.each_ref().map(String::as_bytes),
        &say_in!(English, "about-sample"),
    );
    for test in &contents.tests {
        add_test(
            &format!("secret/{}", test.file.name),
            [&test.input, &test.answer],
            &test.file.about,
        );
    }
    files
}

/// A YAML string of `text`, which has no control character.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

fn metadata(materials: &Materials, is_legacy: bool, uuid: &str) -> String {
    let Materials { title, source, time_limit, .. } = materials;
    let common = format!(
        "name: {title:?}\nuuid: {uuid}\nsource: {source}\nlicense: permission\nrights_owner: {AUTHORS}\n"
    );
    let validation = if materials.output_validator.is_some() { "custom" } else { "default" };
    match is_legacy {
        true => format!(
            "{common}author: {AUTHORS}\nvalidation: {validation}\nlimits:\n  time_multiplier: 3\n  time_safety_margin: 1.5\n"
        ),
        false => format!(
            "problem_format_version: 2025-09\ntype: pass-fail\n{common}credits: {AUTHORS}\nlimits:\n  time_limit: {time_limit}\n"
        ),
    }
}

/// A version 4 UUID that depends on the problem and the seed.
fn uuid(problem: &str, seed: u64) -> String {
    let mut rng = Rng::new(seed, problem.bytes().map(u64::from).sum());
    let digit = |pattern: char| match pattern {
        'x' => char::from(rng.pick(b"0123456789abcdef")),
        'y' => char::from(rng.pick(b"89ab")),
        fixed => fixed,
    };
    "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".chars().map(digit).collect()
}
