//! CoreFoundation's reference counting, which works on any object.

use crate::memory::{Address, Id};
use crate::vm::{Result, Vm, fault};

crate::natives! {
    "CFRetain" => |vm: &mut Vm, object: Address| vm.retain(required("CFRetain", object)?).map(Id::address),
    "CFRelease" => |vm: &mut Vm, object: Address| vm.release(required("CFRelease", object)?),
    "CFAutorelease" => |vm: &mut Vm, object: Address| vm.autorelease(required("CFAutorelease", object)?).map(Id::address),
    "CFGetRetainCount" => |vm: &mut Vm, object: Address| {
        vm.send::<usize, _>(required("CFGetRetainCount", object)?, "retainCount", ()).map(|count| count.min(isize::MAX as usize))
    },
}

fn required(function: &str, object: Address) -> Result<Id> {
    match object.is_null() {
        true => Err(fault(format!("null pointer: `{function}` is given NULL"))
            .note("unlike a message to nil, this needs an `if` first")),
        false => Ok(Id(object.0)),
    }
}
