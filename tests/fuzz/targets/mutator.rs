//! Mostly changes whole words, since random bytes seldom get past the parser.

#[path = "../../mutation/mutate.rs"]
mod mutate;

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let mut random = fastrand::Rng::with_seed(seed.into());
    let Some(source) = str::from_utf8(&data[..size]).ok().filter(|_| random.u8(..8) > 0) else {
        return libfuzzer_sys::fuzzer_mutate(data, size, most);
    };
    let mutated = mutate::mutate(source, &mut random);
    let size = mutated.len().min(most);
    data[..size].copy_from_slice(&mutated.as_bytes()[..size]);
    size
});
