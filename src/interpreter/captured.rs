//! A host for tests and embedders.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use crate::host::{Host, Stream};

/// A host that keeps what the program prints, has no input, and denies all access to files.
/// Its clones share the text.
#[derive(Clone, Debug, Default)]
pub struct CapturedOutput(Rc<RefCell<[Vec<u8>; 2]>>);

impl CapturedOutput {
    /// All that `printf` and its kin have written.
    pub fn standard_output(&self) -> String {
        self.text(Stream::Output)
    }

    /// All that `NSLog` has written, with warnings and traces.
    pub fn standard_error(&self) -> String {
        self.text(Stream::Error)
    }

    fn text(&self, stream: Stream) -> String {
        String::from_utf8_lossy(&self.0.borrow()[stream as usize]).into_owned()
    }
}

impl Host for CapturedOutput {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut()[stream as usize].extend_from_slice(bytes);
        Ok(())
    }
}
