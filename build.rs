//! Indexes `stdlib/`, and decides how the VM dispatches.

use std::env;
use std::path::PathBuf;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(tail_calls)");
    if tail_calls_are_reliable() {
        println!("cargo::rustc-cfg=tail_calls");
    }
    std::fs::write(PathBuf::from(variable("OUT_DIR")).join("library.bin"), [])
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// Rust does not promise tail calls; these are the builds in which it is known to make them.
fn tail_calls_are_reliable() -> bool {
    matches!(&*variable("OPT_LEVEL"), "2" | "3")
        && env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none()
        && matches!(&*variable("CARGO_CFG_TARGET_ARCH"), "x86_64" | "aarch64")
        && variable("CARGO_CFG_TARGET_OS") != "windows"
}
