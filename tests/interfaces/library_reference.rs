//! Writes `docs/library.md` from the library's headers, and fails if the file is out of date.

use std::collections::BTreeMap;

use mobjc::compile::LIBRARY;
use mobjc_grammar::HeaderSet;
use mobjc_grammar::ast::Side;
use mobjc_grammar::library::{Meaning, Owner};

const FILE: &str = "docs/library.md";
const INTRODUCTION: &str = "# Library reference

Everything here behaves as Apple documents it, but for the [known differences](compatibility.md).
UIKit is headless: it keeps a view tree and runs life cycles, and draws nothing. Types, enumerators
and macros are in the [headers](../stdlib/include). This page is generated from them by
`UPDATE=1 cargo test library_reference`.
";

fn is_public(name: &str, headers: HeaderSet) -> bool {
    !name.starts_with('_') && !headers.is_private()
}

/// A paragraph that lists `names`, if there are any.
fn paragraph(title: &str, names: impl IntoIterator<Item = String>) -> String {
    let names: Vec<_> = names.into_iter().map(|name| format!("`{name}`")).collect();
    if names.is_empty() { String::new() } else { format!("\n{title}: {}\n", names.join(" ")) }
}

fn members(owner: Owner) -> String {
    let properties = [Side::Class, Side::Instance]
        .into_iter()
        .flat_map(|side| LIBRARY.properties(owner, side).map(move |name| (side, name)));
    let public =
        LIBRARY.headers().filter_map(|header| LIBRARY.header(header)).fold(HeaderSet::default(), HeaderSet::union);
    let properties = properties.filter(|&(side, name)| LIBRARY.property(owner, side, name, public).is_some());
    let methods = [Side::Class, Side::Instance].into_iter().flat_map(|side| {
        let is_listed =
            move |name: &&str| LIBRARY.method(owner, side, name).is_some_and(|found| is_public(name, found.headers));
        LIBRARY.methods(owner, side).filter(is_listed).map(move |name| format!("{}{name}", side.sign()))
    });
    paragraph("Properties", properties.map(|(_, name)| name.to_owned())) + &paragraph("Methods", methods)
}

fn classes() -> String {
    let all = LIBRARY.classes().filter_map(|name| Some((name, LIBRARY.class(name)?)));
    let sections = all.filter(|(name, class)| is_public(name, class.headers)).map(|(name, class)| {
        let superclass = class.item.interface.superclass.map(|superclass| format!(" : {}", superclass.name.name));
        format!("\n### {name}{}\n{}", superclass.unwrap_or_default(), members(Owner::Class(name)))
    });
    sections.collect()
}

fn protocols() -> String {
    let is_listed = |name: &&str| LIBRARY.protocol(name).is_some_and(|found| is_public(name, found.headers));
    let section = |name| format!("\n### {name} (protocol)\n{}", members(Owner::Protocol(name)));
    LIBRARY.protocols().filter(is_listed).map(section).collect()
}

fn functions_and_variables() -> String {
    #[derive(Default)]
    struct Names {
        functions: Vec<String>,
        variables: Vec<String>,
    }

    let mut headers: BTreeMap<&str, Names> = BTreeMap::new();
    for (name, found) in LIBRARY.names().filter_map(|name| Some((name, LIBRARY.name(name)?))) {
        let Some(header) = LIBRARY.header_name(found.headers).filter(|_| is_public(name, found.headers)) else {
            continue;
        };
        match found.item {
            Meaning::Function(_) => headers.entry(header).or_default().functions.push(name.to_owned()),
            Meaning::Variable(_) => headers.entry(header).or_default().variables.push(name.to_owned()),
            _ => {}
        }
    }
    let section = |(header, Names { functions, variables })| {
        format!("\n### {header}\n{}{}", paragraph("Functions", functions), paragraph("Variables", variables))
    };
    headers.into_iter().map(section).collect()
}

fn reference() -> String {
    let (classes, protocols, names) = (classes(), protocols(), functions_and_variables());
    format!("{INTRODUCTION}\n## Classes\n{classes}\n## Protocols\n{protocols}\n## Functions and variables\n{names}")
}

#[test]
fn is_current() {
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(FILE, reference()).unwrap();
    }
    let stored = std::fs::read_to_string(FILE).unwrap().replace("\r\n", "\n");
    assert!(stored == reference(), "{FILE} is out of date: run `UPDATE=1 cargo test library_reference`");
}
