//! `fnmatch`: the shell's wildcards.

use glob::{MatchOptions, Pattern};

use crate::memory::Address;
use crate::vm::{Result, Vm};

const FNM_NOESCAPE: i32 = 1;
const FNM_PATHNAME: i32 = 2;
const FNM_PERIOD: i32 = 4;
const FNM_CASEFOLD: i32 = 16;

const CLASSES: [(&str, &str); 7] = [
    ("[:alnum:]", "0-9A-Za-z"),
    ("[:alpha:]", "A-Za-z"),
    ("[:digit:]", "0-9"),
    ("[:lower:]", "a-z"),
    ("[:space:]", " \t-\r"),
    ("[:upper:]", "A-Z"),
    ("[:xdigit:]", "0-9A-Fa-f"),
];

crate::natives! {
    "fnmatch" => fnmatch,
}

fn fnmatch(vm: &mut Vm, pattern: Address, name: Address, flags: i32) -> Result<i32> {
    let options = MatchOptions {
        case_sensitive: flags & FNM_CASEFOLD == 0,
        require_literal_separator: flags & FNM_PATHNAME != 0,
        require_literal_leading_dot: flags & FNM_PERIOD != 0,
    };
    let (pattern, name) = (respell(&vm.memory.c_text(pattern)?, flags), vm.memory.c_text(name)?);
    let is_match = Pattern::new(&pattern).is_ok_and(|pattern| pattern.matches_with(&name, options));
    Ok((!is_match).into())
}

/// The `glob` crate has no backslash, no `[^` and no named classes, and gives `**` a meaning of its own.
fn respell(pattern: &str, flags: i32) -> String {
    let pattern = CLASSES.iter().fold(pattern.to_owned(), |pattern, (name, members)| pattern.replace(name, members));
    let (mut out, mut rest) = (String::new(), pattern.chars().peekable());
    while let Some(character) = rest.next() {
        match character {
            '\\' if flags & FNM_NOESCAPE == 0 => out += &Pattern::escape(&rest.next().unwrap_or('\\').to_string()),
            '[' if rest.next_if_eq(&'^').is_some() => out += "[!",
            '*' if out.ends_with('*') => {}
            _ => out.push(character),
        }
    }
    out
}
