//! Reconciles the types of a call site with those of its callee.
//!
//! Where they differ, the site calls an adapter: a few instructions that convert the arguments,
//! build the `va_list`, call the callee and convert the result. It is written once for each pair.

use super::assembler::{Assembler, after};
use super::dispatch::Target;
use super::{Result, Vm, fault};
use crate::bytecode::{Callee, Handler, Instr, Kind, Ownership, Reg, Scalar, Signature};

#[derive(Clone, Copy, PartialEq)]
enum Conversion {
    None,
    Scalar(Scalar, Scalar),
    Impossible,
}

/// What an integer register holds for `kind`. A small struct travels in one too.
fn as_scalar(kind: Kind) -> Option<Scalar> {
    match kind {
        Kind::Scalar(scalar) => Some(scalar),
        Kind::Pointer | Kind::Object | Kind::Struct(1..=8) => Some(Scalar::U64),
        _ => None,
    }
}

/// `is_promoted`: the value went through `...` or a call without a prototype, so its type is a guess.
fn conversion(from: Kind, to: Kind, is_promoted: bool) -> Conversion {
    if let (Kind::Struct(_), Kind::Struct(_)) = (from, to) {
        return if from == to { Conversion::None } else { Conversion::Impossible };
    }
    match (as_scalar(from), as_scalar(to)) {
        (Some(from), Some(to)) if from == to => Conversion::None,
        (Some(scalar), Some(wanted)) if scalar.is_float() || wanted.is_float() => {
            let is_meant = is_promoted && wanted.is_float() && matches!(from, Kind::Scalar(_));
            if is_meant { Conversion::Scalar(scalar, wanted) } else { Conversion::Impossible }
        }
        (Some(Scalar::Bool), Some(_)) => Conversion::None,
        (Some(_), Some(to)) if to.size() == 8 => Conversion::None,
        (Some(from), Some(to)) => Conversion::Scalar(from, to),
        _ => Conversion::Impossible,
    }
}

/// Whether the callee can take the site's arguments as they lie.
pub(super) fn fits(site: &Signature, callee: &Signature) -> bool {
    let mut pairs = site.parameters.iter().zip(&callee.parameters);
    !callee.variadic
        && site.parameters.len() >= callee.parameters.len()
        && pairs.all(|(&from, &to)| conversion(from, to, false) == Conversion::None)
}

/// Whether the site can take the callee's result as it lies, ownership aside.
pub(super) fn result_kind_fits(site: &Signature, callee: &Signature) -> bool {
    site.result == callee.result || conversion(callee.result, site.result, false) == Conversion::None
}

pub(super) fn result_fits(site: &Signature, callee: &Signature) -> bool {
    result_kind_fits(site, callee) && (site.ownership == Ownership::Owned) == (callee.ownership == Ownership::Owned)
}

impl Assembler {
    /// Whether it can be done.
    fn convert(&mut self, (dst, to): (Reg, Kind), (src, from): (Reg, Kind), is_promoted: bool) -> bool {
        match conversion(from, to, is_promoted) {
            Conversion::None if dst == src => {}
            Conversion::None => self.copy(dst, src, to.slots()),
            Conversion::Scalar(from, to) => self.emit(Instr::Convert { from, to, dst, src }),
            Conversion::Impossible => return false,
        }
        true
    }

    fn pass_arguments(&mut self, callee: &Signature, window: Reg, name: &str) -> Result<()> {
        let site = self.function.signature.clone();
        let (mut src, mut dst) = (Reg(0), window);
        for (index, &wanted) in callee.parameters.iter().enumerate() {
            match site.parameters.get(index) {
                None => self.zero(dst, wanted.slots()),
                Some(&given) if self.convert((dst, wanted), (src, given), site.variadic) => {
                    src = after(src, given.slots())
                }
                Some(&given) => {
                    return Err(fault(format!(
                        "signature mismatch: `{name}` takes {wanted} where this call passes {given}"
                    )));
                }
            }
            dst = after(dst, wanted.slots());
        }
        Ok(())
    }

    fn pass_result(&mut self, callee: &Signature, result: Reg, name: &str) -> Result<()> {
        let site = self.function.signature.clone();
        let (gives, wants) = (callee.ownership == Ownership::Owned, site.ownership == Ownership::Owned);
        match site.result {
            Kind::Void if gives => self.emit(Instr::Release { src: result }),
            _ if gives && !wants => self.emit(Instr::Autorelease { src: result }),
            _ => {}
        }
        let is_converted = site.result == Kind::Void
            || callee.result != Kind::Void && self.convert((result, site.result), (result, callee.result), false);
        // An uncast `objc_msgSend` says `id` whatever it calls, and mostly the result is dropped.
        let is_unmeant = callee.result == Kind::Void || site.variadic && site.result == Kind::Object;
        if !is_converted && !is_unmeant {
            let (given, wanted) = (callee.result, site.result);
            return Err(fault(format!(
                "signature mismatch: `{name}` returns {given} where this call expects {wanted}"
            )));
        }
        if !is_converted {
            self.zero(result, site.result.slots());
        } else if wants && !gives {
            self.emit(Instr::Retain { dst: result, src: result });
        }
        self.ret(result);
        Ok(())
    }
}

impl Vm {
    /// An adapter that takes a call of the types `site` to `target`, which has the types `callee`.
    pub(super) fn adapt(&mut self, site: &Signature, callee: &Signature, target: Target, name: &str) -> Result<Target> {
        let mut code = Assembler::new(name, site.clone());
        let mark = code.registers(2);
        let result = code.registers(site.result.slots().max(callee.result.slots()));
        let window = code.window(callee.parameter_slots() + 1);
        code.pass_arguments(callee, window, name)?;

        let mut exact = Signature { variadic: false, ..callee.clone() };
        if callee.variadic {
            let first = callee.parameters.len().min(site.parameters.len()) as u16;
            code.emit(Instr::MarkLocals { dst: mark });
            let src = after(Reg(0), site.parameters[..first.into()].iter().map(|kind| kind.slots()).sum());
            code.emit(Instr::PackArguments { dst: after(window, callee.parameter_slots()), src, first });
            exact.parameters.push(Kind::Pointer);
        }
        let call = code.here();
        let site = code.site(Callee::Indirect, exact);
        code.emit(Instr::CallPointer { dst: result, window, argument: window, callee: window, site });
        let after_call = code.here();
        if callee.variadic {
            code.emit(Instr::FreeLocals { mark });
        }
        code.pass_result(callee, result, name)?;
        if callee.variadic {
            let (pad, exception) = (code.here(), after(mark, 1));
            code.function.handlers.push(Handler { start: call, end: after_call, pad, exception, catches: false });
            code.emit(Instr::FreeLocals { mark });
            code.emit(Instr::Rethrow { src: exception });
        }
        self.link_adapter(code.finish(), call, target)
    }
}
