//! Turns a message that found no method into an NSInvocation, and its result back.
//!
//! Programs answer `-methodSignatureForSelector:` with a catch-all such as `v@:`, and on a Mac the
//! registers still reach the final target. So where the sender's types and the signature's
//! disagree, the invocation keeps the sender's.

use rustc_hash::FxHashMap;

use super::invocation::{Invocation, RESULT, contents, end_forwarding};
use super::method_signature::types_in;
use crate::bytecode::{Kind, Ownership, Scalar, Signature};
use crate::memory::Id;
use crate::vm::{Owned, Result, SignatureId, Vm};

/// The types of an invocation, by those of the site and of the method signature.
#[derive(Default)]
struct Blends(FxHashMap<(SignatureId, SignatureId), SignatureId>);

/// Whether values of these kinds travel in the same registers.
pub fn are_interchangeable(first: Kind, second: Kind) -> bool {
    let is_integer = |kind| match kind {
        Kind::Scalar(scalar) => !scalar.is_float(),
        _ => matches!(kind, Kind::Pointer | Kind::Object),
    };
    first == second || is_integer(first) && is_integer(second)
}

fn is_promoted_float(site: &Signature, sent: Kind, declared: Kind) -> bool {
    site.variadic && (sent, declared) == (Kind::Scalar(Scalar::F64), Kind::Scalar(Scalar::F32))
}

fn blend(site: &Signature, declared: &Signature) -> Signature {
    // Only the sender knows what is an object, and a narrower type would cut its value short.
    let suits = |sent: Kind, kind: Kind| {
        are_interchangeable(sent, kind) && kind.size() >= sent.size() && (kind != Kind::Object || sent == kind)
    };
    let mut parameters = site.parameters.clone();
    for (sent, &kind) in parameters.iter_mut().zip(&declared.parameters) {
        if suits(*sent, kind) || is_promoted_float(site, *sent, kind) {
            *sent = kind;
        }
    }
    parameters.extend(declared.parameters.iter().skip(site.parameters.len()));
    // An uncast `objc_msgSend` and `-performSelector:` say `id` whatever they expect.
    let is_vague = site.result == Kind::Void || site.variadic && declared.result != Kind::Void;
    let result = if is_vague || suits(site.result, declared.result) { declared.result } else { site.result };
    Signature { variadic: site.variadic || site.result == Kind::Void, ..Signature::new(parameters, result) }
}

#[inline]
fn blended(vm: &mut Vm, site: SignatureId, declared: SignatureId) -> Result<SignatureId> {
    if let Some(&known) = vm.state::<Blends>().0.get(&(site, declared)) {
        return Ok(known);
    }
    let call = vm.intern(&blend(&vm.signature(site), &vm.signature(declared)))?;
    vm.state::<Blends>().0.insert((site, declared), call);
    Ok(call)
}

/// Sends `-forwardInvocation:` for the message in `window`, and leaves the result there.
pub fn forward_invocation(vm: &mut Vm, signature: Id, site: SignatureId, window: &mut [u64]) -> Result<()> {
    let (receiver, types) = (Id(window[0]), types_in(vm, signature)?);
    let call = blended(vm, site, types.call)?;
    let (sent, kept) = (vm.signature(site), vm.signature(call));
    let mut invocation = Invocation::new(vm, types, call);
    invocation.is_forwarded = true;
    let mut rest = &*window;
    for (index, (&from, &to)) in sent.parameters.iter().zip(&kept.parameters).enumerate() {
        let (value, after) = rest.split_at(from.slots());
        match is_promoted_float(&sent, from, to) {
            true => invocation.set(index + 1, &[Scalar::F64.convert(Scalar::F32, value[0])]),
            false => invocation.set(index + 1, value),
        }
        rest = after;
    }

    let Owned(object) = vm.new_builtin("NSInvocation", invocation)?;
    vm.consuming(object, |vm| {
        vm.send::<(), _>(receiver, "forwardInvocation:", (object,))?;
        end_forwarding(vm, object)?;
        let result = &mut window[..site.result_slots.into()];
        result.fill(0);
        if are_interchangeable(sent.result, kept.result) {
            result.copy_from_slice(contents(vm, object)?.get(RESULT));
        }
        match (sent.result, sent.ownership) {
            (Kind::Scalar(scalar), _) => window[0] = scalar.wrap(window[0]),
            (Kind::Object, Ownership::Owned) => vm.retain(Id(window[0])).map(drop)?,
            _ => {}
        }
        Ok(())
    })
}
