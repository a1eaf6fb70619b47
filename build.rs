//! Indexes `stdlib/`, and decides how the VM dispatches.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io, process};

use walkdir::WalkDir;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=stdlib");
    println!("cargo::rustc-check-cfg=cfg(tail_calls)");
    if tail_calls_are_reliable() {
        println!("cargo::rustc-cfg=tail_calls");
    }
    match mobjc_grammar::library::write_index(Path::new("stdlib/include"), library_files()?) {
        Ok(index) => fs::write(PathBuf::from(variable("OUT_DIR")).join("library.bin"), index),
        Err(errors) => {
            eprint!("{errors}");
            process::exit(1)
        }
    }
}

fn library_files() -> io::Result<BTreeMap<PathBuf, Vec<u8>>> {
    let mut files = BTreeMap::new();
    for entry in WalkDir::new("stdlib") {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "h" || extension == "m") {
            let text = fs::read(&path)?;
            files.insert(path, text);
        }
    }
    Ok(files)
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
