//! The built-ins that are written in Rust. Their declarations, and the others' bodies, are in `stdlib/`.

pub mod collections;
pub mod data;
pub mod dates;
pub mod keyvalue;
pub mod libc;
mod merge_sort;
pub mod numbers;
pub mod objc;
mod quick;
pub mod strings;
pub mod threads;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::memory::Id;
use crate::vm::{Builtins, Literal, Native, Owned, QuickMethod, Result, SignatureId, Vm};

const AREAS: &[&[&[Native]]] = &[
    objc::TABLES,
    libc::TABLES,
    strings::TABLES,
    collections::TABLES,
    numbers::TABLES,
    keyvalue::TABLES,
    threads::TABLES,
    data::TABLES,
    dates::TABLES,
];

pub fn all() -> impl Iterator<Item = &'static Native> {
    AREAS.iter().copied().flatten().copied().flatten()
}

pub struct Natives;

impl Builtins for Natives {
    fn native(&self, name: &str) -> Option<&'static Native> {
        static BY_NAME: LazyLock<FxHashMap<&str, &Native>> =
            LazyLock::new(|| all().map(|native| (native.name, native)).collect());
        BY_NAME.get(name).copied()
    }

    fn quick_method(&self, name: &str, arguments: [u64; 2]) -> Option<&'static QuickMethod> {
        quick::named(name, arguments)
    }

    fn only_reads(&self, native: &Native) -> bool {
        libc::only_reads(native)
    }

    fn constant_string(&self, vm: &mut Vm, units: &[u16]) -> Result<Id> {
        strings::constant_string(vm, units)
    }

    fn new_string(&self, vm: &mut Vm, text: &str) -> Result<Owned> {
        strings::new_string(vm, text)
    }

    fn new_collection(&self, vm: &mut Vm, literal: Literal, objects: &[Id]) -> Result<Owned> {
        collections::literal(vm, literal, objects)
    }

    fn text(&self, vm: &mut Vm, string: Id) -> Result<String> {
        strings::text(vm, string)
    }

    fn forward_invocation(
        &self,
        vm: &mut Vm,
        method_signature: Id,
        site: SignatureId,
        window: &mut [u64],
    ) -> Result<()> {
        objc::forward_invocation(vm, method_signature, site, window)
    }
}
