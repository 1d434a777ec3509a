//! Small helpers for reports and pictures.

use finalist_syntax::visible;

/// `1 case`, `2 cases`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`, with `last` for the "and".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, last: &str) -> String {
    match items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().as_slice() {
        [first @ .., end] if !first.is_empty() => format!("{} {last} {end}", first.join(", ")),
        few => few.concat(),
    }
}

/// `text` in lines of at most 80 columns, each after `indent` spaces and with its line end.
pub fn paragraph(indent: usize, text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < 80 => {
                *line += &format!(" {word}")
            }
            _ => lines.push(format!("{:indent$}{word}", "")),
        }
    }
    lines.join("\n") + "\n"
}

/// Any bytes as the text of an XML element or attribute.
pub fn xml(text: &[u8]) -> String {
    visible(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// A standalone SVG with a white ground and centred text. `title` and `body` are XML.
pub fn svg([width, height]: [i32; 2], title: &str, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         height=\"{height}\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" \
         text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{title}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{body}</svg>\n"
    )
}

/// An SVG text element whose middle is at `[x, y]`. `text` is XML.
pub fn svg_text([x, y]: [i32; 2], size: i32, bold: bool, colour: &str, text: &str) -> String {
    let (y, weight) = (y + size * 35 / 100, if bold { " font-weight=\"bold\"" } else { "" });
    format!(
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{weight} fill=\"{colour}\">{text}</text>\n"
    )
}
