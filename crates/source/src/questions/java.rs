//! The names that Java's tools need. A contest source is rarely named after either.

use crate::{Function, Node, Source};

/// What to give `javac` and `java`.
#[derive(Debug, PartialEq, Eq)]
pub struct JavaNames {
    /// The file is named after its public class.
    pub file: String,
    /// The class that has `main`, with its package. Of several, a judge runs `Main`.
    pub main_class: String,
}

impl Source {
    /// The names under which this source, which is in Java, is built and run.
    pub fn java_names(&self) -> JavaNames {
        let is_outermost = |node: &Node<'_>| !node.ancestors().skip(1).any(is_class);
        let classes: Vec<_> =
            self.nodes().filter(|&node| is_class(node)).filter(is_outermost).collect();
        let public = classes.iter().copied().find(|&class| is_public(class)).and_then(name);
        let mains = classes.iter().copied().filter(|&class| has_main(class));
        let mains: Vec<&str> = mains.filter_map(name).collect();
        let preferred =
            [Some("Main"), public].into_iter().flatten().find(|one| mains.contains(one));
        let main = preferred.or(mains.first().copied()).or_else(|| name(*classes.last()?));

        let package = self.nodes().find(|node| node.kind() == "package_declaration");
        let words = package.into_iter().flat_map(Node::tokens).filter(|token| token.is_name());
        let path: Vec<&str> = words.map(Node::text).chain([main.unwrap_or("Main")]).collect();
        JavaNames { file: format!("{}.java", public.unwrap_or("Main")), main_class: path.join(".") }
    }
}

pub fn is_class(node: Node<'_>) -> bool {
    let keyword = node.kind().strip_suffix("_declaration");
    matches!(keyword, Some("class" | "enum" | "interface" | "record"))
}

pub fn name(class: Node<'_>) -> Option<&str> {
    class.field("name").map(Node::text)
}

fn is_public(class: Node<'_>) -> bool {
    let modifiers = class.parts().filter(|part| part.kind() == "modifiers");
    modifiers.flat_map(Node::children).any(|modifier| modifier.kind() == "public")
}

fn has_main(class: Node<'_>) -> bool {
    class.descendants().filter_map(Function::of).any(|method| {
        method.name() == "main"
            && method.node.ancestors().find(|&node| is_class(node)) == Some(class)
    })
}

#[cfg(test)]
mod tests {
    use crate::{Language, Source};

    fn names(text: &str) -> [String; 2] {
        let names = Source::new(Language::Java, "", text.into()).java_names();
        [names.file, names.main_class]
    }

    #[test]
    fn the_names_come_from_the_code_and_not_from_comments() {
        let source = r#"package uva.p816; // public class Old {
            class Node { char brace = '{'; String text = "\" } void main"; }
            /* class Older */ public final class Abbott { static class Inner {} public static void main(String[] a) {} }"#;
        assert_eq!(names(source), ["Abbott.java", "uva.p816.Abbott"]);
        assert_eq!(names("class A { static void main() {} } class B {}"), ["Main.java", "A"]);
    }

    #[test]
    fn main_is_run_rather_than_a_helper_whatever_the_modifiers() {
        let helper = "class Helper { public static void main(String[] a) {} }";
        let main = "{ public static void main(String[] a) {} }";
        assert_eq!(names(&format!("{helper} class Main {main}")), ["Main.java", "Main"]);
        let modified = format!("{helper} public @Deprecated strictfp final class P816 {main}");
        assert_eq!(names(&modified), ["P816.java", "P816"]);
    }
}
