//! A statement, from its one source in Markdown to whatever a judge wants.

use base64::prelude::{BASE64_STANDARD, Engine};
use finalist_words::Language;
use pulldown_cmark::{Event, Parser, Tag, TagEnd, html};

use crate::words::say_in;

/// The picture's address in the source.
pub const PICTURE: &str = "picture.png";

const STYLE: &str = "body { max-width: 44em; margin: 2em auto; padding: 0 1em; font: 11pt/1.5 sans-serif; }
img { display: block; margin: auto; max-width: 100%; max-height: 8cm; }
pre { border: 1px solid #999; padding: .5em; line-height: 1.2; overflow-x: auto; break-inside: avoid; }
h2 { break-after: avoid; }
@page { margin: 18mm; }
@media print { body { margin: 0; max-width: none; } }";

pub struct Statement {
    pub language: Language,
    source: &'static str,
    /// The input and its answer.
    pub sample: [String; 2],
}

impl Statement {
    pub fn new(language: Language, source: &'static str, sample: &[String; 2]) -> Self {
        Self { language, source, sample: sample.clone() }
    }

    pub fn title(&self) -> &str {
        self.source.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    /// All but the title, with the picture at this `address`.
    pub fn body(&self, address: &str) -> String {
        self.source.split_once('\n').unwrap_or_default().1.trim_start().replace(PICTURE, address)
    }

    /// The body and then the sample, in code blocks with these `labels`.
    pub fn markdown(&self, address: &str, labels: [&str; 2]) -> String {
        let titles = ["sample-input", "sample-output"].map(|id| say_in!(self.language, id));
        let block = |at: usize| {
            format!("\n## {}\n\n```{}\n{}```\n", titles[at], labels[at], self.sample[at])
        };
        self.body(address) + &block(0) + &block(1)
    }

    /// The story, the input and the output in HTML, without their headings.
    pub fn sections(&self, address: &str) -> Vec<String> {
        let body = format!("\n{}", self.body(address));
        body.split("\n## ")
            .map(|section| to_html(section.split_once('\n').unwrap_or_default().1))
            .collect()
    }

    /// A page that stands alone, and prints as a handout. It ends with the `limits`, in Markdown.
    pub fn page(&self, picture: &[u8], limits: &str) -> String {
        let address = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(picture));
        let (title, body) = (self.title(), to_html(&(self.markdown(&address, [""; 2]) + limits)));
        format!(
            "<!DOCTYPE html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
             <style>\n{STYLE}\n</style>\n<h1>{title}</h1>\n{body}</html>\n",
            self.language.tag()
        )
    }

    /// For the ICPC's tools, which add the sample. It knows only the Markdown that we use.
    pub fn latex(&self) -> String {
        let (body, mut is_in_picture) = (self.body(PICTURE), false);
        let mut latex = format!("\\problemname{{{}}}\n", self.title());
        for event in Parser::new(&body) {
            match event {
                Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => {
                    is_in_picture = !is_in_picture;
                    latex.extend(is_in_picture.then(|| format!("\\begin{{center}}\n\\includegraphics[height=0.3\\textheight]{{{PICTURE}}}\n\\end{{center}}")));
                }
                Event::Text(text) if !is_in_picture => latex += &text,
                Event::Code(code) => latex += &format!("\\texttt{{{code}}}"),
                Event::Start(Tag::Heading { .. }) => latex += "\n\\section*{",
                Event::Start(Tag::Emphasis) => latex += "\\emph{",
                Event::Start(Tag::Strong) => latex += "\\textbf{",
                Event::Start(Tag::List(_)) => latex += "\n\\begin{itemize}\n",
                Event::Start(Tag::Item) => latex += "\\item ",
                Event::End(TagEnd::Heading(_)) => latex += "}\n",
                Event::End(TagEnd::Emphasis | TagEnd::Strong) => latex += "}",
                Event::End(TagEnd::List(_)) => latex += "\\end{itemize}\n",
                Event::Start(Tag::Paragraph)
                | Event::SoftBreak
                | Event::End(TagEnd::Paragraph | TagEnd::Item) => latex += "\n",
                _ => {}
            }
        }
        latex
    }
}

pub fn to_html(markdown: &str) -> String {
    let mut text = String::new();
    html::push_html(&mut text, Parser::new(markdown));
    text
}
