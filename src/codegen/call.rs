//! Calls and sends. Arguments are evaluated straight into the window that becomes the callee's frame.

use super::candidate::Candidate;
use super::cleanup::Cleanup;
use super::function::ownership;
use super::generator::{Generator, slots};
use super::inline::Delivery;
use super::ownership::{Want, peel};
use super::place::{Location, Site as PlaceSite};
use super::usage::written_back_local;
use crate::bytecode::{Access, Callee, Instr, Kind, LINK_REGISTERS, Linkage, Reg, Signature, Site, SiteId, Symbol};
use crate::diagnostics::Name;
use crate::sema::tree::{Accessors, Call, Expr, ExprKind, Holding, Node, Receiver, Repr, Super, Target};

/// How the callee is reached.
#[derive(Clone, Copy)]
pub enum Via {
    Symbol,
    Pointer(Reg),
    Block(Reg),
    Send(Reg),
}

#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Pending(&'a Expr),
    Ready(Reg, Kind),
}

pub struct Invocation<'a, 't> {
    via: Via,
    callee: Callee,
    result: &'a Repr,
    is_variadic: bool,
    returns_retained: bool,
    handover: Handover,
    likely_method: Option<&'t Candidate<'t>>,
}

/// Whether the callee takes a reference to the receiver. Until it is called, an exception must release that.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Handover {
    None,
    Temporary,
    /// That of the variable which the innermost cleanup releases, and which gets the result.
    Variable,
}

impl<'a> Invocation<'a, '_> {
    pub fn new(via: Via, callee: Callee, result: &'a Repr) -> Self {
        Self {
            via,
            callee,
            result,
            is_variadic: false,
            returns_retained: false,
            handover: Handover::None,
            likely_method: None,
        }
    }

    fn of(call: &Call, via: Via, callee: Callee, result: &'a Repr) -> Self {
        let is_consumed = matches!(call.target, Target::Method { consumes_receiver: true, .. });
        Self {
            handover: if is_consumed { Handover::Temporary } else { Handover::None },
            is_variadic: call.is_variadic,
            returns_retained: call.returns_retained,
            ..Self::new(via, callee, result)
        }
    }
}

/// A property or subscript whose receiver and index have been evaluated.
#[derive(Clone, Copy)]
pub struct Messages<'a> {
    accessors: &'a Accessors,
    receiver: Reg,
    index: Option<Argument<'a>>,
}

/// An out-parameter: the callee writes to a cell, which is assigned to the variable afterwards.
struct WriteBack<'a> {
    variable: Location<'a>,
    /// The cell's address, or null if the variable's was.
    cell: Reg,
    may_be_null: bool,
}

fn message(receiver: &Receiver, selector: &Name) -> Callee {
    let selector = selector.clone();
    match receiver.as_super.clone() {
        Some(Super { class, is_class_method }) => Callee::Super { selector, class, is_class_method },
        None => Callee::Message(selector),
    }
}

fn pending<'a>(arguments: &[Argument<'a>]) -> impl Iterator<Item = Node<'a>> {
    arguments.iter().filter_map(|argument| match argument {
        Argument::Pending(expr) => Some(Node::Expr(expr)),
        Argument::Ready(..) => None,
    })
}

impl<'t> Generator<'t, '_> {
    pub fn call(&mut self, call: &Call, result: &Repr, dst: Reg) {
        if self.inline(call, result, Delivery::Into(dst)) {
            return;
        }
        let later = || call.arguments.iter().map(Node::Expr);
        let (via, callee) = match &call.target {
            Target::Function(symbol) => {
                let symbol = self.codegen.symbol(symbol);
                if symbol.linkage == Linkage::Library && self.intrinsic(&symbol.name, &call.arguments, result, dst) {
                    return;
                }
                (Via::Symbol, Callee::Function(symbol))
            }
            Target::Pointer(pointer) => {
                (Via::Pointer(self.early_operand(pointer, Want::Peek, later())), Callee::Indirect)
            }
            Target::Block(block) => (Via::Block(self.early_operand(block, Want::Keep, later())), Callee::Indirect),
            Target::Method { receiver, selector, consumes_receiver } => {
                // Like clang, this does not retain a receiver that is read from a strong place.
                let want = if *consumes_receiver { Want::Own } else { Want::Peek };
                (Via::Send(self.early_operand(&receiver.object, want, later())), message(receiver, selector))
            }
        };
        let likely_method = self.candidate(call).filter(|_| matches!(via, Via::Send(_)));
        let invocation = Invocation { likely_method, ..Invocation::of(call, via, callee, result) };
        if call.arguments.iter().any(|argument| matches!(argument.kind, ExprKind::WriteBack(..))) {
            return self.call_with_write_back(invocation, &call.arguments, dst);
        }
        self.invoke(invocation, &call.arguments.iter().map(Argument::Pending).collect::<Vec<_>>(), dst);
    }

    /// `self = [super init]`, which can pass the variable's own reference and take the result in its place.
    pub fn reinitialize(&mut self, variable: Reg, value: &Expr) -> bool {
        let ExprKind::Call(call) = &peel(value).kind else { return false };
        let Target::Method { receiver, selector, consumes_receiver: true } = &call.target else { return false };
        let is_own_receiver = receiver.object.as_place().and_then(|place| self.register_of(place)) == Some(variable);
        let is_innermost = matches!(self.cleanups.innermost(), Some(&Cleanup::Release(owner)) if owner == variable);
        let is_simple = |argument: &Expr| {
            !matches!(argument.kind, ExprKind::WriteBack(..)) && !self.may_overwrite(variable, [Node::Expr(argument)])
        };
        if !(is_own_receiver && is_innermost && call.arguments.iter().all(is_simple)) {
            return false;
        }
        let invocation = Invocation::of(call, Via::Send(variable), message(receiver, selector), &value.repr);
        let arguments: Vec<_> = call.arguments.iter().map(Argument::Pending).collect();
        self.at(value.span, |this| {
            this.invoke(Invocation { handover: Handover::Variable, ..invocation }, &arguments, variable)
        });
        true
    }

    /// Evaluates what has to stay as it is while `later` is evaluated.
    pub fn early_operand<'e>(&mut self, expr: &Expr, want: Want, later: impl IntoIterator<Item = Node<'e>>) -> Reg {
        let top = self.top;
        let register = self.operand(expr, want);
        if register.index() >= top || !self.may_overwrite(register, later) {
            return register;
        }
        if self.is_managed(&expr.repr) && want != Want::Own && expr.as_truth().is_none() {
            return self.temporary(&expr.repr, |this, dst| {
                this.retain(dst, register, &expr.repr);
                dst
            });
        }
        let copy = self.reserve(slots(&expr.repr));
        self.copy(copy, register, slots(&expr.repr));
        copy
    }

    pub fn invoke(&mut self, invocation: Invocation<'_, 't>, arguments: &[Argument], dst: Reg) {
        let Invocation { via, callee, result, is_variadic, returns_retained, handover, likely_method } = invocation;
        let (top, scope) = (self.top, self.cleanups.current);
        let mut handed_over = match (via, handover) {
            (Via::Send(receiver), Handover::Temporary) => self.protect(receiver, &Repr::Object),
            _ => Vec::new(),
        };
        let mut parameters = match via {
            Via::Symbol | Via::Pointer(_) => vec![],
            Via::Block(_) => vec![Kind::Object],
            Via::Send(_) => vec![Kind::Object, Kind::Pointer],
        };
        self.reserve(LINK_REGISTERS.into());
        let window = self.reserve(parameters.len());
        let (mut argument, mut registers) = (self.reserve(0), Vec::new());
        for (index, &source) in arguments.iter().enumerate() {
            let (start, slot) = (self.top, self.reserve(0));
            let (src, kind) = match source {
                Argument::Ready(register, kind) => (register, kind),
                Argument::Pending(expr) if index > 0 && expr.as_truth().is_some() => {
                    self.reserve(1);
                    (self.produce(expr, Want::Keep, slot), expr.repr.kind())
                }
                Argument::Pending(expr) => {
                    (self.early_operand(expr, Want::Keep, pending(&arguments[index + 1..])), expr.repr.kind())
                }
            };
            self.top = start;
            self.reserve(kind.slots());
            if index == 0 && kind.slots() == 1 && src <= slot {
                argument = src;
            } else {
                self.copy(slot, src, kind.slots());
            }
            if let Argument::Pending(Expr { kind: ExprKind::GiveAway(_), repr, .. }) = source {
                handed_over.extend(self.protect(src, repr));
            }
            parameters.push(kind);
            registers.push(if index == 0 { argument } else { slot });
        }

        let ownership = ownership(result, returns_retained, self.source.uses_arc);
        let signature = Signature { parameters, result: result.kind(), ownership, variadic: is_variadic };
        let site = SiteId(self.function.sites.len() as u32);
        self.function.sites.push(Site { callee, signature });
        let instr = match via {
            Via::Symbol => Instr::Call { dst, window, argument, site },
            Via::Pointer(callee) => Instr::CallPointer { dst, window, argument, callee, site },
            Via::Block(block) => Instr::CallBlock { dst, window, argument, block, site },
            Via::Send(receiver) => Instr::Send { dst, window, argument, receiver, site },
        };
        self.withdraw_cleanups(&handed_over);
        let after = self.cleanups.current;
        if handover == Handover::Variable {
            self.withdraw_cleanups(&[scope]);
        }
        self.emit(instr);
        self.cleanups.current = after;
        if let (Some(method), Via::Send(receiver)) = (likely_method, via) {
            let signature = self.function.sites[site.index()].signature.clone();
            self.inline_method(method, &signature, &[&[receiver, window], &registers[..]].concat(), dst);
        }
        self.top = top;
    }

    fn call_with_write_back(&mut self, invocation: Invocation<'_, 't>, arguments: &[Expr], dst: Reg) {
        // The temporaries of the arguments end with the cells, a little before the full expression does.
        self.scoped(|this| {
            let count = slots(invocation.result);
            let result = this.reserve(count);
            this.push_memory_mark();
            let mut write_backs = Vec::new();
            let prepare = |argument| match argument {
                &Expr { kind: ExprKind::WriteBack(ref address, holding), .. } => {
                    let write_back = this.prepare_write_back(address, holding);
                    let cell = write_back.cell;
                    write_backs.push(write_back);
                    Argument::Ready(cell, Kind::Pointer)
                }
                _ => Argument::Pending(argument),
            };
            let arguments: Vec<_> = arguments.iter().map(prepare).collect();
            this.invoke(invocation, &arguments, result);
            for WriteBack { variable, cell, may_be_null } in write_backs {
                this.unless_null(may_be_null.then_some(cell), |this| {
                    let value = this.scratch();
                    this.emit_load(Access::Word, value, cell.into());
                    this.store(&variable, value, Want::Peek);
                });
            }
            this.copy(dst, result, count);
        });
    }

    fn prepare_write_back<'e>(&mut self, address: &'e Expr, holding: Holding) -> WriteBack<'e> {
        let cell = self.scratch();
        let (variable, pointer) = match written_back_local(address) {
            Some(place) => (self.locate(place), None),
            None => {
                let pointer = self.scratch();
                self.evaluate_into(address, Want::Peek, pointer);
                self.zero(cell, 1);
                let site = PlaceSite::Memory(pointer.into());
                (Location { site, repr: &Repr::Object, holding, bits: None }, Some(pointer))
            }
        };
        self.unless_null(pointer, |this| {
            this.emit(Instr::NewLocal { dst: cell, size: 8 });
            let spare = this.scratch();
            let src = this.load(&variable, Want::Peek, spare);
            this.emit_store(Access::Word, src, cell.into());
            if variable.holding == Holding::Weak {
                this.emit(Instr::Autorelease { src });
            }
        });
        WriteBack { variable, cell, may_be_null: pointer.is_some() }
    }

    fn unless_null(&mut self, pointer: Option<Reg>, generate: impl FnOnce(&mut Self)) {
        let end = self.new_label();
        pointer.into_iter().for_each(|pointer| self.jump_on(pointer, false, end));
        self.with_scratch(generate);
        self.bind(end);
    }

    /// Evaluates the receiver and index of a property or subscript, ahead of the `value` to assign.
    pub fn messages<'p>(&mut self, accessors: &'p Accessors, value: Option<&Expr>) -> Messages<'p> {
        let later = accessors.index.iter().chain(value).map(Node::Expr);
        let receiver = self.early_operand(&accessors.receiver.object, Want::Peek, later);
        let index = accessors.index.as_ref().map(|index| match index.as_truth() {
            Some(_) => Argument::Pending(index),
            None => Argument::Ready(self.early_operand(index, Want::Keep, value.map(Node::Expr)), index.repr.kind()),
        });
        Messages { accessors, receiver, index }
    }

    pub fn send_getter(&mut self, Messages { accessors, receiver, index }: Messages, result: &Repr, dst: Reg) {
        let getter = self.accessor(accessors, receiver, &accessors.getter, result);
        self.invoke(
            Invocation { returns_retained: accessors.getter_returns_retained, ..getter },
            index.as_slice(),
            dst,
        );
    }

    pub fn send_setter(&mut self, Messages { accessors, receiver, index }: Messages, repr: &Repr, value: Reg) {
        let setter = self.accessor(accessors, receiver, &accessors.setter, &Repr::Void);
        let arguments: Vec<_> = [Argument::Ready(value, repr.kind())].into_iter().chain(index).collect();
        self.invoke(setter, &arguments, self.exception);
    }

    fn accessor<'r>(
        &self,
        accessors: &Accessors,
        receiver: Reg,
        selector: &Name,
        result: &'r Repr,
    ) -> Invocation<'r, 't> {
        let likely_method = self.likely_method(&accessors.receiver, selector);
        Invocation {
            likely_method,
            ..Invocation::new(Via::Send(receiver), message(&accessors.receiver, selector), result)
        }
    }

    /// Calls a function of one argument and ignores its result.
    pub fn call_procedure(&mut self, function: &Symbol, argument: Reg, kind: Kind) {
        let callee = Callee::Function(self.codegen.symbol(function));
        let unused = self.scratch();
        self.invoke(Invocation::new(Via::Symbol, callee, &Repr::Void), &[Argument::Ready(argument, kind)], unused);
    }

    pub fn send_super_dealloc(&mut self, class: Name) {
        let callee = Callee::Super { selector: "dealloc".into(), class, is_class_method: false };
        self.invoke(Invocation::new(Via::Send(Reg(0)), callee, &Repr::Void), &[], self.exception);
    }
}
