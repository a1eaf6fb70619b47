//! Respells a pattern in ICU's syntax for `fancy-regex`, where the two differ.

use std::iter::Peekable;
use std::str::Chars;

const HORIZONTAL_SPACE: &str = r"\t\p{Zs}";
const VERTICAL_SPACE: &str = r"\n-\r\x{85}\x{2028}\x{2029}";

/// The escapes that mean the same on both sides.
const SHARED_ESCAPES: &str = "123456789aAbBefGknrRtUxzZ";
const CLASS_ESCAPES: &str = "dDsSwW";

/// Where `$` matches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dollar {
    AtEnd,
    /// As in ICU. It needs look-ahead, which is slow, so it is kept for text that does end in a line break.
    AlsoBeforeFinalBreak,
}

pub(super) fn translate(pattern: &str, dollar: Dollar) -> String {
    let mut translator = Translator { rest: pattern.chars().peekable(), out: String::new(), open_classes: 0 };
    while let Some(character) = translator.rest.next() {
        match character {
            '\\' => translator.escape(),
            '[' => translator.open_class(),
            _ if translator.open_classes > 0 => translator.class_member(character),
            '$' if dollar == Dollar::AlsoBeforeFinalBreak => translator.out.push_str(r"(?:$|(?=\r?\n\z))"),
            _ => translator.out.push(character),
        }
    }
    translator.out
}

struct Translator<'a> {
    rest: Peekable<Chars<'a>>,
    out: String,
    open_classes: usize,
}

impl Translator<'_> {
    fn literal(&mut self, character: char) {
        match character {
            _ if character.is_alphanumeric() => self.out.push(character),
            _ => self.code(character.into()),
        }
    }

    fn code(&mut self, code: u32) {
        self.out += &format!(r"\x{{{code:X}}}");
    }

    fn skip(&mut self, expected: &str) -> bool {
        let is_next = self.rest.clone().take(expected.len()).eq(expected.chars());
        is_next && self.rest.nth(expected.len() - 1).is_some()
    }

    fn number(&mut self, radix: u32, most_digits: usize) -> u32 {
        let digits = std::iter::from_fn(|| self.rest.next_if(|digit| digit.is_digit(radix))?.to_digit(radix));
        digits.take(most_digits).fold(0, |value, digit| value * radix + digit)
    }

    fn escape(&mut self) {
        let Some(letter) = self.rest.next() else { return self.out.push('\\') };
        match letter {
            'Q' => self.quotation(),
            'u' => self.utf16_escape(),
            '0' => {
                let code = self.number(8, 3);
                self.code(code);
            }
            'c' => {
                let control = self.rest.next().map_or(0, |letter| u32::from(letter) & 0x1F);
                self.code(control);
            }
            'X' => self.out.push_str(r"(?s:\r\n|\P{M}\p{M}*)"),
            'h' => self.out.extend(["[", HORIZONTAL_SPACE, "]"]),
            'H' => self.out.extend(["[^", HORIZONTAL_SPACE, "]"]),
            'v' => self.out.extend(["[", VERTICAL_SPACE, "]"]),
            'V' => self.out.extend(["[^", VERTICAL_SPACE, "]"]),
            _ if CLASS_ESCAPES.contains(letter) => {
                self.out.extend(['\\', letter]);
                self.after_class();
            }
            'p' | 'P' => {
                self.out.extend(['\\', letter]);
                self.out.extend(std::iter::from_fn(|| self.rest.next_if(|&next| next != '}')));
                self.out.extend(self.rest.next());
                self.after_class();
            }
            _ if SHARED_ESCAPES.contains(letter) => self.out.extend(['\\', letter]),
            _ => self.literal(letter),
        }
    }

    /// No range can start at a class, so ICU takes the hyphen of `[\w-.]` literally.
    fn after_class(&mut self) {
        if self.open_classes > 0 && !self.rest.clone().take(2).eq(['-', '-']) && self.skip("-") {
            self.literal('-');
        }
    }

    fn quotation(&mut self) {
        while !self.skip(r"\E")
            && let Some(character) = self.rest.next()
        {
            self.literal(character);
        }
    }

    fn utf16_escape(&mut self) {
        let mut units = vec![self.number(16, 4) as u16];
        if (0xD800..0xDC00).contains(&units[0]) && self.skip(r"\u") {
            units.push(self.number(16, 4) as u16);
        }
        String::from_utf16_lossy(&units).chars().for_each(|character| self.code(character.into()));
    }

    fn open_class(&mut self) {
        if let Some(name) = self.posix_class() {
            return self.out.push_str(&name);
        }
        self.open_classes += 1;
        self.out.push('[');
        self.out.extend(self.rest.next_if_eq(&'^'));
        if let Some(leading) = self.rest.next_if(|&next| next == ']' || next == '-') {
            self.literal(leading);
        }
    }

    /// ICU's `[:alpha:]` covers all of Unicode, and needs no brackets around it.
    fn posix_class(&mut self) -> Option<String> {
        let mut ahead = self.rest.clone();
        ahead.next_if_eq(&':')?;
        let sign = if ahead.next_if_eq(&'^').is_some() { "^" } else { "" };
        let name: String = std::iter::from_fn(|| ahead.next_if(|&next| next.is_alphabetic() || next == '_')).collect();
        (!name.is_empty() && ahead.next() == Some(':') && ahead.next() == Some(']')).then_some(())?;
        self.rest = ahead;
        Some(match name.as_str() {
            "alnum" => format!(r"[{sign}\p{{Alphabetic}}\d]"),
            "blank" => format!("[{sign}{HORIZONTAL_SPACE}]"),
            "word" => format!(r"[{sign}\w]"),
            "xdigit" | "graph" | "print" => format!("[[:{sign}{name}:]]"),
            _ => format!(r"[{sign}\p{{{name}}}]"),
        })
    }

    fn class_member(&mut self, character: char) {
        let mut ahead = self.rest.clone();
        let precedes_class =
            ahead.next() == Some('\\') && ahead.next().is_some_and(|letter| CLASS_ESCAPES.contains(letter));
        match character {
            ']' => {
                self.open_classes -= 1;
                self.out.push(']');
            }
            '-' if precedes_class => self.literal('-'),
            '~' | ' ' | '#' => self.literal(character),
            _ => self.out.push(character),
        }
    }
}
