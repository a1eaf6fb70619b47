//! C's arithmetic on arm64, written without any of the interpreter's code.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    Bool,
    Integer { bits: u32, is_signed: bool },
    Float,
    Double,
}

const INT: Type = Type::Integer { bits: 32, is_signed: true };

impl Type {
    pub fn name(self) -> String {
        match self {
            Self::Bool => "_Bool".into(),
            Self::Integer { bits, is_signed } => format!("{}int{bits}_t", if is_signed { "" } else { "u" }),
            Self::Float => "float".into(),
            Self::Double => "double".into(),
        }
    }

    pub fn is_floating(self) -> bool {
        matches!(self, Self::Float | Self::Double)
    }

    fn promoted(self) -> Self {
        if matches!(self, Self::Bool | Self::Integer { bits: ..32, .. }) { INT } else { self }
    }

    /// The usual arithmetic conversions.
    fn common(self, other: Self) -> Self {
        let rank = |ty: &Self| match *ty {
            Self::Bool => 0,
            Self::Integer { bits, is_signed } => bits + u32::from(!is_signed),
            Self::Float => 100,
            Self::Double => 200,
        };
        std::cmp::max_by_key(self.promoted(), other.promoted(), rank)
    }
}

/// A number of either kind; its type says which half counts.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub ty: Type,
    pub integer: i128,
    pub real: f64,
}

impl Value {
    pub fn integer(ty: Type, value: i128) -> Self {
        let integer = match ty {
            Type::Bool => (value != 0).into(),
            Type::Integer { bits, is_signed: true } => value << (128 - bits) >> (128 - bits),
            Type::Integer { bits, is_signed: false } => value & ((1 << bits) - 1),
            Type::Float => return Self::real(ty, (value as f32).into()),
            Type::Double => return Self::real(ty, value as f64),
        };
        Self { ty, integer, real: 0.0 }
    }

    /// Conversions to integers saturate, as on arm64, where the narrow types go through `int`.
    pub fn real(ty: Type, value: f64) -> Self {
        match ty {
            Type::Float => Self { ty, integer: 0, real: (value as f32).into() },
            Type::Double => Self { ty, integer: 0, real: value },
            Type::Bool => Self::integer(ty, (value != 0.0).into()),
            Type::Integer { bits: 64, is_signed: true } => Self::integer(ty, (value as i64).into()),
            Type::Integer { bits: 64, .. } => Self::integer(ty, (value as u64).into()),
            Type::Integer { bits: 32, is_signed: false } => Self::integer(ty, (value as u32).into()),
            Type::Integer { .. } => Self::integer(ty, (value as i32).into()),
        }
    }

    pub fn to(self, ty: Type) -> Self {
        if self.ty.is_floating() { Self::real(ty, self.real) } else { Self::integer(ty, self.integer) }
    }

    pub fn is_true(self) -> bool {
        self.to(Type::Bool).integer == 1
    }

    pub fn literal(self) -> String {
        let digits = if self.ty.is_floating() { format!("{:e}", self.real) } else { format!("{}UL", self.integer) };
        format!("(({}){digits})", self.ty.name())
    }
}

#[derive(Clone, Debug)]
pub enum Expr {
    Literal(Value),
    Variable(usize),
    Cast(Type, Box<Expr>),
    Unary(&'static str, Box<Expr>),
    Binary(&'static str, Box<Expr>, Box<Expr>),
    Conditional(Box<[Expr; 3]>),
}

/// The source of an expression and its value.
pub type Rendered = (String, Value);

fn truth(holds: bool) -> Value {
    Value::integer(INT, holds.into())
}

/// Casts a floating operand, for the operators that take only integers.
fn as_integer((text, value): Rendered) -> Rendered {
    if value.ty.is_floating() { (format!("(int){text}"), value.to(INT)) } else { (text, value) }
}

pub fn render(expr: &Expr, variables: &[Value]) -> Rendered {
    let render = |expr| render(expr, variables);
    match expr {
        Expr::Literal(value) => (value.literal(), *value),
        Expr::Variable(index) => (format!("V(v{index})"), variables[*index]),
        Expr::Cast(ty, operand) => {
            let (text, value) = render(operand);
            (format!("(({}){text})", ty.name()), value.to(*ty))
        }
        Expr::Unary(operator, operand) => {
            let (text, value) = if *operator == "~" { as_integer(render(operand)) } else { render(operand) };
            let result = match *operator {
                "!" => truth(!value.is_true()),
                "~" => Value::integer(value.ty.promoted(), !value.integer),
                _ if value.ty.is_floating() => Value::real(value.ty, -value.real),
                _ => Value::integer(value.ty.promoted(), -value.integer),
            };
            (format!("({operator}{text})"), result)
        }
        Expr::Binary(operator, left, right) => {
            let (left, right) = make_defined(operator, render(left), render(right));
            (format!("({} {operator} {})", left.0, right.0), apply(operator, left.1, right.1))
        }
        Expr::Conditional(parts) => {
            let [condition, first, second] = parts.each_ref().map(render);
            let chosen = if condition.1.is_true() { first.1 } else { second.1 };
            (format!("({} ? {} : {})", condition.0, first.0, second.0), chosen.to(first.1.ty.common(second.1.ty)))
        }
    }
}

/// Changes the operands where C would refuse them or leave the result undefined.
fn make_defined(operator: &str, mut left: Rendered, mut right: Rendered) -> (Rendered, Rendered) {
    if matches!(operator, "%" | "&" | "|" | "^" | "<<" | ">>") {
        (left, right) = (as_integer(left), as_integer(right));
    }
    let guard = match operator {
        "<<" | ">>" => Some(("&", 31)),
        "/" | "%" if !left.1.ty.common(right.1.ty).is_floating() && right.1.integer == 0 => Some(("|", 3)),
        _ => None,
    };
    if let Some((guard, mask)) = guard {
        right = (format!("({} {guard} {mask})", right.0), apply(guard, right.1, Value::integer(INT, mask)));
    }
    (left, right)
}

pub fn apply(operator: &str, left: Value, right: Value) -> Value {
    let ty = left.ty.common(right.ty);
    let (a, b) = (left.to(ty), right.to(ty));
    let order = if ty.is_floating() { a.real.partial_cmp(&b.real) } else { Some(a.integer.cmp(&b.integer)) };
    let either =
        |real: f64, integer| if ty.is_floating() { Value::real(ty, real) } else { Value::integer(ty, integer) };
    match operator {
        "+" => either(a.real + b.real, a.integer + b.integer),
        "-" => either(a.real - b.real, a.integer - b.integer),
        "*" => either(a.real * b.real, a.integer.wrapping_mul(b.integer)),
        "/" => either(a.real / b.real, a.integer.checked_div(b.integer).unwrap_or(0)),
        "%" => Value::integer(ty, a.integer % b.integer),
        "&" => Value::integer(ty, a.integer & b.integer),
        "|" => Value::integer(ty, a.integer | b.integer),
        "^" => Value::integer(ty, a.integer ^ b.integer),
        "<<" => Value::integer(left.ty.promoted(), left.integer << right.integer),
        ">>" => Value::integer(left.ty.promoted(), left.integer >> right.integer),
        "&&" => truth(left.is_true() && right.is_true()),
        "||" => truth(left.is_true() || right.is_true()),
        "<" => truth(order.is_some_and(|order| order.is_lt())),
        "<=" => truth(order.is_some_and(|order| order.is_le())),
        ">" => truth(order.is_some_and(|order| order.is_gt())),
        ">=" => truth(order.is_some_and(|order| order.is_ge())),
        _ => truth(order.is_some_and(|order| order.is_eq()) == (operator == "==")),
    }
}
