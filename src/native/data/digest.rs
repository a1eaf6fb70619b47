//! CommonCrypto's message digests.

use sha2::Digest;

use crate::memory::Address;
use crate::vm::{Result, Vm};

crate::natives! {
    "CC_MD5" => digest::<md5::Md5>,
    "CC_SHA1" => digest::<sha1::Sha1>,
    "CC_SHA224" => digest::<sha2::Sha224>,
    "CC_SHA256" => digest::<sha2::Sha256>,
    "CC_SHA384" => digest::<sha2::Sha384>,
    "CC_SHA512" => digest::<sha2::Sha512>,
}

fn digest<Algorithm: Digest>(vm: &mut Vm, bytes: Address, length: u32, result: Address) -> Result<Address> {
    let digest = Algorithm::digest(vm.memory.bytes(bytes, length.into())?);
    vm.memory.write(result, &digest)?;
    Ok(result)
}
