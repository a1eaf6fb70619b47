//! The host memory behind allocations.
//!
//! Small buffers are cut from chunks at their exact size, since a general allocator would round an
//! object with two ivars up by a third. A free one holds the address of the next of its size.

use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::ptr::NonNull;

pub const SMALL_WORDS: usize = 16;
const CHUNK_WORDS: usize = 1 << 12;

type Buffer = NonNull<u8>;

#[derive(Default)]
pub(super) struct Buffers {
    free: [Option<Buffer>; SMALL_WORDS + 1],
    chunks: Vec<Buffer>,
    /// How much of the last chunk is still uncut.
    words_left: usize,
}

fn from_host(words: usize) -> Option<Buffer> {
    // SAFETY: callers ask for more than `SMALL_WORDS`, so the layout is not empty.
    NonNull::new(unsafe { alloc_zeroed(Layout::array::<u64>(words).ok()?) })
}

/// # Safety
/// `buffer` came from `from_host` for this many words, and is not used again.
unsafe fn to_host(buffer: Buffer, words: usize) {
    // SAFETY: the caller's promise.
    unsafe { dealloc(buffer.as_ptr(), Layout::from_size_align_unchecked(8 * words, align_of::<u64>())) }
}

/// # Safety
/// `buffer` has this many words, at most `SMALL_WORDS`.
#[inline(always)]
pub(super) unsafe fn clear(buffer: Buffer, words: usize) {
    // SAFETY: the caller's promise. Two overlapping stores of a fixed size beat a loop, and a call to `memset`.
    let both_ends = |run: usize| unsafe {
        buffer.write_bytes(0, 8 * run);
        buffer.add(8 * (words - run)).write_bytes(0, 8 * run);
    };
    match words {
        0 => {}
        1..=2 => both_ends(1),
        3..=4 => both_ends(2),
        5..=8 => both_ends(4),
        _ => both_ends(SMALL_WORDS / 2),
    }
}

impl Buffers {
    /// `words` zero words.
    #[inline]
    pub fn take(&mut self, words: usize) -> Option<Buffer> {
        match self.free.get_mut(words) {
            None => from_host(words),
            Some(_) if words == 0 => Some(NonNull::dangling()),
            // SAFETY: `give_back` listed a buffer of this size, and wrote the link.
            Some(first @ &mut Some(buffer)) => unsafe {
                *first = buffer.cast().read();
                clear(buffer, words);
                Some(buffer)
            },
            Some(None) => self.cut(words),
        }
    }

    fn cut(&mut self, words: usize) -> Option<Buffer> {
        if self.words_left < words {
            self.chunks.push(from_host(CHUNK_WORDS)?);
            self.words_left = CHUNK_WORDS;
        }
        let start = CHUNK_WORDS - self.words_left;
        self.words_left -= words;
        // SAFETY: the chunk has that many words left.
        self.chunks.last().map(|chunk| unsafe { chunk.add(8 * start) })
    }

    /// # Safety
    /// `buffer` came from `take` for this many words, and is not used again.
    pub unsafe fn give_back(&mut self, buffer: Buffer, words: usize) {
        // SAFETY: the caller's promise.
        match self.free.get_mut(words) {
            None => unsafe { to_host(buffer, words) },
            Some(_) if words == 0 => {}
            Some(first) => unsafe { buffer.cast().write(first.replace(buffer)) },
        }
    }
}

impl Drop for Buffers {
    fn drop(&mut self) {
        // SAFETY: the memory that used them is going.
        self.chunks.iter().for_each(|&chunk| unsafe { to_host(chunk, CHUNK_WORDS) });
    }
}
