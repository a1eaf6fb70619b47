//! `NSLog`, which also carries the runtime's own complaints.

use crate::host::Stream;
use crate::memory::Id;
use crate::native::libc::format::{Dialect, format};
use crate::native::libc::write_standard;
use crate::native::strings;
use crate::vm::{Result, VaList, Vm};

crate::natives! {
    "NSLog" => log,
    "NSLogv" => log,
}

fn log(vm: &mut Vm, pattern: Id, arguments: VaList) -> Result<()> {
    if pattern.is_nil() {
        return Ok(());
    }
    let (mut bytes, mut line) = (Vec::new(), Vec::new());
    strings::read(vm, pattern, |units| units.append_wtf8(&mut bytes))?;
    format(vm, &bytes, arguments, Dialect::Foundation, &mut line)?;
    log_line(vm, &String::from_utf8_lossy(&line))
}

/// Writes `text` as `NSLog` does.
pub fn log_line(vm: &mut Vm, text: &str) -> Result<()> {
    let line = [text.strip_suffix('\n').unwrap_or(text), "\n"].concat();
    write_standard(vm, Stream::Error, line.as_bytes())
}
