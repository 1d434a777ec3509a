//! The XML of the Free Problem Set, as HUSTOJ imports it.

use std::io;

use base64::prelude::{BASE64_STANDARD, Engine};
use quick_xml::Writer;
use quick_xml::events::{BytesCData, BytesDecl, Event};

use crate::contents::{Contents, Entry};
use crate::files::Files;
use crate::limits::{self, MEMORY_MB};
use crate::statement::{Statement, to_html};
use crate::version::Version;

/// The importer replaces this text wherever it stands.
const PICTURE: &str = "finalist-picture.png";

type Xml = Writer<Vec<u8>>;

pub fn write(contents: &Contents) -> Files {
    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 2);
    let written =
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None))).and_then(|()| {
            let root = xml.create_element("fps").with_attribute(("version", "1.6"));
            root.write_inner_content(|xml| {
                xml.create_element("item").write_inner_content(|xml| item(contents, xml)).map(drop)
            })
            .map(drop)
        });
    written.expect("memory cannot fail");
    vec![(format!("{}.xml", contents.id), [xml.into_inner(), vec![b'\n']].concat())]
}

/// None of our texts has the `]]>` that would end one.
fn element(
    xml: &mut Xml,
    name: &str,
    attribute: Option<(&str, &str)>,
    text: impl AsRef<[u8]>,
) -> io::Result<()> {
    let text = BytesCData::new(String::from_utf8_lossy(text.as_ref()));
    xml.create_element(name).with_attributes(attribute).write_cdata_content(text).map(drop)
}

fn item(contents: &Contents, xml: &mut Xml) -> io::Result<()> {
    let (materials, [english, chinese]) = (&contents.materials, &contents.statements);
    element(xml, "title", None, contents.title())?;
    // HUSTOJ's limit is for all tests together.
    element(xml, "time_limit", Some(("unit", "s")), limits::total_seconds(contents).to_string())?;
    element(xml, "memory_limit", Some(("unit", "mb")), MEMORY_MB.to_string())?;
    xml.create_element("img").write_inner_content(|xml| {
        element(xml, "src", None, PICTURE)?;
        element(xml, "base64", None, BASE64_STANDARD.encode(materials.picture))
    })?;
    for (name, section) in
        ["description", "input", "output"].into_iter().zip(chinese.sections(PICTURE))
    {
        element(xml, name, None, section)?;
    }
    element(xml, "sample_input", None, &chinese.sample[0])?;
    element(xml, "sample_output", None, &chinese.sample[1])?;
    for test in &contents.tests {
        element(xml, "test_input", Some(("name", &test.file.name)), &test.input)?;
        element(xml, "test_output", Some(("name", &test.file.name)), &test.answer)?;
    }
    let limits =
        |statement: &Statement| limits::markdown(contents, Version::Fps, statement.language);
    let translation = format!("\n## {}\n\n{}", english.title(), english.body(PICTURE));
    element(xml, "hint", None, to_html(&(limits(chinese) + &translation + &limits(english))))?;
    element(xml, "source", None, materials.source)?;
    element(xml, "solution", Some(("language", "C++")), materials.accepted_cpp)?;
    let checker = contents.checker_with(Entry::Hustoj);
    checker.map_or(Ok(()), |checker| element(xml, "spj", Some(("language", "C++")), checker))
}
