//! What an expression denotes: a value, a place that holds one, or a property.

use std::rc::Rc;

use crate::bytecode::Constant;
use crate::diagnostics::{Diagnostic, Name, Span};
use crate::sema::Sema;
use crate::sema::context::Evaluation;
use crate::sema::objc::PropertyAccess;
use crate::sema::report::{Outcome, fail};
use crate::sema::repr::{repr, scalar};
use crate::sema::scope::Function;
use crate::sema::tree::{Expr, ExprKind, GlobalDefinition, Place, PlaceKind};
use crate::types::{IntKind, Type, TypeKind};

pub(in crate::sema) enum Operand {
    Value(Value),
    Place(Box<Lvalue>),
    /// Dot syntax, or a subscript on an object.
    Property(Box<PropertyAccess>),
    /// The name of a function.
    Function(Rc<Function>, Span),
}

/// Its type is unqualified, and never an array, a function or the error type.
#[derive(Clone)]
pub(in crate::sema) struct Value {
    pub expr: Expr,
    pub ty: Type,
}

pub(in crate::sema) struct Lvalue {
    pub place: Place,
    pub ty: Type,
    pub guard: Guard,
    /// Its value, if it is `const` and that is known already.
    pub known: Option<Rc<Expr>>,
}

/// Why a place cannot be assigned although its type is not `const`.
#[derive(Clone, Default)]
pub(in crate::sema) enum Guard {
    #[default]
    None,
    /// A block's copy of the variable declared here.
    Captured(Name, Span),
    /// Part of a struct that a call or getter returned.
    Temporary,
    /// `self` under ARC, outside an initialiser.
    FixedSelf,
}

impl From<Lvalue> for Operand {
    fn from(lvalue: Lvalue) -> Self {
        Self::Place(Box::new(lvalue))
    }
}

impl Lvalue {
    pub fn new(place: Place, ty: Type) -> Self {
        Self { place, ty, guard: Guard::None, known: None }
    }

    /// The type of its value. A narrow bit-field reads as an `int`, whatever it is declared as.
    pub fn value_type(&self) -> Type {
        let is_narrow = self.place.bits.is_some_and(|bits| bits.width < 32);
        if is_narrow && self.ty.int_kind() > Some(IntKind::Int) { Type::INT } else { self.ty.unqualified() }
    }
}

impl Value {
    pub fn new(expr: Expr, ty: Type) -> Self {
        Self { expr, ty }
    }

    pub fn of(kind: ExprKind, ty: Type, span: Span) -> Self {
        Self::new(Expr::new(kind, repr(&ty), span), ty)
    }

    pub fn integer(value: u64, ty: Type, span: Span) -> Self {
        Self::new(Expr::integer(value, scalar(&ty), span), ty)
    }

    pub fn constant(constant: Constant, ty: Type, span: Span) -> Self {
        Self::of(ExprKind::Constant(constant, 0), ty, span)
    }

    pub fn void(span: Span) -> Self {
        Self::of(ExprKind::Statements(Vec::new(), None), Type::VOID, span)
    }

    pub fn span(&self) -> Span {
        self.expr.span
    }

    /// Converts without asking whether the language allows it.
    pub fn converted(self, to: &Type) -> Self {
        let expr = if to.is_record() { self.expr } else { self.expr.convert(repr(to)) };
        Self::new(expr, to.unqualified())
    }

    /// The integer promotions.
    pub fn promoted(self) -> Self {
        match self.ty.int_kind() {
            Some(kind) if kind < IntKind::Int || matches!(self.ty.kind(), TypeKind::Enum(_)) => {
                self.converted(&kind.promoted().into())
            }
            _ => self,
        }
    }

    pub fn as_integer(&self) -> Option<i128> {
        Some(self.ty.int_kind()?.value_of(self.expr.as_bits()? as i64))
    }

    /// `0`, `NULL` or `nil`.
    pub fn is_null(&self) -> bool {
        self.expr.as_bits() == Some(0) && (self.ty.is_integer() || self.ty.pointee().is_some_and(Type::is_void))
    }

    /// Its bytes, with the terminator.
    pub fn as_c_string_literal(&self) -> Option<&Rc<[u8]>> {
        let ExprKind::Constant(Constant::Bytes(bytes), 0) = &self.expr.kind else { return None };
        self.ty.pointee().is_some_and(Type::is_integer).then_some(bytes)
    }

    pub fn is_c_string_literal(&self) -> bool {
        self.as_c_string_literal().is_some()
    }

    /// A constant object or a global variable's, which ARC lets a C pointer refer to without a bridge.
    pub fn is_lasting_object(&self) -> bool {
        self.ty.object().is_some() && is_lasting(&self.expr)
    }

    pub fn is_instance_of(&self, class: &str) -> bool {
        self.ty.object().and_then(|object| object.class_name()).is_some_and(|name| name == class)
    }

    pub fn testable(self) -> Outcome<Expr> {
        if self.ty.is_scalar() {
            return Ok(self.expr);
        }
        fail(
            error!(self.span(), "a `{}` is neither true nor false", self.ty)
                .here("a number or a pointer is needed here"),
        )
    }

    /// Adds advice to an error about an object where a number is needed.
    pub fn hint_unboxing(&self, error: Diagnostic) -> Diagnostic {
        let may_be_number = self.ty.object().is_some_and(|object| object.class_name().is_none()) && !self.ty.is_class();
        if may_be_number || self.is_instance_of("NSNumber") {
            error.help("get the number out of the object with `integerValue` or `doubleValue`")
        } else {
            error
        }
    }
}

impl Sema {
    pub(in crate::sema) fn read(&mut self, operand: Operand) -> Outcome<Value> {
        match operand {
            Operand::Value(value) => Ok(value),
            Operand::Property(property) => self.read_property(*property),
            Operand::Function(function, span) => {
                Ok(Value::constant(Constant::Function(function.symbol.clone()), function.ty.decayed(), span))
            }
            Operand::Place(lvalue) => self.read_place(*lvalue),
        }
    }

    fn read_place(&mut self, lvalue: Lvalue) -> Outcome<Value> {
        let (span, ty) = (lvalue.place.span, lvalue.value_type());
        match ty.kind() {
            TypeKind::Array(..) | TypeKind::Function(_) => {
                return Ok(Value::new(self.address(lvalue.place, span), lvalue.ty.decayed()));
            }
            TypeKind::Void => return Ok(Value::new(lvalue.place.address(span), Type::VOID.pointer_to()).converted(&ty)),
            TypeKind::Interface(_) => {
                return fail(error!(span, "an object cannot be used by value").help("remove the `*` in front of it"));
            }
            _ if !ty.is_complete() => return fail(error!(span, "`{ty}` is not defined, so this has no value")),
            _ => {}
        }
        let known = lvalue.known.filter(|_| ty.is_scalar() || self.cx.evaluation == Evaluation::AtLoadTime);
        let expr = known.map_or_else(|| lvalue.place.read(), |known| Expr { span, ..Expr::clone(&known) });
        Ok(Value::new(expr, lvalue.ty).converted(&ty))
    }

    /// In the initialiser of a static variable, a compound literal whose address is taken is static too.
    pub(super) fn address(&mut self, place: Place, span: Span) -> Expr {
        match place.kind {
            PlaceKind::Temporary(value) if self.cx.evaluation == Evaluation::AtLoadTime && value.is_constant() => {
                let (symbol, size) = (self.fresh_symbol("compound literal"), value.repr.size());
                let initializer = Some(value);
                self.define_static(GlobalDefinition {
                    symbol: symbol.clone(),
                    span,
                    size,
                    is_weak: false,
                    initializer,
                });
                Place { kind: PlaceKind::Global(symbol), ..place }.address(span)
            }
            _ => place.address(span),
        }
    }

    pub(in crate::sema) fn type_of_operand(&mut self, operand: Operand) -> Outcome<Type> {
        Ok(match operand {
            Operand::Place(lvalue) => lvalue.ty,
            Operand::Function(function, _) => function.ty.clone(),
            other => self.read(other)?.ty,
        })
    }
}

/// Whether `expr` is a constant or a global variable, or a choice between such.
fn is_lasting(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Read(place) => matches!(place.kind, PlaceKind::Global(_)),
        ExprKind::Conditional(arms, otherwise) => arms.iter().all(|(_, arm)| is_lasting(arm)) && is_lasting(otherwise),
        _ => expr.is_constant(),
    }
}
