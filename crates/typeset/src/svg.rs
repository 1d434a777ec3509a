//! The frame and the text of a picture.

use finalist_syntax::visible;
use finalist_words::Language;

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
    // Left to itself, a system may draw Chinese in a Japanese font's forms.
    let fallback = match Language::spoken() {
        Language::English => "",
        Language::Chinese => "PingFang SC, Microsoft YaHei, Noto Sans CJK SC, ",
    };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         height=\"{height}\" role=\"img\" font-family=\"Helvetica, Arial, {fallback}sans-serif\" \
         text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{title}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{body}</svg>\n"
    )
}

/// An SVG text element whose middle is at `[x, y]`. `text` is XML.
pub fn svg_text([x, y]: [i32; 2], size: i32, bold: bool, colour: &str, text: &str) -> String {
    // SVG places the baseline, which lies about this far below the middle of a capital.
    const BASELINE_PERCENT: i32 = 35;
    let (y, weight) =
        (y + size * BASELINE_PERCENT / 100, if bold { " font-weight=\"bold\"" } else { "" });
    format!(
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{weight} fill=\"{colour}\">{text}</text>\n"
    )
}
