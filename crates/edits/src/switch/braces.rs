//! The switch in C, C++ and Java. Each host stays where it is, and its other forms go before it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use finalist_source::Language;

use crate::host::{Host, Shape};
use crate::{Change, Code};

/// The other forms of a host, each with the index of its change.
type Forms<'a> = Vec<(usize, &'a str)>;

#[derive(Default)]
struct Writer {
    text: Vec<u8>,
    owners: Vec<Vec<usize>>,
}

impl Writer {
    fn write(&mut self, text: impl AsRef<[u8]>, owners: &[usize]) {
        for line in text.as_ref().split_inclusive(|&byte| byte == b'\n') {
            if self.text.last().is_none_or(|&last| last == b'\n') {
                self.owners.push(Vec::new());
            }
            self.owners.last_mut().into_iter().for_each(|own| own.extend(owners));
            self.text.extend(line);
        }
    }
}

/// The text, and the owners of each line.
pub fn text(
    code: &Code<'_>,
    changes: &[Change],
    left_out: &BTreeSet<usize>,
) -> (Vec<u8>, Vec<Vec<usize>>) {
    let mut hosts = BTreeMap::<Host, Forms<'_>>::new();
    for (index, change) in changes.iter().enumerate().filter(|(index, _)| !left_out.contains(index))
    {
        change
            .parts
            .iter()
            .for_each(|(host, form)| hosts.entry(*host).or_default().push((index, form)));
    }
    let mut hosts = Vec::from_iter(hosts);
    hosts.sort_by_key(|(host, _)| {
        (host.start, host.shape != Shape::Gap, Reverse(host.end), host.shape)
    });

    let (source, mut writer) = (code.source, Writer::default());
    let mut done = 0;
    if source.language.is_c_like() {
        done = source.after_first_headers();
        writer.write(&source.text[..done], &[]);
        writer.write(include_str!("../../support/switch.h"), &[]);
        let edits = changes.iter().flat_map(|change| change.patch.edits());
        let headers = edits.map(|edit| &edit.new).filter(|new| new.starts_with(b"#include"));
        BTreeSet::from_iter(headers).into_iter().for_each(|header| writer.write(header, &[]));
        // As a system header it draws no warnings, of which there would be thousands.
        let name = source.name.replace(['"', '\\', '\n'], "_");
        writer.write(format!("# {} \"{name}\" 3\n", writer.owners.len() + 2), &[]);
    }
    let mut open: Vec<(Host, Vec<usize>)> = Vec::new();
    for next in hosts.iter().map(Some).chain([None]) {
        let start = next.map_or(source.text.len(), |(host, _)| host.start);
        while let Some((host, owners)) = open.pop_if(|(host, _)| host.end <= start) {
            writer.write(&source.text[std::mem::replace(&mut done, host.end)..host.end], &[]);
            writer.write(
                if host.shape == Shape::Statement { " } }" } else { "))" },
                if host.shape == Shape::Value { &owners } else { &[] },
            );
        }
        writer.write(&source.text[std::mem::replace(&mut done, start)..start], &[]);
        let Some((host, forms)) = next else { break };
        write_forms(&mut writer, source.language, *host, forms);
        open.extend(
            (host.shape != Shape::Gap)
                .then(|| (*host, forms.iter().map(|&(index, _)| index).collect())),
        );
    }
    if source.language == Language::Java {
        writer.write(include_str!("../../support/Switch.java"), &[]);
    }
    (writer.text, writer.owners)
}

/// All that goes before the host. Most runs pass it by one test of a range of numbers.
fn write_forms(writer: &mut Writer, language: Language, host: Host, forms: &Forms<'_>) {
    let prefix = if language == Language::Java { "FinalistSwitch." } else { "finalist_" };
    let all = Vec::from_iter(forms.iter().map(|&(index, _)| index));
    let ranges = all.chunk_by(|one, next| one + 1 == *next);
    let tests = ranges.map(|range| {
        format!("{prefix}at({}, {}, {})", host.line, range[0] + 1, range[range.len() - 1] + 1)
    });
    let test = Vec::from_iter(tests).join(" || ");
    writer.write(
        match host.shape {
            Shape::Gap => format!(" if ({test}) {{\n"),
            Shape::Statement => format!("{{ if ({test}) {{\n"),
            Shape::Condition | Shape::Value => format!("(({test}) ? (\n"),
        },
        if host.shape == Shape::Value { &all } else { &[] },
    );
    write_choice(writer, prefix, host.shape, forms);
    match host.shape {
        Shape::Gap => writer.write("} ", &[]),
        Shape::Statement => writer.write("} else { ", &[]),
        Shape::Condition => writer.write(") : !!(", &[]),
        // The types of its forms may not go together.
        Shape::Value => writer.write(") : (", &all),
    }
}

/// Chooses among the `forms` by halves, as compilers are slow on a long chain. Each has its own line.
fn write_choice(writer: &mut Writer, prefix: &str, shape: Shape, forms: &[(usize, &str)]) {
    if let [(index, form)] = forms {
        let form = form.replace(['\r', '\n'], " ");
        let whole = match shape {
            Shape::Condition => format!("!!({form})\n"),
            Shape::Value => format!("({form})\n"),
            Shape::Gap | Shape::Statement => format!("{{ {form} }}\n"),
        };
        return writer.write(whole, &[*index]);
    }
    let (first, second) = forms.split_at(forms.len() / 2);
    let is_first = format!("{prefix}pick <= {}", second[0].0);
    let [start, middle, end] = match shape {
        Shape::Condition | Shape::Value => [&format!("({is_first} ? "), ": ", ")"],
        Shape::Gap | Shape::Statement => [&format!("{{ if ({is_first}) "), "else ", "}"],
    };
    // Values of two types may not go together, which is told where the choice is made.
    let both =
        Vec::from_iter(forms.iter().filter(|_| shape == Shape::Value).map(|&(index, _)| index));
    writer.write(start, &both);
    write_choice(writer, prefix, shape, first);
    writer.write(middle, &[]);
    write_choice(writer, prefix, shape, second);
    writer.write(end, &[]);
}
