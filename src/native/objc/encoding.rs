//! Reads type encodings, such as `{CGPoint=dd}` and `v24@0:8@16`. `types::encoding` writes them.
//!
//! Programs hand in any text as an encoding, so whatever makes no sense gives `None`.

use crate::bytecode::{Kind, Scalar};

/// No type in a program nests deeper than its brackets can.
const MAX_DEPTH: u32 = 256;
/// `const`, `in`, `inout`, `out`, `bycopy`, `byref`, `oneway` and `_Atomic`.
const QUALIFIERS: [char; 8] = ['r', 'n', 'N', 'o', 'O', 'R', 'V', 'A'];

/// How a value of some type lies in memory and crosses a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: u32,
    pub alignment: u32,
    /// An array is a `Struct` here, as it is when boxed; see `parameter_kind`.
    pub kind: Kind,
}

impl Layout {
    fn of(kind: Kind) -> Self {
        Self { size: kind.size(), alignment: kind.size().max(1), kind }
    }

    fn aggregate(size: u32, alignment: u32) -> Self {
        Self { size, alignment, kind: Kind::Struct(size) }
    }
}

/// The layout of the first type in `encoding`.
pub fn layout(encoding: &str) -> Option<Layout> {
    parse(encoding).map(|(layout, _)| layout)
}

/// The layout of the first type in `encoding`, and the text after that type.
pub fn parse(encoding: &str) -> Option<(Layout, &str)> {
    let mut reader = Reader { rest: encoding };
    Some((reader.read_type(0, false)?, reader.rest))
}

pub fn unqualified(encoding: &str) -> &str {
    encoding.trim_start_matches(QUALIFIERS)
}

/// How an argument of this type is passed: an array goes by its address.
pub fn parameter_kind(encoding: &str) -> Option<Kind> {
    if unqualified(encoding).starts_with('[') { Some(Kind::Pointer) } else { layout(encoding).map(|found| found.kind) }
}

/// The types in a method's type string, the result first, without their offsets.
/// What cannot be read is given whole as the last.
pub fn method_types(mut types: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let rest = parse(types).map_or("", |(_, rest)| rest);
        let first = &types[..types.len() - rest.len()];
        types = rest.trim_start_matches(|next: char| next.is_ascii_digit() || matches!(next, '+' | '-' | ' '));
        Some(first).filter(|first| !first.is_empty())
    })
}

/// An encoding of `kind`, for a value whose declared type is not known.
pub fn of_kind(kind: Kind) -> String {
    match kind {
        Kind::Void => "v".to_owned(),
        Kind::Scalar(scalar) => of_scalar(scalar).to_owned(),
        Kind::Pointer => "^v".to_owned(),
        Kind::Object => "@".to_owned(),
        Kind::Struct(size) => format!("{{?=[{size}C]}}"),
    }
}

pub fn of_scalar(scalar: Scalar) -> &'static str {
    SCALARS.iter().find_map(|&(letter, known)| (known == scalar).then_some(letter)).unwrap_or("q")
}

/// The number type whose whole encoding this is.
pub fn scalar_named(encoding: &str) -> Option<Scalar> {
    SCALARS.iter().find_map(|&(letter, scalar)| (letter == encoding).then_some(scalar))
}

/// Of two letters for one type, the first is the one that is written.
const SCALARS: [(&str, Scalar); 14] = {
    use Scalar::*;
    [
        ("c", I8),
        ("C", U8),
        ("s", I16),
        ("S", U16),
        ("i", I32),
        ("I", U32),
        ("q", I64),
        ("Q", U64),
        ("f", F32),
        ("d", F64),
        ("B", Bool),
        ("l", I32),
        ("L", U32),
        ("D", F64),
    ]
};

struct Reader<'a> {
    rest: &'a str,
}

impl Reader<'_> {
    fn eat(&mut self, wanted: char) -> bool {
        self.rest.strip_prefix(wanted).map(|rest| self.rest = rest).is_some()
    }

    fn number(&mut self) -> Option<u32> {
        let (digits, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        digits.parse().ok()
    }

    /// The text after the quoted name that comes next, if one does.
    fn after_quoted(&self) -> Option<&str> {
        Some(self.rest.strip_prefix('"')?.split_once('"')?.1)
    }

    fn skip_quoted(&mut self) -> bool {
        let length = self.after_quoted().map(str::len);
        length.map(|length| self.rest = &self.rest[self.rest.len() - length..]).is_some()
    }

    fn read_type(&mut self, depth: u32, is_named_field: bool) -> Option<Layout> {
        let mut letters = unqualified(self.rest).chars();
        let letter = letters.next().filter(|_| depth < MAX_DEPTH)?;
        self.rest = letters.as_str();
        Some(match letter {
            'v' => Layout::of(Kind::Void),
            '*' | ':' | '?' | '%' => Layout::of(Kind::Pointer),
            '#' => Layout::of(Kind::Object),
            't' | 'T' => Layout::aggregate(16, 16),
            '@' => self.skip_object_details(depth, is_named_field).map(|()| Layout::of(Kind::Object))?,
            '^' => self.read_type(depth + 1, is_named_field).map(|_| Layout::of(Kind::Pointer))?,
            '[' => {
                let (count, element) = (self.number()?, self.read_type(depth + 1, false)?);
                self.eat(']').then_some(Layout::aggregate(element.size.checked_mul(count)?, element.alignment))?
            }
            '{' => self.read_record('}', depth + 1)?,
            '(' => self.read_record(')', depth + 1)?,
            _ => Layout::of(Kind::Scalar(scalar_named(letter.encode_utf8(&mut [0; 4]))?)),
        })
    }

    /// Passes a class name or a block's signature.
    fn skip_object_details(&mut self, depth: u32, is_named_field: bool) -> Option<()> {
        if self.eat('?') {
            if self.eat('<') {
                while !self.eat('>') {
                    self.read_type(depth + 1, false)?;
                }
            }
        } else if !is_named_field || self.after_quoted().is_some_and(|rest| rest.starts_with(['"', '}', ')'])) {
            // Among named fields, a name that a type follows is that of the next field.
            self.skip_quoted();
        }
        Some(())
    }

    fn read_record(&mut self, closer: char, depth: u32) -> Option<Layout> {
        self.rest = &self.rest[self.rest.find(['=', closer])?..];
        self.eat('=');
        let (mut end_bit, mut alignment) = (0_u64, 1);
        while !self.eat(closer) {
            let is_named = self.skip_quoted();
            let start = if closer == '}' { end_bit } else { 0 };
            let (field_end, field_alignment) = if self.eat('b') {
                place_bit_field(start, self.number()?.into())
            } else {
                let field = self.read_type(depth, is_named)?;
                (start.next_multiple_of(8 * u64::from(field.alignment)) + 8 * u64::from(field.size), field.alignment)
            };
            (end_bit, alignment) = (end_bit.max(field_end), alignment.max(field_alignment));
        }
        let size = u32::try_from(end_bit.div_ceil(8)).ok()?.checked_next_multiple_of(alignment)?;
        Some(Layout::aggregate(size, alignment))
    }
}

/// The bit after a bit-field that may begin at bit `start`, and the alignment that it needs.
fn place_bit_field(start: u64, width: u64) -> (u64, u32) {
    // The encoding leaves out a bit-field's type; `int` is the usual one.
    let unit_bits = if width > 32 { 64 } else { 32 };
    let fits = width > 0 && start % unit_bits + width <= unit_bits;
    (if fits { start } else { start.next_multiple_of(unit_bits) } + width, unit_bits as u32 / 8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layouts_are_those_of_arm64() {
        let cases = [
            ("{CGRect={CGPoint=dd}{CGSize=dd}}", 32, 8),
            ("{?=c[3s]c}", 10, 2),
            ("(?=c[5i]d)", 24, 8),
            ("r^{Node=i^{Node}}", 8, 8),
            ("{Flags=b1b31b2}", 8, 4),
            (r#"{?="any"@"name"@"NSString""count"i}"#, 24, 8),
        ];
        for (encoding, size, alignment) in cases {
            assert_eq!(layout(encoding).map(|found| (found.size, found.alignment)), Some((size, alignment)));
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for encoding in ["", "x", "{a=i", "[i]", "[4294967295d]", "@?<v", "é", &"^".repeat(100_000)] {
            assert_eq!(layout(encoding), None);
        }
    }

    #[test]
    fn a_type_string_splits_at_its_offsets() {
        let types: Vec<_> = method_types(r#"Vv32@?0@"NSString"8@?<v@?i>16r*24"#).collect();
        assert_eq!(types, ["Vv", "@?", r#"@"NSString""#, "@?<v@?i>", "r*"]);
    }
}
