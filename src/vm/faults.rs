//! Puts bad pointers into words.

use super::{Result, Unwind, Vm, fault};
use crate::memory::{Address, Contents, Finding, Id, MemoryError, Region};
use crate::runtime::{Origin, Selector};

fn bytes(count: u64) -> String {
    if count == 1 { "1 byte".to_owned() } else { format!("{count} bytes") }
}

impl Vm {
    /// With its article: "a heap block", "an instance of Person".
    pub fn describe_contents(&self, contents: Contents) -> String {
        let region = match contents {
            Contents::Object(class) if self.runtime[class].origin == Origin::Hidden => {
                return format!("a {}", self.runtime[class].name);
            }
            Contents::Object(class) if self.runtime[class].is_metaclass => {
                return format!("the class {}", self.runtime[class].name);
            }
            Contents::Object(class) => return format!("an instance of {}", self.runtime[class].name),
            Contents::Bytes(region) => region,
        };
        let description = match region {
            Region::Literal => "a constant C string",
            Region::Selector => "a selector",
            Region::Heap => "a heap block",
            Region::Local => "a local variable",
            Region::Global => "a global variable",
            Region::Pooled => "a buffer that lasts until its autorelease pool drains",
            Region::Arguments => "a list of variadic arguments",
            Region::Function => "a function",
            Region::Method => "a Method",
            Region::Ivar => "an Ivar",
            Region::Property => "an objc_property_t",
            Region::Vacant => "nothing",
        };
        description.to_owned()
    }

    /// The fault for `error`. Call it before memory changes again.
    pub fn explain(&self, error: MemoryError) -> Box<Unwind> {
        match error {
            MemoryError::Read { address, size } => self.bad_access("reading", address, address, size),
            MemoryError::Write { address, size } => self.bad_access("writing", address, address, size),
            MemoryError::NotAnObject(object) => self.not_an_object("using", object),
            MemoryError::InvalidFree(address) => self.invalid_free(address),
            MemoryError::OutOfMemory => {
                let mebibytes = self.memory.limit() as f64 / f64::from(1 << 20);
                fault(format!("out of memory: the program needs more than its {mebibytes} MiB"))
                    .note("`--max-memory SIZE` sets the limit")
            }
        }
    }

    /// `origin` is the pointer that `address` was computed from, which a wild index leaves no trace of.
    pub(super) fn bad_access(&self, verb: &str, origin: Address, address: Address, wanted: u64) -> Box<Unwind> {
        let action = format!("{verb} {}", bytes(wanted));
        match self.memory.examine(origin) {
            Finding::Null if address.is_null() => fault(format!("null pointer: {action} through NULL")),
            Finding::Null => fault(format!("null pointer: {action} at offset {} from NULL", address.0 as i64)),
            Finding::MadeUp => fault(format!("invalid pointer: {action} at {address}, where nothing was allocated")),
            Finding::Dead(Some(Contents::Bytes(Region::Local | Region::Arguments))) => {
                fault(format!("use after free: {action} in a local variable whose function has returned"))
            }
            Finding::Dead(Some(Contents::Bytes(Region::Pooled))) => {
                fault(format!("use after free: {action} in a buffer whose autorelease pool has drained"))
                    .note("an inner pointer, such as `UTF8String`, lasts only until then; copy what must last longer")
            }
            Finding::Dead(Some(contents)) => {
                let fate = if matches!(contents, Contents::Object(_)) { "deallocated" } else { "freed" };
                fault(format!("use after free: {action} in {} that was {fate}", self.describe_contents(contents)))
            }
            Finding::Dead(None) => fault(format!("use after free: {action} in memory that was freed long ago")),
            Finding::Live { contents: Contents::Bytes(Region::Arguments), .. } => {
                fault("signature mismatch: the call passed too few variadic arguments, so the next is out of bounds")
            }
            Finding::Live { start, contents, size, .. } => {
                let (what, offset) = (self.describe_contents(contents), address.0.wrapping_sub(start.0) as i64);
                let inside = u64::try_from(offset).is_ok_and(|offset| offset.saturating_add(wanted) <= size);
                if inside {
                    return fault(format!("read-only: {action} in {what}"))
                        .note("copy it into an array to change it, as in `char text[] = \"...\";`");
                }
                fault(format!("out of bounds: {action} at offset {offset} of {what} of {}", bytes(size)))
            }
        }
    }

    /// The fault for `action` ("releasing", "sending `count` to") on what is not a live object.
    pub fn not_an_object(&self, action: &str, object: Id) -> Box<Unwind> {
        match self.memory.examine(object.address()) {
            Finding::Null if object.is_nil() => fault(format!("null pointer: {action} nil as an object")),
            Finding::Null | Finding::MadeUp => fault(format!("invalid pointer: {action} {object}, which is no object")),
            Finding::Dead(Some(contents @ Contents::Bytes(_))) => {
                fault(format!("invalid pointer: {action} {} that was freed", self.describe_contents(contents)))
            }
            Finding::Dead(contents) => {
                let what = contents.map_or("an object".to_owned(), |contents| self.describe_contents(contents));
                fault(format!("deallocated object: {action} {what} that has died ({object})")).note(
                    "it was released once too often, or only an `assign` or `__unsafe_unretained` reference was left",
                )
            }
            Finding::Live { contents, offset, .. } => {
                let what = self.describe_contents(contents);
                let place = if offset == 0 { what } else { format!("offset {offset} of {what}") };
                let error = fault(format!("invalid pointer: {action} {place}, which is no object"));
                let is_c_string = contents == Contents::Bytes(Region::Literal);
                if is_c_string {
                    error.note("a string object is written with an `@`, as in `@\"text\"`")
                } else {
                    error
                }
            }
        }
    }

    pub(super) fn not_a_receiver(&self, receiver: Id, selector: Selector) -> Box<Unwind> {
        self.not_an_object(&format!("sending `{}` to", self.runtime.selector_name(selector)), receiver)
    }

    pub(super) fn not_a_function(&self, address: Address) -> Box<Unwind> {
        match self.memory.examine(address) {
            Finding::Null if address.is_null() => fault("null pointer: calling a NULL function pointer"),
            Finding::Live { contents, .. } if contents != Contents::Bytes(Region::Function) => {
                fault(format!("invalid pointer: calling {}, which is no function", self.describe_contents(contents)))
            }
            _ => fault(format!("invalid pointer: calling {address}, which is no function")),
        }
    }

    fn invalid_free(&self, address: Address) -> Box<Unwind> {
        fault(match self.memory.examine(address) {
            Finding::Dead(Some(Contents::Bytes(Region::Heap)) | None) => {
                "invalid free: this heap block has been freed already".to_owned()
            }
            Finding::Live { contents: Contents::Bytes(Region::Heap), offset, .. } => {
                format!("invalid free: this is offset {offset} of a heap block, not its start")
            }
            Finding::Live { contents, .. } | Finding::Dead(Some(contents)) => {
                format!("invalid free: this is {}, which `malloc` did not give", self.describe_contents(contents))
            }
            Finding::Null | Finding::MadeUp => format!("invalid free: `malloc` did not give {address}"),
        })
    }
}

/// The library's own source is wrong or lacks something that the VM needs.
pub(super) fn library_bug(report: String) -> Box<Unwind> {
    fault("internal error in mobjc's library").note(report)
}

pub(super) fn from_library<T>(answer: std::result::Result<T, String>) -> Result<T> {
    answer.map_err(library_bug)
}

pub(super) fn stack_overflow(what: &str) -> Box<Unwind> {
    fault(format!("stack overflow: {what}")).note("look for a recursion without an end in the backtrace")
}
