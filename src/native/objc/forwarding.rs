//! Turns a message that found no method into an NSInvocation, and its result back.
//!
//! Programs answer `-methodSignatureForSelector:` with a catch-all such as `v@:`, and on a Mac the
//! registers still reach the final target. So where the sender's types and the signature's
//! disagree, the invocation keeps the sender's.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::frame::{Frame, RESULT, TARGET};
use super::invocation::{Invocation, contents, end_forwarding};
use super::method_signature::types_in;
use crate::bytecode::{Kind, Ownership, Scalar, Signature};
use crate::memory::Id;
use crate::vm::{Owned, Result, SignatureId, Vm};

/// How the messages of one site become invocations of one method signature.
struct Plan {
    sent: Rc<Signature>,
    frame: Rc<Frame>,
    /// The numbers that the invocation keeps in another type than they were sent in.
    conversions: Vec<Conversion>,
}

struct Conversion {
    position: usize,
    from: Scalar,
    to: Scalar,
}

/// By the types of the site and of the method signature.
#[derive(Default)]
struct Plans(FxHashMap<(SignatureId, SignatureId), Rc<Plan>>);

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

/// The types that the invocation holds and passes on.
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

impl Plan {
    #[inline]
    fn of(vm: &mut Vm, site: SignatureId, declared: SignatureId) -> Result<Rc<Self>> {
        if let Some(known) = vm.state::<Plans>().0.get(&(site, declared)) {
            return Ok(known.clone());
        }
        let plan = Rc::new(Self::new(vm, site, declared)?);
        vm.state::<Plans>().0.insert((site, declared), plan.clone());
        Ok(plan)
    }

    #[cold]
    fn new(vm: &mut Vm, site: SignatureId, declared: SignatureId) -> Result<Self> {
        let sent = vm.signature(site);
        let call = vm.intern(&blend(&sent, &vm.signature(declared)))?;
        let frame = Frame::new(vm, call);
        let conversion = |(position, &kind)| match (kind, frame.place(position).kind) {
            (Kind::Scalar(from), Kind::Scalar(to)) if from != to => Some(Conversion { position, from, to }),
            _ => None,
        };
        let conversions = (TARGET..).zip(&sent.parameters).filter_map(conversion).collect();
        Ok(Self { sent, frame: Rc::new(frame), conversions })
    }

    /// Puts the result of `invocation` into `result`, as the sender expects it.
    #[inline]
    fn hand_back(&self, vm: &mut Vm, invocation: Id, result: &mut [u64]) -> Result<()> {
        if !are_interchangeable(self.sent.result, self.frame.place(RESULT).kind) {
            result.fill(0);
            return Ok(());
        }
        let invocation = contents(vm, invocation)?;
        match (self.sent.result, self.sent.ownership) {
            (Kind::Scalar(scalar), _) => result[0] = scalar.wrap(invocation.word(RESULT)),
            (Kind::Object, Ownership::Owned) => result[0] = vm.retain(Id(invocation.word(RESULT)))?.0,
            _ => result.copy_from_slice(invocation.get(RESULT)),
        }
        Ok(())
    }
}

/// Sends `-forwardInvocation:` for the message in `window`, and leaves the result there.
pub fn forward_invocation(vm: &mut Vm, signature: Id, site: SignatureId, window: &mut [u64]) -> Result<()> {
    let (receiver, types) = (Id(window[0]), types_in(vm, signature)?);
    let plan = Plan::of(vm, site, types.frame.call)?;
    let mut invocation = Invocation::forwarded(types, plan.frame.clone(), &window[..site.parameter_slots.into()]);
    for &Conversion { position, from, to } in &plan.conversions {
        invocation.set(position, &[from.convert(to, invocation.word(position))]);
    }

    let Owned(object) = vm.new_builtin("NSInvocation", invocation)?;
    vm.consuming(object, |vm| {
        vm.send::<(), _>(receiver, "forwardInvocation:", (object,))?;
        end_forwarding(vm, object)?;
        plan.hand_back(vm, object, &mut window[..site.result_slots.into()])
    })
}
