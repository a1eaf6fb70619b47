//! `<uuid/uuid.h>`, on which `NSUUID` stands.

use uuid::Uuid;
use uuid::fmt::Hyphenated;

use crate::memory::Address;
use crate::vm::{Result, Vm};

crate::natives! {
    "uuid_generate" => |vm: &mut Vm, result: Address| Ok(vm.memory.write(result, Uuid::new_v4().as_bytes())?),
    "uuid_parse" => |vm: &mut Vm, text: Address, result: Address| match vm.memory.c_text(text)?.parse::<Hyphenated>() {
        Ok(uuid) => Ok(vm.memory.write(result, uuid.as_uuid().as_bytes()).map(|()| 0)?),
        Err(_) => Ok(-1),
    },
    "uuid_unparse_upper" => |vm: &mut Vm, uuid: Address, text: Address| unparse(vm, uuid, text, str::to_uppercase),
    "uuid_unparse_lower" => |vm: &mut Vm, uuid: Address, text: Address| unparse(vm, uuid, text, str::to_lowercase),
}

fn unparse(vm: &mut Vm, uuid: Address, text: Address, case: fn(&str) -> String) -> Result<()> {
    let uuid = Uuid::from_slice(vm.memory.bytes(uuid, size_of::<Uuid>() as u64)?).unwrap_or_default();
    Ok(vm.memory.write(text, case(&format!("{uuid}\0")).as_bytes())?)
}
