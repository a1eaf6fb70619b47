//! The program's arguments, environment and end.

use indexmap::IndexMap;
use jiff::tz::TimeZone;

use super::errno::{self, Errno};
use crate::memory::{Address, Region};
use crate::vm::{Result, Vm, fault};

crate::natives! {
    "_Exit" => exit,
    "_exit" => exit,
    "abort" => |_: &mut Vm| -> Result<()> { Err(fault("abort: the program called `abort()`")) },
    "__assert_rtn" => assertion_failed,
    "getenv" => getenv,
    "setenv" => setenv,
    "unsetenv" => |vm: &mut Vm, name: Address| {
        let name = vm.memory.c_text(name)?;
        environment(vm).shift_remove(&name);
        Ok(0)
    },
    "getpid" => |_: &mut Vm| Ok(std::process::id()),
    "_MOBJCVariableName" => |vm: &mut Vm, index: usize| {
        let name = environment(vm).get_index(index).map(|(name, _)| name.clone());
        optional_literal(vm, name)
    },
    "_MOBJCArgument" => |vm: &mut Vm, index: usize| optional_literal(vm, vm.settings.arguments.get(index).cloned()),
    "_MOBJCProcessorCount" => |_: &mut Vm| Ok(std::thread::available_parallelism().map_or(1, usize::from)),
    "_MOBJCMemoryLimit" => |vm: &mut Vm| Ok(vm.memory.limit()),
}

/// `None` until the host's has been copied.
#[derive(Default)]
struct Environment(Option<IndexMap<String, String>>);

fn environment(vm: &mut Vm) -> &mut IndexMap<String, String> {
    let inherited = if vm.state::<Environment>().0.is_none() { vm.host.environment() } else { Vec::new() };
    vm.state::<Environment>().0.get_or_insert_with(|| inherited.into_iter().collect())
}

/// The host's, unless the program has set `TZ`.
pub fn time_zone(vm: &mut Vm) -> TimeZone {
    let name = vm.state::<Environment>().0.as_ref().and_then(|variables| variables.get("TZ"));
    let chosen = name.and_then(|name| TimeZone::get(name).or_else(|_| TimeZone::posix(name)).ok());
    chosen.unwrap_or_else(|| vm.host.time_zone())
}

fn optional_literal(vm: &mut Vm, text: Option<String>) -> Result<Address> {
    text.map_or(Ok(Address::NULL), |text| vm.c_literal(&text))
}

fn exit(vm: &mut Vm, status: i32) -> Result<()> {
    Err(vm.exit(status))
}

fn assertion_failed(vm: &mut Vm, function: Address, _file: Address, _line: i32, condition: Address) -> Result<()> {
    let (function, condition) = (vm.memory.c_text(function)?, vm.memory.c_text(condition)?);
    Err(fault(format!("assertion failed: ({condition}), function {function}")))
}

/// Each value has a writable copy, since programs run `strtok` over `PATH`.
fn getenv(vm: &mut Vm, name: Address) -> Result<Address> {
    #[derive(Default)]
    struct Copies(IndexMap<(String, String), Address>);

    let name = vm.memory.c_text(name)?;
    let Some(value) = environment(vm).get(&name).cloned() else { return Ok(Address::NULL) };
    let variable = (name, value);
    if let Some(&copy) = vm.state::<Copies>().0.get(&variable) {
        return Ok(copy);
    }
    let copy = vm.memory.allocate_lasting(Region::Global, &[variable.1.as_bytes(), &[0]].concat())?;
    vm.state::<Copies>().0.insert(variable, copy);
    Ok(copy)
}

fn setenv(vm: &mut Vm, name: Address, value: Address, overwrites: i32) -> Result<i32> {
    let (name, value) = (vm.memory.c_text(name)?, vm.memory.c_text(value)?);
    if name.is_empty() || name.contains('=') {
        return errno::fail(vm, Errno::INVALID, -1);
    }
    if overwrites != 0 || !environment(vm).contains_key(&name) {
        environment(vm).insert(name, value);
    }
    Ok(0)
}
