//! Checked reads and writes. Memory is little-endian, as on arm64, whatever the host.

use std::ptr::dangling_mut;

use super::entry::Entry;
use super::{Address, Id, Memory, MemoryError, Region};
use crate::bytecode::{Access, Operator, Scalar};

impl Entry {
    /// The place of `size` bytes at `address`, if they lie in this allocation.
    #[inline(always)]
    fn locate(&self, address: Address, size: u64) -> Option<Place> {
        self.at_offset(address.0.checked_sub(self.base.0)?, size)
    }

    /// `offset` is within the slot, so the sum cannot wrap.
    #[inline(always)]
    fn at_offset(&self, offset: u64, size: u64) -> Option<Place> {
        let inside = size <= u32::MAX.into() && offset + size <= self.size.into();
        inside.then_some(Place(self.data.as_ptr().wrapping_add(offset as usize)))
    }

    fn bytes(&self) -> &[u8] {
        // SAFETY: the entry owns that many initialised bytes.
        unsafe { std::slice::from_raw_parts(self.data.as_ptr(), self.size as usize) }
    }

    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        // SAFETY: as for `bytes`, and the borrow is unique.
        unsafe { std::slice::from_raw_parts_mut(self.data.as_ptr(), self.size as usize) }
    }

    pub(super) fn words(&self) -> impl Iterator<Item = u64> {
        self.bytes().as_chunks().0.iter().map(|&word| u64::from_le_bytes(word))
    }
}

/// Bytes whose bounds have been checked for one access. It must be used before anything is freed,
/// unless it is a global's.
#[derive(Clone, Copy)]
pub struct Place(pub *mut u8);

impl Place {
    /// # Safety
    /// The place was checked for `access`, and its allocation is still live.
    #[inline(always)]
    pub unsafe fn read(self, access: Access) -> u64 {
        // SAFETY: the caller's promise.
        access.extend(unsafe {
            match access.size() {
                1 => self.0.read().into(),
                2 => u16::from_le(self.0.cast::<u16>().read_unaligned()).into(),
                4 => u32::from_le(self.0.cast::<u32>().read_unaligned()).into(),
                _ => u64::from_le(self.0.cast::<u64>().read_unaligned()),
            }
        })
    }

    /// Writes `bits` and returns what was there.
    ///
    /// # Safety
    /// As for `read`, and the place was checked for writing.
    #[inline(always)]
    pub unsafe fn replace(self, access: Access, bits: u64) -> u64 {
        // SAFETY: the caller's promise.
        unsafe {
            let old = self.read(access);
            match access.size() {
                1 => self.0.write(bits as u8),
                2 => self.0.cast::<u16>().write_unaligned((bits as u16).to_le()),
                4 => self.0.cast::<u32>().write_unaligned((bits as u32).to_le()),
                _ => self.0.cast::<u64>().write_unaligned(bits.to_le()),
            }
            old
        }
    }

    /// `*self operator= operand`, for an operator that cannot fail.
    ///
    /// # Safety
    /// As for `replace`.
    #[inline(always)]
    pub unsafe fn update(self, scalar: Scalar, operator: Operator, operand: u64) {
        let access = scalar.access();
        // SAFETY: the caller's promise.
        unsafe { self.replace(access, operator.apply(scalar, self.read(access), operand).unwrap_or(0)) };
    }

    /// # Safety
    /// The place was checked for this many words.
    #[inline(always)]
    pub unsafe fn read_words(self, words: &mut [u64]) {
        for (index, word) in words.iter_mut().enumerate() {
            // SAFETY: the caller's promise.
            *word = unsafe { Self(self.0.add(8 * index)).read(Access::Word) };
        }
    }

    /// # Safety
    /// The place was checked for writing this many words.
    #[inline(always)]
    pub unsafe fn write_words(self, words: &[u64]) {
        for (index, word) in words.iter().enumerate() {
            // SAFETY: the caller's promise. Volatile keeps the loads apart, as the stores that made the words were.
            unsafe { Self(self.0.add(8 * index)).replace(Access::Word, std::ptr::read_volatile(word)) };
        }
    }
}

impl Memory {
    #[inline(always)]
    fn readable(&self, address: Address, size: u64) -> Result<Place, MemoryError> {
        let found = self.entries.get(address.slot()).and_then(|entry| entry.locate(address, size));
        found.ok_or(MemoryError::Read { address, size })
    }

    #[inline(always)]
    fn writable(&self, address: Address, size: u64) -> Result<Place, MemoryError> {
        let entry = self.entries.get(address.slot()).filter(|entry| entry.is_writable());
        entry.and_then(|entry| entry.locate(address, size)).ok_or(MemoryError::Write { address, size })
    }

    /// Reads one value. No access counts references here.
    #[inline(always)]
    pub fn load(&self, access: Access, address: Address) -> Result<u64, MemoryError> {
        // SAFETY: just checked.
        self.readable(address, access.size().into()).map(|place| unsafe { place.read(access) })
    }

    /// Writes one value and returns the old one. No access counts references here.
    #[inline(always)]
    pub fn store(&mut self, access: Access, address: Address, bits: u64) -> Result<u64, MemoryError> {
        // SAFETY: just checked.
        self.writable(address, access.size().into()).map(|place| unsafe { place.replace(access, bits) })
    }

    /// `*address operator= operand`, for an operator that cannot fail.
    #[inline(always)]
    pub fn update(
        &mut self,
        scalar: Scalar,
        address: Address,
        operator: Operator,
        operand: u64,
    ) -> Result<(), MemoryError> {
        // SAFETY: just checked.
        self.writable(address, scalar.size().into()).map(|place| unsafe { place.update(scalar, operator, operand) })
    }

    #[inline(always)]
    pub fn word(&self, address: Address) -> Result<u64, MemoryError> {
        self.load(Access::Word, address)
    }

    #[inline(always)]
    pub fn set_word(&mut self, address: Address, bits: u64) -> Result<(), MemoryError> {
        self.store(Access::Word, address, bits).map(drop)
    }

    /// The `size` bytes at `offset` in a live object. Beside a test of its shape, it costs no second lookup.
    #[inline(always)]
    pub fn field(&self, object: Id, offset: u32, size: u32) -> Option<Place> {
        self.entry(object.address())?.at_offset(offset.into(), size.into())
    }

    /// The word at `offset` in a live object.
    #[inline(always)]
    pub fn field_word(&self, object: Id, offset: u32) -> Option<u64> {
        // SAFETY: just checked.
        self.field(object, offset, 8).map(|place| unsafe { place.read(Access::Word) })
    }

    /// Sets a word of a live object, and returns what was there.
    pub fn replace_field(&mut self, object: Id, offset: u32, word: u64) -> Option<u64> {
        let place = self.object_entry(object)?.at_offset(offset.into(), 8)?;
        // SAFETY: just checked.
        Some(unsafe { place.replace(Access::Word, word) })
    }

    /// A place in a global variable. It stays valid as long as this memory does.
    pub fn global_place(&self, address: Address, access: Access, is_write: bool) -> Result<Place, MemoryError> {
        let size = access.size().into();
        let refusal = if is_write { MemoryError::Write { address, size } } else { MemoryError::Read { address, size } };
        let entry = self.entries.get(address.slot()).filter(|entry| entry.shape == Region::Global as u32);
        entry.and_then(|entry| entry.locate(address, size)).ok_or(refusal)
    }

    /// Any address will do for no bytes.
    #[inline]
    pub fn bytes(&self, address: Address, size: u64) -> Result<&[u8], MemoryError> {
        let start = if size == 0 { dangling_mut() } else { self.readable(address, size)?.0 };
        // SAFETY: checked, and the borrow of `self` keeps the allocation alive and unchanged.
        Ok(unsafe { std::slice::from_raw_parts(start, size as usize) })
    }

    #[inline]
    pub fn bytes_mut(&mut self, address: Address, size: u64) -> Result<&mut [u8], MemoryError> {
        let start = if size == 0 { dangling_mut() } else { self.writable(address, size)?.0 };
        // SAFETY: checked, and the borrow of `self` is unique.
        Ok(unsafe { std::slice::from_raw_parts_mut(start, size as usize) })
    }

    pub fn write(&mut self, address: Address, bytes: &[u8]) -> Result<(), MemoryError> {
        self.bytes_mut(address, bytes.len() as u64).map(|target| target.copy_from_slice(bytes))
    }

    /// Fills `words` from `size` bytes, as a struct lies in registers.
    #[inline(always)]
    pub fn read_words(&self, address: Address, size: u64, words: &mut [u64]) -> Result<(), MemoryError> {
        for (word, bytes) in words.iter_mut().zip(self.bytes(address, size)?.chunks(8)) {
            *word = match bytes.first_chunk() {
                Some(&whole) => u64::from_le_bytes(whole),
                None => bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
            };
        }
        Ok(())
    }

    /// Writes the first `size` bytes of `words`.
    #[inline(always)]
    pub fn write_words(&mut self, address: Address, size: u64, words: &[u64]) -> Result<(), MemoryError> {
        for (bytes, word) in self.bytes_mut(address, size)?.chunks_mut(8).zip(words) {
            match bytes.first_chunk_mut() {
                Some(whole) => *whole = word.to_le_bytes(),
                None => bytes.copy_from_slice(&word.to_le_bytes()[..bytes.len()]),
            }
        }
        Ok(())
    }

    /// C's `memmove`.
    pub fn copy(&mut self, to: Address, from: Address, size: u64) -> Result<(), MemoryError> {
        if size > 0 {
            let (source, target) = (self.readable(from, size)?, self.writable(to, size)?);
            // SAFETY: both ranges were checked, and `copy_from` allows them to overlap.
            unsafe { target.0.copy_from(source.0, size as usize) };
        }
        Ok(())
    }

    /// Everything from `address` to the end of its allocation: at least one byte.
    #[inline]
    pub fn rest(&self, address: Address) -> Result<&[u8], MemoryError> {
        self.readable(address, 1)?;
        let entry = &self.entries[address.slot()];
        Ok(&entry.bytes()[(address.0 - entry.base.0) as usize..])
    }

    /// The C string at `address`, without its terminator.
    #[inline]
    pub fn c_string(&self, address: Address) -> Result<&[u8], MemoryError> {
        let rest = self.rest(address)?;
        let unterminated = MemoryError::Read { address: address.plus(rest.len() as u64), size: 1 };
        memchr::memchr(0, rest).map(|length| &rest[..length]).ok_or(unterminated)
    }

    /// The C string at `address` as text, with bytes that are not UTF-8 replaced.
    pub fn c_text(&self, address: Address) -> Result<String, MemoryError> {
        Ok(String::from_utf8_lossy(self.c_string(address)?).into_owned())
    }

    /// The whole words of the allocation that starts at `address`.
    pub fn words(&self, address: Address) -> impl Iterator<Item = u64> {
        self.entry(address).into_iter().flat_map(Entry::words)
    }
}
