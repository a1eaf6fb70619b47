//! Calls and sends. Arguments are evaluated straight into the window that becomes the callee's frame.

use super::candidate::Candidate;
use super::cleanup::{Cleanup, Scope};
use super::function::ownership;
use super::generator::{Generator, slots};
use super::inline::Delivery;
use super::ownership::{Want, peel};
use crate::bytecode::{Callee, Constant, Instr, Kind, LINK_REGISTERS, Linkage, Reg, Signature, Site, SiteId, Symbol};
use crate::diagnostics::Name;
use crate::sema::tree::{Call, Expr, ExprKind, Node, Receiver, Repr, Super, Target};

/// How the callee is reached.
#[derive(Clone, Copy)]
pub enum Via {
    Symbol,
    Pointer(Reg),
    Block(Reg),
    Send(Reg),
}

impl Via {
    /// The parameters that the call instruction itself passes.
    fn implicit_parameters(self) -> &'static [Kind] {
        match self {
            Self::Symbol | Self::Pointer(_) => &[],
            Self::Block(_) => &[Kind::Object],
            Self::Send(_) => &[Kind::Object, Kind::Pointer],
        }
    }

    fn instruction(self, dst: Reg, &Window { start: window, argument, .. }: &Window, site: SiteId) -> Instr {
        match self {
            Self::Symbol => Instr::Call { dst, window, argument, site },
            Self::Pointer(callee) => Instr::CallPointer { dst, window, argument, callee, site },
            Self::Block(block) => Instr::CallBlock { dst, window, argument, block, site },
            Self::Send(receiver) => Instr::Send { dst, window, argument, receiver, site },
        }
    }
}

/// The evaluated arguments of a call.
struct Window {
    start: Reg,
    /// What the call instruction copies to the first argument's place.
    argument: Reg,
    parameters: Vec<Kind>,
    /// Where each explicit argument is.
    registers: Vec<Reg>,
    /// The cleanups of the arguments whose reference the callee takes.
    handed_over: Vec<Scope>,
}

#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Pending(&'a Expr),
    Ready(Reg, Kind),
}

/// A call, but for its arguments.
pub struct Invocation<'a, 't> {
    via: Via,
    callee: Callee,
    pub result: &'a Repr,
    is_variadic: bool,
    pub returns_retained: bool,
    handover: Handover,
    pub likely_method: Option<&'t Candidate<'t>>,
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

pub fn message(receiver: &Receiver, selector: &Name) -> Callee {
    let selector = selector.clone();
    match receiver.as_super.clone() {
        Some(Super { class, is_class_method }) => Callee::Super { selector, class, is_class_method },
        None if matches!(peel(&receiver.object).kind, ExprKind::Constant(Constant::Class(_), 0)) => {
            Callee::ClassMessage(selector)
        }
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
        if self.try_inline(call, result, Delivery::Into(dst)) {
            return;
        }
        let later = || call.arguments.iter().map(Node::Expr);
        let (via, callee) = match &call.target {
            Target::Function(symbol) => {
                let symbol = self.codegen.symbol(symbol);
                if symbol.linkage == Linkage::Library && self.try_intrinsic(&symbol.name, &call.arguments, result, dst)
                {
                    return;
                }
                if symbol.linkage == Linkage::Library
                    && symbol.name == "dispatch_once"
                    && self.try_once(call, &symbol, dst)
                {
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
    pub fn try_reinitialize(&mut self, variable: Reg, value: &Expr) -> bool {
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
        let handed_receiver = match (via, handover) {
            (Via::Send(receiver), Handover::Temporary) => self.protect(receiver, &Repr::Object),
            _ => Vec::new(),
        };
        let window = self.fill_window(via, arguments);
        let site = SiteId(self.function.sites.len() as u32);

        self.withdraw_cleanups(&[&handed_receiver[..], &window.handed_over].concat());
        let after = self.cleanups.current;
        if handover == Handover::Variable {
            self.withdraw_cleanups(&[scope]);
        }
        self.emit(via.instruction(dst, &window, site));
        self.cleanups.current = after;

        let ownership = ownership(result, returns_retained, self.source.uses_arc);
        let signature =
            Signature { parameters: window.parameters, result: result.kind(), ownership, variadic: is_variadic };
        self.function.sites.push(Site { callee, signature });
        if let (Some(method), Via::Send(receiver)) = (likely_method, via) {
            let signature = self.function.sites[site.index()].signature.clone();
            self.inline_method(method, &signature, &[&[receiver, window.start], &window.registers[..]].concat(), dst);
        }
        self.top = top;
    }

    fn fill_window(&mut self, via: Via, arguments: &[Argument]) -> Window {
        self.reserve(LINK_REGISTERS.into());
        let mut window = Window {
            start: self.reserve(via.implicit_parameters().len()),
            argument: self.reserve(0),
            parameters: via.implicit_parameters().to_vec(),
            registers: Vec::new(),
            handed_over: Vec::new(),
        };
        for (index, &source) in arguments.iter().enumerate() {
            let (top, slot) = (self.top, self.reserve(0));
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
            self.top = top;
            self.reserve(kind.slots());
            if index == 0 && kind.slots() == 1 && src <= slot {
                window.argument = src;
            } else {
                self.copy(slot, src, kind.slots());
            }
            if let Argument::Pending(Expr { kind: ExprKind::GiveAway(_), repr, .. }) = source {
                window.handed_over.extend(self.protect(src, repr));
            }
            window.parameters.push(kind);
            window.registers.push(if index == 0 { window.argument } else { slot });
        }
        window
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
