//! Files as people have them get the clean file's answer.

use crate::support::*;

type Form = (&'static str, fn(&str) -> Vec<u8>);

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
}

fn with_bytes_for_spaces(text: &str, space: &[u8]) -> Vec<u8> {
    text.replace('\n', " \n ").split(' ').map(str::as_bytes).collect::<Vec<_>>().join(space)
}

const FORMS: &[Form] = &[
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("mixed line ends", |text| text.replacen('\n', "\r", 2).replacen('\n', "\r\n", 3).into()),
    ("no final newline", |text| text.trim_end().into()),
    ("Ctrl-Z", |text| format!("{}\x1a", text.trim_end()).into()),
    ("blank lines", |text| format!("\n{}", text.replace('\n', "\n\n \n")).into()),
    ("tabs", |text| with_bytes_for_spaces(text, b"\t")),
    ("no-break spaces", |text| with_bytes_for_spaces(text, "\u{a0}".as_bytes())),
    ("no-break spaces in Latin-1", |text| with_bytes_for_spaces(text, b"\xa0")),
    ("ideographic spaces", |text| with_bytes_for_spaces(text, "\u{3000}".as_bytes())),
    ("ideographic spaces in GBK", |text| with_bytes_for_spaces(text, b"\xa1\xa1")),
    ("no line breaks", |text| text.replace('\n', " ").into()),
    ("a word a line", |text| text.replace(' ', "\n").into()),
    ("UTF-8 with a BOM", |text| format!("\u{feff}{text}").into()),
    ("UTF-16LE", |text| utf16(text, u16::to_le_bytes)),
    ("UTF-16BE", |text| utf16(text, u16::to_be_bytes)),
    ("UTF-16 and a one-byte Ctrl-Z", |text| [utf16(text, u16::to_le_bytes), vec![0x1a]].concat()),
    ("commas", |text| text.replace("R ", if text.contains("Axel") { "R, " } else { "R " }).into()),
    ("no space before the star", |text| text.replace(" *", "*").into()),
    ("letter case", |text| {
        text.replace("NF", "nF")
            .replace(" N ", " n ")
            .replace("END", "end")
            .replace('B', "b")
            .replace("Axel", "AXEL")
            .into()
    }),
];

const FORMS_WITH_A_WARNING: &[Form] = &[
    ("no terminator", |text| text[..text.len() - 4].into()),
    ("a caption", |text| format!("{text}Figure 1\n").into()),
    ("a second file", |text| text.repeat(2).into()),
    ("a second file, no line breaks", |text| text.repeat(2).replace('\n', " ").into()),
    ("a second file with a BOM", |text| format!("{}\u{feff}{text}", text.trim_end()).into()),
    ("binary after the terminator", |text| format!("{text}\0\0\0").into()),
    ("a title", |text| format!("Sample Input\n\n{text}").into()),
    ("a title with numbers", |text| format!("816 - Axel and Abbott\nTest 2 of 3\n{text}").into()),
    ("a title, no line breaks", |text| format!("Sample Input {text}").replace('\n', " ").into()),
    ("fences", |text| format!("```text\n{text}```\n").into()),
    ("fences, no terminator", |text| format!("```\n{}```\n", &text[..text.len() - 4]).into()),
];

#[test]
fn each_form_gets_the_clean_answer() {
    for problem in ["maze", "cards"] {
        let (clean, answer) =
            (sample(&format!("{problem}/demo.in")), sample(&format!("{problem}/demo.ans")));
        for (forms, warns) in [(FORMS, false), (FORMS_WITH_A_WARNING, true)] {
            for (name, form) in forms {
                let run = with_input(&format!("{problem} solve input"), form(&clean));
                assert_eq!((run.code, &run.stdout), (0, &answer), "{name}\n{run}");
                assert_eq!(run.stderr.starts_with("warning"), warns, "{name}\n{run}");
                let strict = with_input(&format!("{problem} validate input"), form(&clean));
                assert_eq!(
                    strict.code,
                    i32::from(form(&clean) != clean.as_bytes()),
                    "{name}\n{strict}"
                );
            }
        }
    }
}

#[test]
fn names_come_back_byte_for_byte() {
    let long = "n".repeat(1024);
    let text = [
        "My first  maze",
        "Abbott's",
        "Maze 1 2",
        "迷宫 一",
        "voilà",
        "END",
        "end",
        "END GAME",
        "42",
        "0",
        "a*b",
        &long,
    ];
    let gbk_and_latin1: [&[u8]; 5] =
        [b"\xc3\xd4\xb9\xac", b"\xba\xc3\xc2\xa0", b"\xc2\xa0\xba\xc3", b"caf\xe9 2", b"\xa1Hola!"];
    for name in text.map(str::as_bytes).into_iter().chain(gbk_and_latin1) {
        for line_end in ["\n", " \r\n\t", " "] {
            if (name, line_end) == (b"END GAME", " ") {
                continue;
            }
            let case = [name, "\n1 1 E 1 2\n0\n".replace('\n', line_end).as_bytes()].concat();
            let run = with_input("maze solve input", [&case, &case, &b"END"[..]].concat());
            assert_eq!(run.bytes, [name, b"\n  (1,1) (1,2)\n"].concat().repeat(2), "{run}");
            assert_eq!(run.stderr.starts_with("warning"), line_end == " " && name.contains(&b' '));
        }
    }
}

#[test]
fn a_title_may_stand_above_an_odd_name() {
    for name in ["42", "END", "Maze 1 2"] {
        let run =
            with_input("maze solve input", format!("Sample Input\n{name}\n1 1 E 1 2\n0\nEND\n"));
        assert_eq!(run.stdout, format!("{name}\n  (1,1) (1,2)\n"), "{run}");
    }
}

#[test]
fn warnings() {
    assert_snapshot!(transcripts(
        "maze solve input",
        0,
        &[
            ("title and caption", b"Sample Input\nA\n1 1 E 1 2\n0\nEND\nSample Output\n"),
            ("no terminator", b"A\n1 1 E 1 2\n0\n"),
        ]
    ));
}
