//! Values as Rust sees them.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use crate::bytecode::{Kind, Scalar};
use crate::memory::{Address, Id};
use crate::native::{collections, data, numbers, strings};
use crate::vm::{Owned, Result, Vm, fault};

/// An argument or a result.
///
/// An `NSString` or `NSNumber` comes out as its value, and any other object as a handle. Going in,
/// a value takes the declared type: a number is converted or boxed, and a string becomes an
/// `NSString` or a C string.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// No value, `nil` or `NULL`.
    Nil,
    Bool(bool),
    /// Any integer, or a C pointer. An unsigned one keeps its bits.
    Int(i64),
    Float(f64),
    String(String),
    /// Going in, it becomes an `NSArray`.
    Array(Vec<Value>),
    /// A struct, in arm64's layout.
    Bytes(Vec<u8>),
    Object(Object),
}

/// The objects whose last handle has gone. They are released before the next code runs.
pub(super) type Dropped = Rc<RefCell<Vec<Id>>>;

/// Keeps an object alive. It belongs to the interpreter that made it.
#[derive(Clone)]
pub struct Object(Rc<Handle>);

struct Handle {
    object: Id,
    dropped: Dropped,
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.dropped.borrow_mut().push(self.object);
    }
}

impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        self.0.object == other.0.object && Rc::ptr_eq(&self.0.dropped, &other.0.dropped)
    }
}

impl fmt::Debug for Object {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Object({})", self.0.object)
    }
}

macro_rules! conversions {
    ($($ty:ty => $variant:ident),*) => {$(
        impl From<$ty> for Value {
            fn from(value: $ty) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

conversions!(bool => Bool, i32 => Int, i64 => Int, f64 => Float, &str => String, String => String, Vec<Value> => Array);

/// Moves values between Rust and registers. What it makes is autoreleased.
#[derive(Clone)]
pub(super) struct Bridge(pub Dropped);

impl Bridge {
    pub fn read(&self, vm: &mut Vm, kind: Kind, words: &[u64]) -> Result<Value> {
        Ok(match (kind, words.first().copied().unwrap_or(0)) {
            (Kind::Void, _) | (Kind::Pointer | Kind::Object, 0) => Value::Nil,
            (Kind::Scalar(Scalar::Bool), bits) => Value::Bool(bits != 0),
            (Kind::Scalar(scalar), bits) if scalar.is_float() => Value::Float(scalar.to_float(bits)),
            (Kind::Scalar(_) | Kind::Pointer, bits) => Value::Int(bits as i64),
            (Kind::Struct(size), _) => {
                Value::Bytes(words.iter().flat_map(|word| word.to_le_bytes()).take(size as usize).collect())
            }
            (Kind::Object, bits) => self.read_object(vm, Id(bits))?,
        })
    }

    fn read_object(&self, vm: &mut Vm, object: Id) -> Result<Value> {
        let is_mutable = vm.memory.data::<strings::StringData>(object).map(|string| string.is_mutable);
        let mut is_a = |name| vm.builtin_class(name).and_then(|class| vm.is_kind_of(object, class));
        Ok(if is_a("NSString")? && !is_mutable.map_or_else(|| is_a("NSMutableString"), Ok)? {
            Value::String(strings::text(vm, object)?)
        } else if is_a("__NSCFBoolean")? {
            Value::Bool(vm.send(object, "boolValue", ())?)
        } else if is_a("NSNumber")? {
            let encoding: Address = vm.send(object, "objCType", ())?;
            match vm.memory.c_string(encoding)? {
                b"f" | b"d" => Value::Float(vm.send(object, "doubleValue", ())?),
                _ => Value::Int(vm.send(object, "longLongValue", ())?),
            }
        } else {
            Value::Object(Object(Rc::new(Handle { object: vm.retain(object)?, dropped: self.0.clone() })))
        })
    }

    /// Fills the first words of `words`.
    pub fn write(&self, vm: &mut Vm, value: &Value, kind: Kind, words: &mut [u64]) -> Result<()> {
        words[0] = match (kind, value) {
            (Kind::Void, _) => return Ok(()),
            (Kind::Object, _) => self.object(vm, value)?.0,
            (Kind::Struct(size), Value::Bytes(bytes)) if bytes.len() == size as usize => {
                return vm.with_local(size.into(), |vm, buffer| {
                    vm.memory.write(buffer, bytes)?;
                    Ok(vm.memory.read_words(buffer, size.into(), words)?)
                });
            }
            (Kind::Scalar(to), &Value::Bool(flag)) => Scalar::Bool.convert(to, flag.into()),
            (Kind::Scalar(to), &Value::Int(number)) => Scalar::I64.convert(to, number as u64),
            (Kind::Scalar(to), Value::Float(number)) if to.is_float() => to.float_bits(*number),
            (Kind::Pointer, Value::Nil) => 0,
            (Kind::Pointer, &Value::Int(address)) => address as u64,
            (Kind::Pointer, Value::String(text)) => vm.pooled_bytes(&[text.as_bytes(), &[0]].concat())?.0,
            _ => return Err(fault(format!("signature mismatch: {value:?} was given for {kind}"))),
        };
        Ok(())
    }

    pub fn object(&self, vm: &mut Vm, value: &Value) -> Result<Id> {
        let Owned(made) = match value {
            Value::Nil => return Ok(Id::NIL),
            Value::Object(Object(handle)) if Rc::ptr_eq(&handle.dropped, &self.0) => Owned(vm.retain(handle.object)?),
            Value::Object(_) => return Err(fault("invalid pointer: the object belongs to another interpreter")),
            Value::Bool(flag) => numbers::new_number(vm, *flag)?,
            Value::Int(number) => numbers::new_number(vm, *number)?,
            Value::Float(number) => numbers::new_number(vm, *number)?,
            Value::String(text) => strings::new_string(vm, text)?,
            Value::Bytes(bytes) => data::new_data(vm, bytes)?,
            Value::Array(values) => {
                let null = vm.builtin_class_object("NSNull").and_then(|class| vm.send(class, "null", ()))?;
                let elements =
                    values.iter().map(|value| vm.nested(|vm| Ok(self.object(vm, value)?.some().unwrap_or(null))));
                let elements = elements.collect::<Result<Vec<_>>>()?;
                collections::new_array(vm, elements, collections::Mutability::Immutable)?
            }
        };
        vm.autorelease(made)
    }
}
