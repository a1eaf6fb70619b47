//! Addresses in the forms that loads and stores take, so that little arithmetic is left to do.

use super::arithmetic::Right;
use super::generator::Generator;
use super::loops::Invariant;
use super::term::{Term, increment};
use crate::bytecode::{Access, Constant, ConstantId, Instr, IvarId, Operator, Reg, Scalar};
use crate::sema::tree::{Expr, ExprKind, Node, Repr, StepKind};

#[derive(Clone, Copy, Debug)]
pub struct Address {
    pub base: Base,
    pub offset: i32,
}

#[derive(Clone, Copy, Debug)]
pub enum Base {
    Pointer(Reg),
    Indexed { pointer: Reg, index: Reg, scale: i32 },
    Global(ConstantId),
    Ivar(Reg, IvarId),
}

impl From<Base> for Address {
    fn from(base: Base) -> Self {
        Self { base, offset: 0 }
    }
}

impl From<Reg> for Address {
    fn from(pointer: Reg) -> Self {
        Base::Pointer(pointer).into()
    }
}

impl Generator<'_, '_> {
    /// Where `pointer` points.
    pub fn pointee(&mut self, pointer: &Expr) -> Address {
        let (mut term, mut bytes, mut indexing, mut row) = (Term::from(pointer), 0i64, None, None);
        while let Some((rest, &StepKind::Offset(ref index, scale))) = term.split() {
            match (index.as_bits(), i32::try_from(scale)) {
                (Some(index), _) => bytes = bytes.wrapping_add((index as i64).wrapping_mul(scale)),
                (None, Ok(scale)) if indexing.is_none() => indexing = Some((index, scale)),
                (None, Ok(outer))
                    if row.is_none()
                        && let Some(length) = indexing.and_then(|(_, inner)| ratio(outer, inner)) =>
                {
                    row = Some((index, length));
                }
                _ => break,
            }
            term = rest;
        }
        let mut address = match term.as_expr().map(|expr| &expr.kind) {
            Some(ExprKind::AddressOf(place)) => self.address_of(place),
            Some(ExprKind::Constant(global @ Constant::Global(_), offset)) => {
                bytes = bytes.wrapping_add(*offset);
                Base::Global(self.constant_id(global)).into()
            }
            _ => {
                let (pointer, adjustment) = self.adjusted_operand(term);
                bytes = bytes.wrapping_add(adjustment);
                pointer.into()
            }
        };
        if let Some((index, scale)) = indexing {
            let (pointer, offset) = self.based(address);
            let pointer = self.detach(pointer, row.iter().map(|(row, _)| *row).chain([index]).map(Node::Expr));
            let (index, adjustment) = self.element_index(row, index);
            bytes = bytes.wrapping_add(adjustment.wrapping_mul(scale.into()));
            address = Address { base: Base::Indexed { pointer, index, scale }, offset };
        }
        self.displaced(address, bytes)
    }

    /// Like `adjusted_operand`, for `[index]` or for `[row][index]` with rows of this length.
    fn element_index(&mut self, row: Option<(&Expr, i32)>, index: &Expr) -> (Reg, i64) {
        let Some((row, length)) = row else { return self.adjusted_operand(index.into()) };
        let (row, more_rows) = self.adjusted_operand(row.into());
        let row = self.detach(row, [Node::Expr(index)]);
        let ((column, more_columns), dst) = (self.adjusted_operand(index.into()), self.scratch());
        self.emit(Instr::AddScaled { dst, address: column, index: row, scale: length });
        (dst, more_rows.wrapping_mul(length.into()).wrapping_add(more_columns))
    }

    /// A register and the constant to add to it, which saves an instruction on `a[i + 1]` and `*p++`.
    fn adjusted_operand(&mut self, term: Term) -> (Reg, i64) {
        if let Some((rest, &StepKind::Binary(operator, scalar, ref right))) = term.split()
            && let Some(amount) = right.as_bits().and_then(|bits| increment(operator, scalar, bits))
        {
            return (self.term_operand(rest), amount);
        }
        if let Some(ExprKind::Update(update)) = term.as_expr().map(|expr| &expr.kind)
            && update.is_postfix
            && update.place.repr.scalar() == update.scalar
            && let Some(variable) = self.register_of(&update.place)
            && let Some(amount) = update.operand.as_bits().and_then(|it| increment(update.operator, update.scalar, it))
        {
            self.update(update, None);
            return (variable, amount.wrapping_neg());
        }
        (self.term_operand(term), 0)
    }

    pub fn displaced(&mut self, address: Address, bytes: i64) -> Address {
        if let Ok(offset) = bytes.wrapping_add(address.offset.into()).try_into() {
            return Address { offset, ..address };
        }
        let dst = self.scratch();
        let pointer = self.materialize(address, dst);
        self.binary(Operator::Add, Scalar::U64, dst, pointer, Right::Bits(bytes as u64));
        dst.into()
    }

    /// The address as a register and an offset.
    pub fn based(&mut self, address: Address) -> (Reg, i32) {
        (self.pointer_to(address.base.into()), address.offset)
    }

    pub fn pointer_to(&mut self, address: Address) -> Reg {
        match address {
            Address { base: Base::Pointer(pointer), offset: 0 } => pointer,
            Address { base: Base::Global(global), offset } => self.invariant(Invariant::Constant(global, offset)),
            _ => {
                let dst = self.scratch();
                self.materialize(address, dst)
            }
        }
    }

    /// Computes the address into `dst`, unless a register has it already.
    pub fn materialize(&mut self, Address { base, offset }: Address, dst: Reg) -> Reg {
        let pointer = match base {
            Base::Pointer(pointer) => pointer,
            Base::Indexed { pointer, index, scale } => {
                self.emit(Instr::AddScaled { dst, address: pointer, index, scale });
                dst
            }
            Base::Global(constant) => {
                self.emit(Instr::Constant { dst, constant, offset });
                return dst;
            }
            Base::Ivar(object, ivar) => {
                self.emit(Instr::IvarAddress { dst, object, ivar, offset });
                return dst;
            }
        };
        if offset == 0 {
            return pointer;
        }
        self.binary(Operator::Add, Scalar::U64, dst, pointer, Right::Bits(offset as u64));
        dst
    }

    pub fn emit_load(&mut self, access: Access, dst: Reg, Address { base, offset }: Address) {
        self.emit(match base {
            Base::Pointer(address) => Instr::Load { access, dst, address, offset },
            Base::Indexed { pointer, index, scale } => {
                Instr::LoadIndexed { access, dst, address: pointer, index, scale, offset }
            }
            Base::Global(global) => Instr::LoadGlobal { access, dst, global, offset },
            Base::Ivar(object, ivar) => Instr::LoadIvar { access, dst, object, ivar, offset },
        });
    }

    pub fn emit_store(&mut self, access: Access, src: Reg, Address { base, offset }: Address) {
        self.emit(match base {
            Base::Pointer(address) => Instr::Store { access, src, address, offset },
            Base::Indexed { pointer, index, scale } => {
                Instr::StoreIndexed { access, src, address: pointer, index, scale, offset }
            }
            Base::Global(global) => Instr::StoreGlobal { access, src, global, offset },
            Base::Ivar(object, ivar) => Instr::StoreIvar { access, src, object, ivar, offset },
        });
    }

    pub fn emit_add_to(&mut self, subtract: bool, scalar: Scalar, src: Reg, address: Address) {
        let offset = address.offset;
        let instr = match address.base {
            Base::Ivar(object, ivar) => Instr::AddToIvar { subtract, scalar, src, object, ivar, offset },
            Base::Indexed { pointer, index, scale } if let Ok(scale) = scale.try_into() => {
                Instr::AddToIndexed { subtract, scalar, src, address: pointer, index, scale, offset }
            }
            _ => Instr::AddTo { subtract, scalar, src, address: self.based(address).0, offset },
        };
        self.emit(instr);
    }

    /// Reads a value's bytes, with no regard to ownership.
    pub fn load_plain(&mut self, address: Address, repr: &Repr, dst: Reg) {
        match repr {
            Repr::Void | Repr::Aggregate(_) => self.load_bytes(address, repr.size(), dst),
            _ => self.emit_load(repr.scalar().access(), dst, address),
        }
    }

    pub fn store_plain(&mut self, address: Address, repr: &Repr, src: Reg) {
        match repr {
            Repr::Void | Repr::Aggregate(_) => self.store_bytes(address, repr.size(), src),
            _ => self.emit_store(repr.scalar().access(), src, address),
        }
    }

    pub fn load_bytes(&mut self, address: Address, size: u64, dst: Reg) {
        if let Some(access) = access_of_size(size) {
            self.emit_load(access, dst, address);
        } else if size > 0 {
            let ((address, offset), size) = (self.based(address), self.byte_count(size));
            self.emit(Instr::LoadBytes { dst, address, offset, size });
        }
    }

    pub fn store_bytes(&mut self, address: Address, size: u64, src: Reg) {
        if let Some(access) = access_of_size(size) {
            self.emit_store(access, src, address);
        } else if size > 0 {
            let ((address, offset), size) = (self.based(address), self.byte_count(size));
            self.emit(Instr::StoreBytes { src, address, offset, size });
        }
    }
}

fn ratio(outer: i32, inner: i32) -> Option<i32> {
    outer.checked_div(inner).filter(|_| outer % inner == 0)
}

fn access_of_size(size: u64) -> Option<Access> {
    [Access::U8, Access::U16, Access::U32, Access::Word].into_iter().find(|access| u64::from(access.size()) == size)
}
