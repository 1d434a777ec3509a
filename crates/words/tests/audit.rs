//! Every catalogue in the workspace against its twin, and against the source that uses it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use walkdir::WalkDir;

type Names = BTreeSet<String>;

/// Each message's arguments.
fn messages(text: &str, faults: &mut Vec<String>) -> BTreeMap<String, Names> {
    let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(sound_part, errors)| {
        let line = |at: usize| text[..at].lines().count();
        faults.extend(errors.iter().map(|e| format!("line {}: {e}", line(e.pos.start))));
        sound_part
    });
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry {
            let names = message.value.iter().flat_map(arguments).collect();
            if messages.insert(message.id.name.to_owned(), names).is_some() {
                faults.push(format!("{} is there twice", message.id.name));
            }
        }
    }
    messages
}

fn arguments(pattern: &Pattern<&str>) -> Vec<String> {
    let variable = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        _ => None,
    };
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => {
            Vec::from_iter(variable(inline))
        }
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants
                .iter()
                .flat_map(|one| arguments(&one.value))
                .chain(variable(selector))
                .collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

/// The ids among which a call chooses, if they are written in it, and the arguments that it gives.
fn calls(tokens: TokenStream) -> Vec<(Vec<String>, Names)> {
    let tokens = Vec::from_iter(tokens);
    let is = |token: &TokenTree, text: &str| {
        !matches!(token, TokenTree::Group(_)) && token.to_string() == text
    };
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        found.extend(calls(group.stream()));
        if let [.., name, bang] = &tokens[..at]
            && ["say", "later", "message"].iter().any(|known| is(name, known))
            && is(bang, "!")
        {
            let inside = Vec::from_iter(group.stream());
            let mut parts = inside.split(|token| is(token, ","));
            let ids = literals(parts.next().unwrap_or_default());
            let name = |part: &[TokenTree]| match part {
                [name] => Some(name.to_string()),
                [name, sign, ..] if is(sign, "=") => Some(name.to_string()),
                _ => None,
            };
            found.push((ids, parts.filter_map(name).collect()));
        }
    }
    found
}

/// The strings that an expression may give: not those in a function's arguments.
fn literals(expression: &[TokenTree]) -> Vec<String> {
    let of_token = |token: &TokenTree| match token {
        TokenTree::Group(group) if group.delimiter() != Delimiter::Parenthesis => {
            literals(&Vec::from_iter(group.stream()))
        }
        TokenTree::Literal(literal) => {
            Vec::from_iter(literal.to_string().split('"').nth(1).map(String::from))
        }
        _ => Vec::new(),
    };
    expression.iter().flat_map(of_token).collect()
}

/// Whether `id` is a whole string in `source`, or in a script fits a template: `kind-${…}`,
/// `${…}-title`, or `${…}-${…}` where both halves are whole strings.
fn is_used(id: &str, source: &str, is_rust: bool) -> bool {
    let is_whole = |text: &str| source.contains(&format!("\"{text}\""));
    let fits_template = |(at, _)| {
        let (head, tail) = (&id[..at], &id[at + 1..]);
        source.contains(&format!("`{head}-${{"))
            || source.contains(&format!("}}-{tail}`"))
            || source.contains("}-${") && is_whole(head) && is_whole(tail)
    };
    is_whole(id) || !is_rust && id.match_indices('-').any(fits_template)
}

fn audit([english, chinese]: [&str; 2], source: &str, is_rust: bool) -> Vec<String> {
    let mut faults = Vec::new();
    let is_part_of_another = |id: &str| english.contains(&format!("{{ {id} }}"));
    let (english, chinese) = (messages(english, &mut faults), messages(chinese, &mut faults));
    for id in BTreeSet::from_iter(english.keys().chain(chinese.keys())) {
        let fault = match (english.get(id), chinese.get(id)) {
            (None, _) => "is missing from en.ftl".into(),
            (_, None) => "is missing from zh.ftl".into(),
            (Some(one), Some(other)) if one != other => {
                format!("takes {one:?} in English and {other:?} in Chinese")
            }
            _ if is_used(id, source, is_rust) || is_part_of_another(id) => continue,
            _ => "is not used".into(),
        };
        faults.push(format!("{id} {fault}"));
    }
    let tokens = if is_rust { source.parse().expect("it is Rust") } else { TokenStream::new() };
    for (ids, given) in calls(tokens).into_iter().filter(|(ids, _)| !ids.is_empty()) {
        let known = ids.iter().map(|id| english.get(id));
        let taken = known.collect::<Option<Vec<_>>>();
        match taken.map(|taken| Names::from_iter(taken.into_iter().flatten().cloned())) {
            None => faults.push(format!("{} is in no catalogue", ids.join(" or "))),
            Some(taken) if taken == given => {}
            Some(taken) => {
                faults.push(format!("{} takes {taken:?} but is given {given:?}", ids.join(" or ")));
            }
        }
    }
    faults
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_ours = |entry: &walkdir::DirEntry| {
        !["node_modules", "target", "dist"].iter().any(|built| entry.file_name() == *built)
    };
    WalkDir::new(folder).into_iter().filter_entry(is_ours).map(|entry| entry.unwrap().into_path())
}

#[test]
fn the_catalogues_agree_with_each_other_and_with_the_code() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let ends_in = |path: &Path, endings: &[&str]| {
        path.extension().is_some_and(|own| endings.iter().any(|ending| own == *ending))
    };
    let owners: BTreeSet<_> = files(crates)
        .filter(|path| ends_in(path, &["ftl"]))
        .filter_map(|path| Some(path.parent()?.parent()?.to_owned()))
        .collect();
    assert!(owners.contains(&crates.join("cli")) && owners.contains(&crates.join("web/page")));
    let mut faults = Vec::new();
    for owner in owners {
        let is_rust = owner.join("Cargo.toml").exists();
        let (folder, endings) = if is_rust {
            (owner.join("src"), &["rs"][..])
        } else {
            (owner.clone(), &["ts", "tsx"][..])
        };
        let sources = files(&folder).filter(|path| ends_in(path, endings));
        let source: String = sources.map(|path| fs::read_to_string(path).unwrap()).collect();
        let read = |name| fs::read_to_string(owner.join("words").join(name)).unwrap_or_default();
        let found = audit([&read("en.ftl"), &read("zh.ftl")], &source, is_rust);
        let name = owner.strip_prefix(crates).unwrap().display();
        faults.extend(found.iter().map(|fault| format!("{name}: {fault}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_audit_finds_each_kind_of_fault() {
    let (message, call) = ("a = { $n }\n", r#"say!("a", n = f(1, 2))"#);
    let faults = |chinese, source| audit([message, chinese], source, true).join("; ");
    assert_eq!(faults(message, call), "");
    assert_eq!(faults("", call), "a is missing from zh.ftl");
    assert_eq!(faults("a = { $n }\nb = b\n", call), "b is missing from en.ftl");
    assert_eq!(faults("a = { $n }\na = { $n }\n", call), "a is there twice");
    assert!(faults("a = { $n }\nb = {\n", call).starts_with("line 2: "));
    assert_eq!(faults("a = a\n", call), r#"a takes {"n"} in English and {} in Chinese"#);
    assert_eq!(faults(message, r#"later!("b")"#), "a is not used; b is in no catalogue");
    assert_eq!(faults(message, r#"say!("a", m)"#), r#"a takes {"n"} but is given {"m"}"#);
    assert_eq!(audit(["k-a = a\nb = b\n"; 2], "say(`k-${x}`)", false), ["b is not used"]);
}
