//! Checks the arguments of `printf`, `scanf`, `NSLog` and their like against a literal format.

use super::{Callee, Value};
use crate::bytecode::Constant;
use crate::diagnostics::Diagnostic;
use crate::sema::Sema;
use crate::sema::declaration::FormatKind;
use crate::sema::report::explained;
use crate::sema::tree::ExprKind;
use crate::types::{FloatKind, IntKind, Type};

/// What a conversion wants of its argument.
#[derive(Clone, Copy)]
enum Expected {
    /// An integer of this many bytes.
    Integer(u64),
    Float(u64),
    CString,
    Object,
    Pointer,
}

/// One argument that a format asks for.
struct Demand {
    text: String,
    expected: Expected,
}

impl Sema {
    pub(super) fn check_format(&mut self, callee: &Callee, arguments: &[Value]) {
        let Some(format) = callee.traits.format else { return };
        let Some(literal) = arguments.get(format.position) else { return };
        let Some(demands) = literal_text(literal).and_then(|text| demands(&text, format.kind)) else { return };
        let given = &arguments[callee.ty.parameters.len()..];
        for (demand, argument) in demands.iter().zip(given) {
            self.check_demand(demand, argument, format.kind);
        }
        if let Some(unmet) = demands.get(given.len()) {
            self.warn(
                "-Wformat-insufficient-args",
                warning!(literal.span(), "there is no argument for the `{}` in this format", unmet.text),
            );
        }
        if let Some(spare) = given.get(demands.len()) {
            self.warn("-Wformat-extra-args", warning!(spare.span(), "the format does not use this argument"));
        }
    }

    fn check_demand(&mut self, demand: &Demand, argument: &Value, kind: FormatKind) {
        let (ty, expected) = (&argument.ty, demand.expected);
        let (is_met, help) = match kind {
            FormatKind::Print => {
                (expected.can_print(argument), conversion_for(ty).map(|right| format!("use `{right}`")))
            }
            FormatKind::Scan => match ty.pointee() {
                Some(target) => (expected.can_scan_into(target), None),
                None => (false, Some("pass its address, with `&`".into())),
            },
        };
        if !is_met {
            let wanted = expected.describe(kind);
            let warning = warning!(
                argument.span(),
                "`{}` expects {wanted}, but this argument has type {}",
                demand.text,
                explained(ty)
            );
            self.warn("-Wformat", Diagnostic { help, ..warning });
        }
    }
}

impl Expected {
    fn can_print(self, argument: &Value) -> bool {
        let ty = &argument.ty;
        match self {
            Self::Integer(bytes) => ty.is_integer() && ty.size().max(4) == bytes.max(4),
            Self::Float(_) => ty.is_float(),
            Self::CString => {
                ty.pointee().is_some_and(|target| target.is_void() || target.is_integer() && target.size() == 1)
            }
            Self::Object => ty.is_retainable() || argument.is_null() || ty.is_core_foundation(),
            Self::Pointer => ty.is_pointer(),
        }
    }

    fn can_scan_into(self, target: &Type) -> bool {
        let target = target.innermost_element();
        match self {
            _ if target.is_void() => true,
            Self::Integer(bytes) => target.is_integer() && target.size() == bytes,
            Self::Float(bytes) => target.is_float() && target.size() == bytes,
            Self::CString => target.is_integer() && target.size() == 1,
            Self::Object | Self::Pointer => true,
        }
    }

    fn describe(self, kind: FormatKind) -> String {
        let noun = match self {
            Self::Integer(1) if kind == FormatKind::Scan => "a `char`",
            Self::Integer(2) if kind == FormatKind::Scan => "a `short`",
            Self::Integer(8) => "a `long`",
            Self::Integer(_) => "an `int`",
            Self::Float(4) if kind == FormatKind::Scan => "a `float`",
            Self::Float(_) => "a `double`",
            Self::CString => return "a C string".into(),
            Self::Object => "an object",
            Self::Pointer => "a pointer",
        };
        if kind == FormatKind::Scan { format!("a pointer to {noun}") } else { noun.into() }
    }
}

fn literal_text(value: &Value) -> Option<String> {
    match &value.expr.kind {
        ExprKind::Constant(Constant::String(units), 0) => Some(String::from_utf16_lossy(units)),
        ExprKind::Constant(Constant::Bytes(bytes), 0) => Some(String::from_utf8_lossy(bytes).into()),
        _ => None,
    }
}

/// The arguments that a format asks for, or `None` if it has something that is not understood, such as `%1$d`.
fn demands(format: &str, kind: FormatKind) -> Option<Vec<Demand>> {
    let mut demands = Vec::new();
    let mut rest = format;
    while let Some(start) = rest.find('%') {
        let whole = &rest[start..];
        let after_flags =
            whole[1..].trim_start_matches(|letter: char| letter.is_ascii_digit() || "-+ #'.*".contains(letter));
        let after_length = after_flags.trim_start_matches(['h', 'l', 'L', 'q', 'j', 'z', 't']);
        let length = &after_flags[..after_flags.len() - after_length.len()];
        let letter = after_length.chars().next()?;
        rest = &after_length[letter.len_utf8()..];
        if letter == '[' {
            let members = rest.strip_prefix('^').unwrap_or(rest);
            rest = members.strip_prefix(']').unwrap_or(members).split_once(']')?.1;
        }
        let text = &whole[..whole.len() - rest.len()];
        let stars = whole[..whole.len() - after_flags.len()].matches('*').count();
        if letter == '%' || kind == FormatKind::Scan && stars > 0 {
            continue;
        }
        demands.extend((0..stars).map(|_| Demand { text: "*".into(), expected: Expected::Integer(4) }));
        demands.push(Demand { text: text.into(), expected: expected(letter, length, kind)? });
    }
    Some(demands)
}

fn expected(letter: char, length: &str, kind: FormatKind) -> Option<Expected> {
    let bytes = match length {
        "hh" => 1,
        "h" => 2,
        "" => 4,
        _ => 8,
    };
    Some(match (letter, kind) {
        ('d' | 'i' | 'o' | 'u' | 'x' | 'X', _) | ('n', FormatKind::Scan) => Expected::Integer(bytes),
        ('a' | 'A' | 'e' | 'E' | 'f' | 'F' | 'g' | 'G', _) => Expected::Float(bytes),
        ('c' | 'C', FormatKind::Print) => Expected::Integer(4),
        ('s' | 'c' | '[', _) if length.is_empty() => Expected::CString,
        ('@', FormatKind::Print) => Expected::Object,
        ('p' | 'n' | 's' | 'S', _) => Expected::Pointer,
        _ => return None,
    })
}

/// The conversion that prints a value of this type.
fn conversion_for(ty: &Type) -> Option<&'static str> {
    Some(match (ty.int_kind().map(IntKind::promoted), ty.float_kind()) {
        (Some(IntKind::Int), _) => "%d",
        (Some(IntKind::UnsignedInt), _) => "%u",
        (Some(IntKind::Long), _) => "%ld",
        (Some(IntKind::UnsignedLong), _) => "%lu",
        (Some(IntKind::LongLong), _) => "%lld",
        (Some(_), _) => "%llu",
        (_, Some(FloatKind::LongDouble)) => "%Lf",
        (_, Some(_)) => "%f",
        _ if ty.is_retainable() => "%@",
        _ if ty.pointee().is_some_and(|target| target.is_like(&Type::CHAR)) => "%s",
        _ if ty.is_pointer() => "%p",
        _ => return None,
    })
}
