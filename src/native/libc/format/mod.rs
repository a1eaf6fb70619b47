//! The one `printf` engine, which also serves `NSLog` and `+stringWithFormat:`.
//!
//! A `va_list` remembers the types that its caller passed, so an argument that is missing or of
//! the wrong kind is a fault here, where a Mac would print garbage or crash.

mod float;
pub(super) mod specifier;

use std::borrow::Borrow;

use self::specifier::{Count, Piece, Specifier, pieces};
use crate::bytecode::{Access, Kind, Scalar};
use crate::memory::{Address, Contents, Id};
use crate::native::strings;
use crate::vm::{Result, Unwind, VaList, Vm, fault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    C,
    /// Adds `%@`, and takes UTF-16 for `%C` and `%S`.
    Foundation,
}

/// Appends `format` to `out` with its specifiers filled in. Half a surrogate pair is written as WTF-8.
pub fn format(vm: &mut Vm, format: &[u8], arguments: VaList, dialect: Dialect, out: &mut Vec<u8>) -> Result<()> {
    Formatter::new(vm, format, arguments, dialect, out).run(pieces(format))
}

/// A format that has been taken apart, to be used many times.
pub struct Template {
    format: Box<[u8]>,
    pieces: Box<[Piece]>,
}

impl Template {
    pub fn new(format: Vec<u8>) -> Self {
        Self { pieces: pieces(&format).collect(), format: format.into() }
    }

    /// Like `format`.
    #[inline]
    pub fn fill(&self, vm: &mut Vm, arguments: VaList, dialect: Dialect, out: &mut Vec<u8>) -> Result<()> {
        Formatter::new(vm, &self.format, arguments, dialect, out).run(self.pieces.iter())
    }
}

/// Appends `value` as `%.*g` would.
pub fn push_general(value: f64, precision: usize, out: &mut Vec<u8>) {
    out.extend((value.is_sign_negative() && !value.is_nan()).then_some(b'-'));
    float::push_magnitude(value.abs(), b'g', Some(precision), false, out);
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Integer,
    Float,
    CString,
    Pointer,
    Object,
}

/// Fields up to this size are not worth asking the memory limit about.
const SMALL_FIELD: usize = 4096;

struct Formatter<'a> {
    vm: &'a mut Vm,
    format: &'a [u8],
    first: VaList,
    next: VaList,
    dialect: Dialect,
    /// How much `out` held to begin with.
    start: usize,
    out: &'a mut Vec<u8>,
}

/// A specifier's width and precision, once any `*` has been read.
struct Field {
    width: usize,
    precision: Option<usize>,
}

impl<'a> Formatter<'a> {
    #[inline(always)]
    fn new(vm: &'a mut Vm, format: &'a [u8], arguments: VaList, dialect: Dialect, out: &'a mut Vec<u8>) -> Self {
        Self { vm, format, first: arguments, next: arguments, dialect, start: out.len(), out }
    }

    #[inline(always)]
    fn run(mut self, pieces: impl Iterator<Item: Borrow<Piece>>) -> Result<()> {
        for piece in pieces {
            let Piece { literal, specifier } = piece.borrow();
            push_few(&self.format[literal.clone()], self.out);
            match specifier {
                None => {}
                Some(plain @ Specifier { is_plain: true, conversion: b'd' | b'i', .. }) => self.plain_integer(plain)?,
                Some(plain @ Specifier { is_plain: true, conversion: b'@', .. })
                    if self.dialect == Dialect::Foundation =>
                {
                    self.object(plain)?;
                }
                Some(plain @ Specifier { is_plain: true, conversion: b'c' | b'C' | b's', .. }) => {
                    self.text(plain, &Field { width: 0, precision: None })?;
                }
                Some(specifier) => self.convert(specifier)?,
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn plain_integer(&mut self, specifier: &Specifier) -> Result<()> {
        let unused_bits = 64 - 8 * u32::from(specifier.size);
        let value = (self.argument(specifier, Wanted::Integer)? << unused_bits).cast_signed() >> unused_bits;
        push_few(itoa::Buffer::new().format(value).as_bytes(), self.out);
        Ok(())
    }

    #[inline(never)]
    fn convert(&mut self, specifier: &Specifier) -> Result<()> {
        let width = self.count(specifier, specifier.width)?.unwrap_or(0);
        let precision = self.count(specifier, specifier.precision)?.and_then(|count| usize::try_from(count).ok());
        let field = Field { width: width.unsigned_abs() as usize, precision };
        self.make_room(field.width)?;
        let begin = self.out.len();
        // Zeros that pad a number go after its sign and base.
        let zeros_at = match specifier.conversion {
            b'd' | b'i' | b'u' | b'o' | b'x' | b'X' | b'p' => self.integer(specifier, &field)?,
            b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A' => self.float(specifier, &field)?,
            b'@' if self.dialect == Dialect::Foundation => return self.object(specifier),
            b'n' => return self.store_count(specifier),
            _ => self.text(specifier, &field).map(|()| Some(begin))?,
        };
        let missing = field.width.saturating_sub(self.out.len() - begin);
        match zeros_at.filter(|_| specifier.flags.zero) {
            _ if missing == 0 => {}
            _ if specifier.flags.left || width < 0 => self.insert(self.out.len(), b' ', missing),
            Some(place) => self.insert(place, b'0', missing),
            None => self.insert(begin, b' ', missing),
        }
        Ok(())
    }

    fn insert(&mut self, place: usize, byte: u8, count: usize) {
        self.out.resize(self.out.len() + count, byte);
        self.out[place..].rotate_right(count);
    }

    #[inline(always)]
    fn make_room(&mut self, size: usize) -> Result<()> {
        if size > SMALL_FIELD {
            self.vm.memory.charge((self.out.len() - self.start + size) as u64)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn count(&mut self, specifier: &Specifier, count: Count) -> Result<Option<i32>> {
        Ok(match count {
            Count::Absent => None,
            Count::Given(count) => Some(count),
            Count::Argument(position) => Some(self.argument_at(position, specifier, Wanted::Integer)? as i32),
        })
    }

    #[inline(always)]
    fn argument(&mut self, specifier: &Specifier, wanted: Wanted) -> Result<u64> {
        self.argument_at(specifier.position, specifier, wanted)
    }

    #[inline(always)]
    fn argument_at(&mut self, position: Option<u32>, specifier: &Specifier, wanted: Wanted) -> Result<u64> {
        if let Some(position) = position {
            self.next = VaList(self.first.0.plus(8 * u64::from(position)));
        }
        let spelling = (self.format, specifier);
        match self.vm.next_argument(&mut self.next)? {
            Some((bits, Some(Kind::Scalar(Scalar::F32)))) if wanted == Wanted::Float => {
                Ok(f64::from(f32::from_bits(bits as u32)).to_bits())
            }
            Some((bits, Some(kind))) if !self.suits(kind, bits, wanted) => {
                Err(mismatch(spelling, wanted, format_args!("is given {}", describe(kind))))
            }
            Some((bits, _))
                if wanted == Wanted::Object
                    && let Some(found) = self.instead_of_object(Id(bits)) =>
            {
                Err(mismatch(
                    spelling,
                    wanted,
                    format_args!("is given {found}, which as an object is an invalid pointer"),
                ))
            }
            Some((bits, _)) => Ok(bits),
            None => Err(mismatch(spelling, wanted, format_args!("has no argument"))),
        }
    }

    /// Whether a Mac would make sense of the argument.
    #[inline(always)]
    fn suits(&self, kind: Kind, bits: u64, wanted: Wanted) -> bool {
        match (kind, wanted) {
            (Kind::Struct(_), Wanted::Integer | Wanted::Float | Wanted::Pointer) => true,
            (Kind::Scalar(scalar), _) if scalar.is_float() => wanted == Wanted::Float,
            (_, Wanted::Float) => false,
            (Kind::Scalar(_) | Kind::Struct(_), Wanted::CString | Wanted::Object) => {
                bits == 0 || self.vm.memory.allocation_around(Address(bits)).is_some()
            }
            (Kind::Object, Wanted::CString) => bits == 0,
            _ => true,
        }
    }

    /// What a live pointer that is no object leads to.
    #[inline(always)]
    fn instead_of_object(&self, object: Id) -> Option<String> {
        match self.vm.memory.allocation_around(object.address())? {
            (_, contents @ Contents::Bytes(_), _) => Some(self.vm.describe_contents(contents)),
            _ => None,
        }
    }

    fn push_sign(&mut self, specifier: &Specifier, is_negative: bool) {
        self.out.extend(if is_negative { Some(b'-') } else { specifier.flags.positive_sign });
    }

    fn integer(&mut self, specifier: &Specifier, field: &Field) -> Result<Option<usize>> {
        let (conversion, alternate) = (specifier.conversion, specifier.flags.alternate);
        let wanted = if conversion == b'p' { Wanted::Pointer } else { Wanted::Integer };
        let unused_bits = 64 - 8 * u32::from(specifier.size);
        let bits = self.argument(specifier, wanted)? << unused_bits;
        let mut magnitude = bits >> unused_bits;
        if matches!(conversion, b'd' | b'i') {
            let value = bits.cast_signed() >> unused_bits;
            self.push_sign(specifier, value < 0);
            magnitude = value.unsigned_abs();
        }
        if conversion == b'p' || matches!(conversion, b'x' | b'X') && alternate && magnitude != 0 {
            self.out.extend([b'0', if conversion == b'X' { b'X' } else { b'x' }]);
        }
        let begin = self.out.len();
        match conversion {
            b'o' => push_digits::<8>(magnitude, self.out),
            b'x' | b'X' | b'p' => push_digits::<16>(magnitude, self.out),
            _ => push_digits::<10>(magnitude, self.out),
        }
        if conversion == b'X' {
            self.out[begin..].make_ascii_uppercase();
        }
        let zeros = field.precision.unwrap_or(1).saturating_sub(self.out.len() - begin);
        let zeros = zeros.max(usize::from(conversion == b'o' && alternate));
        if zeros > 0 {
            self.make_room(zeros)?;
            self.insert(begin, b'0', zeros);
        }
        Ok(field.precision.is_none().then_some(begin))
    }

    fn float(&mut self, specifier: &Specifier, field: &Field) -> Result<Option<usize>> {
        let value = f64::from_bits(self.argument(specifier, Wanted::Float)?);
        self.make_room(field.precision.unwrap_or(0))?;
        if !value.is_nan() {
            self.push_sign(specifier, value.is_sign_negative());
        }
        let (begin, style) = (self.out.len(), specifier.conversion.to_ascii_lowercase());
        float::push_magnitude(value.abs(), style, field.precision, specifier.flags.alternate, self.out);
        if specifier.conversion.is_ascii_uppercase() {
            self.out[begin..].make_ascii_uppercase();
        }
        Ok(value.is_finite().then_some(if style == b'a' { begin + "0x".len() } else { begin }))
    }

    fn text(&mut self, specifier: &Specifier, field: &Field) -> Result<()> {
        let is_utf16 = self.dialect == Dialect::Foundation && specifier.conversion.is_ascii_uppercase();
        let unit = if is_utf16 { Access::U16 } else { Access::U32 };
        match (specifier.conversion, specifier.size) {
            (b'C', _) | (b'c', 8) => {
                let character = unit.extend(self.argument(specifier, Wanted::Integer)?);
                push_code_point(character as u32, self.out);
            }
            (b'c', _) => match (self.argument(specifier, Wanted::Integer)? as u8, self.dialect) {
                (byte, Dialect::C) => self.out.push(byte),
                (0, Dialect::Foundation) => {}
                (byte, Dialect::Foundation) => push_code_point(byte.into(), self.out),
            },
            (b's' | b'S', _) => {
                let text = Address(self.argument(specifier, Wanted::CString)?);
                let limit = field.precision.unwrap_or(usize::MAX);
                if text.is_null() {
                    self.out.extend(b"(null)".iter().take(limit));
                } else if specifier.conversion == b'S' || specifier.size == 8 {
                    self.wide_text(text, unit, limit)?;
                } else {
                    let length = super::string::bounded(&self.vm.memory, text, limit)?.len();
                    self.make_room(length)?;
                    self.out.extend_from_slice(self.vm.memory.bytes(text, length as u64)?);
                }
            }
            (other, _) => self.out.push(other),
        }
        Ok(())
    }

    fn wide_text(&mut self, text: Address, unit: Access, limit: usize) -> Result<()> {
        for index in 0..limit as u64 {
            match self.vm.memory.load(unit, text.plus(index * u64::from(unit.size())))? {
                0 => break,
                character => push_code_point(character as u32, self.out),
            }
        }
        Ok(())
    }

    /// As on a Mac, `%@` ignores a width.
    fn object(&mut self, specifier: &Specifier) -> Result<()> {
        let (object, before) = (Id(self.argument(specifier, Wanted::Object)?), self.out.len());
        strings::read_description(self.vm, object, |units| units.append_wtf8(self.out))?;
        self.make_room(self.out.len() - before)
    }

    fn store_count(&mut self, specifier: &Specifier) -> Result<()> {
        let target = Address(self.argument(specifier, Wanted::Pointer)?);
        let count = (self.out.len() - self.start) as u64;
        Ok(self.vm.memory.write_words(target, specifier.size.into(), &[count])?)
    }
}

#[cold]
fn mismatch((format, specifier): (&[u8], &Specifier), wanted: Wanted, problem: std::fmt::Arguments) -> Box<Unwind> {
    let wanted = match wanted {
        Wanted::Integer => "an integer",
        Wanted::Float => "a floating-point number",
        Wanted::CString => "a C string",
        Wanted::Pointer => "a pointer",
        Wanted::Object => "an object",
    };
    let text = String::from_utf8_lossy(&format[specifier.span.clone()]);
    fault(format!("signature mismatch: `{text}` in the format needs {wanted}, but {problem}"))
}

fn describe(kind: Kind) -> &'static str {
    match kind {
        Kind::Scalar(scalar) if scalar.is_float() => "a floating-point number",
        Kind::Scalar(_) => "an integer",
        Kind::Object => "an object",
        Kind::Struct(_) => "a struct",
        _ => "a pointer",
    }
}

/// There is mostly one byte or none, which is not worth a call to `memcpy`.
#[inline(always)]
fn push_few(bytes: &[u8], out: &mut Vec<u8>) {
    match bytes {
        [] => {}
        &[byte] => out.push(byte),
        _ => out.extend_from_slice(bytes),
    }
}

/// Appends nothing for zero.
fn push_digits<const BASE: u64>(mut value: u64, out: &mut Vec<u8>) {
    let mut digits = [0; 22];
    let mut start = digits.len();
    while value != 0 {
        start -= 1;
        digits[start] = b"0123456789abcdef"[(value % BASE) as usize];
        value /= BASE;
    }
    out.extend_from_slice(&digits[start..]);
}

fn push_code_point(code: u32, out: &mut Vec<u8>) {
    match char::from_u32(code) {
        Some(character) => push_few(character.encode_utf8(&mut [0; 4]).as_bytes(), out),
        None => strings::Units::Wide(&[code as u16]).append_wtf8(out),
    }
}
