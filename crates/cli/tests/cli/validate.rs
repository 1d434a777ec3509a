use crate::support::*;

#[test]
fn maze_faults() {
    assert_snapshot!(transcripts("maze validate input", 1, &[
        ("layout", "\u{feff} A\r\n1  1\tE 1 3 \r\n\r\n1 2 EF* 0\nEND".as_bytes()),
        ("spelling", b"My maze\n01 1 e 1 10\n1 2 ef *\n1 3 *\n2 2 EFLRF *\n0\nA23456789012345678901\n1 1 E 1 2\n0\nend\n"),
        ("every broken line", b"A\n1 1 X 1\n1 2 XF EY *\n1 3 EF\n0 4 EF *\nB\n1 1 E 1 2 3\n0\nEND\n\n"),
        ("no case", b"END\n"),
        ("the other problem", sample("cards/demo.in").as_bytes()),
    ]));
}

#[test]
fn cards_faults() {
    let faulty = "Input\naxel\n05\n1R,1b 2R 2B 3R 3R 4R 4B 5R 6B\nAlex\n14\n1R\nBirgit 5\n1R 1B 2R 2B 3R 3B 4R 4B\n5R 5B\nEnd\nx\n";
    let utf16: Vec<u8> = format!("\u{feff}{}", sample("cards/demo.in"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_snapshot!(transcripts(
        "cards validate input",
        1,
        &[("many", faulty.as_bytes()), ("UTF-16", &utf16)]
    ));
}

#[test]
fn what_the_statement_leaves_open_is_a_warning() {
    assert_snapshot!(transcripts(
        "maze validate input",
        0,
        &[
            ("doubts", b"END\n1 1 N 1 3\n1 2 EL EFF *\n1 2 WF *\n0\nEND\n"),
            ("none", sample("maze/demo.in").as_bytes()),
        ]
    ));
}

#[test]
fn faults_are_capped() {
    let run = with_input("maze validate input", "A \n1 1 E 1 2\n0\n".repeat(500));
    assert_eq!(run.stderr.matches("error:").count(), 100);
    assert_eq!(run.stdout, "input: not valid, stopped after 100 errors\n");
}
