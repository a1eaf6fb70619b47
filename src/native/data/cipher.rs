//! CommonCrypto's AES. Its options and statuses are in `stdlib/src/data/CommonCryptor.m`.

use aes::cipher::block_padding::{NoPadding, Pkcs7};
use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, BlockModeDecrypt, BlockModeEncrypt, KeyInit, KeyIvInit};
use aes::{Aes128, Aes192, Aes256};

use super::{bytes_of, new_data};
use crate::memory::Id;
use crate::vm::{Owned, Result, Vm};

const BLOCK_SIZE: usize = 16;

/// `kCCEncrypt` and `kCCOptionPKCS7Padding`.
const ENCRYPT: u32 = 0;
const PKCS7_PADDING: u32 = 1;

crate::natives! {
    "_MOBJCCryptAES" => crypt,
}

struct Job {
    encrypts: bool,
    pads: bool,
    key: Vec<u8>,
    /// None in ECB mode.
    vector: Option<Vec<u8>>,
    input: Vec<u8>,
}

fn crypt(vm: &mut Vm, operation: u32, options: u32, key: Id, vector: Id, input: Id) -> Result<Owned> {
    let job = Job {
        encrypts: operation == ENCRYPT,
        pads: options & PKCS7_PADDING != 0,
        key: bytes_of(vm, key)?,
        vector: vector.some().map(|vector| bytes_of(vm, vector)).transpose()?,
        input: bytes_of(vm, input)?,
    };
    // Each cipher refuses a key that is not of its size.
    match job.run::<Aes128>().or_else(|| job.run::<Aes192>()).or_else(|| job.run::<Aes256>()) {
        Some(output) => new_data(vm, &output),
        None => Ok(Owned(Id::NIL)),
    }
}

impl Job {
    fn run<Cipher: KeyInit + BlockCipherEncrypt + BlockCipherDecrypt>(&self) -> Option<Vec<u8>> {
        let key = &self.key;
        match (&self.vector, self.encrypts) {
            (Some(vector), true) => self.encrypt(cbc::Encryptor::<Cipher>::new_from_slices(key, vector).ok()?),
            (Some(vector), false) => self.decrypt(cbc::Decryptor::<Cipher>::new_from_slices(key, vector).ok()?),
            (None, true) => self.encrypt(ecb::Encryptor::<Cipher>::new_from_slice(key).ok()?),
            (None, false) => self.decrypt(ecb::Decryptor::<Cipher>::new_from_slice(key).ok()?),
        }
    }

    fn encrypt(&self, mode: impl BlockModeEncrypt) -> Option<Vec<u8>> {
        if self.pads {
            return Some(mode.encrypt_padded_vec::<Pkcs7>(&self.input));
        }
        self.input.len().is_multiple_of(BLOCK_SIZE).then(|| mode.encrypt_padded_vec::<NoPadding>(&self.input))
    }

    fn decrypt(&self, mode: impl BlockModeDecrypt) -> Option<Vec<u8>> {
        let input = &self.input;
        if self.pads { mode.decrypt_padded_vec::<Pkcs7>(input) } else { mode.decrypt_padded_vec::<NoPadding>(input) }
            .ok()
    }
}
