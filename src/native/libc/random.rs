//! Random numbers. The seeded generators give the sequences that they give on a Mac.

use crate::bytecode::Access;
use crate::memory::Address;
use crate::vm::{Result, Vm, fault};

crate::natives! {
    "rand" => |vm: &mut Vm| Ok(step_minimal(&mut vm.state::<Generators>().minimal)),
    "srand" => |vm: &mut Vm, seed: u32| seed_with(vm, |generators| generators.minimal = seed),
    "rand_r" => rand_r,
    "random" => |vm: &mut Vm| Ok(u64::from(vm.state::<Generators>().additive.step())),
    "srandom" => |vm: &mut Vm, seed: u32| seed_with(vm, |generators| generators.additive = Additive::new(seed)),
    "drand48" => |vm: &mut Vm| Ok(step_48(vm) as f64 / (1_u64 << 48) as f64),
    "lrand48" => |vm: &mut Vm| Ok(step_48(vm) >> 17),
    "mrand48" => |vm: &mut Vm| Ok(i64::from((step_48(vm) >> 16) as i32)),
    "srand48" => |vm: &mut Vm, seed: u32| seed_with(vm, |generators| generators.linear = u64::from(seed) << 16 | 0x330E),
    "arc4random" => arc4random,
    "arc4random_uniform" => arc4random_uniform,
    "arc4random_buf" => |vm: &mut Vm, buffer: Address, size: u64| fill(vm.memory.bytes_mut(buffer, size)?),
}

const ENTROPY_BYTES: usize = 4096;

struct Generators {
    /// For `rand`.
    minimal: u32,
    /// For `random`.
    additive: Additive,
    /// For `drand48` and its kin.
    linear: u64,
    /// Unused bytes from the system, which is asked for many at a time.
    entropy: Vec<u8>,
}

impl Default for Generators {
    fn default() -> Self {
        Self { minimal: 1, additive: Additive::new(1), linear: 0x1234_ABCD_330E, entropy: Vec::new() }
    }
}

fn seed_with(vm: &mut Vm, seed: impl FnOnce(&mut Generators)) -> Result<()> {
    seed(vm.state());
    Ok(())
}

/// Park and Miller's "minimal standard", which would stay at zero for ever.
fn step_minimal(state: &mut u32) -> u32 {
    let current = if *state == 0 { 123_459_876 } else { u64::from(*state) };
    *state = (current * 16_807 % 0x7fff_ffff) as u32;
    *state
}

fn rand_r(vm: &mut Vm, seed: Address) -> Result<u32> {
    let value = step_minimal(&mut (vm.memory.load(Access::U32, seed)? as u32));
    vm.memory.store(Access::U32, seed, value.into())?;
    Ok(value)
}

/// BSD's `random`: each word is the sum of those 3 and 31 before it.
struct Additive {
    words: [u32; 31],
    oldest: usize,
}

impl Additive {
    fn new(seed: u32) -> Self {
        let mut state = seed;
        let words = std::array::from_fn(|index| if index == 0 { seed } else { step_minimal(&mut state) });
        let mut generator = Self { words, oldest: 3 };
        for _ in 0..10 * words.len() {
            generator.step();
        }
        generator
    }

    fn step(&mut self) -> u32 {
        let sum = self.words[self.oldest].wrapping_add(self.words[(self.oldest + 28) % 31]);
        self.words[self.oldest] = sum;
        self.oldest = (self.oldest + 1) % 31;
        sum >> 1
    }
}

/// The 48-bit linear congruence that POSIX lays down.
fn step_48(vm: &mut Vm) -> u64 {
    let state = &mut vm.state::<Generators>().linear;
    *state = state.wrapping_mul(0x5_DEEC_E66D).wrapping_add(0xB) & ((1 << 48) - 1);
    *state
}

fn fill(bytes: &mut [u8]) -> Result<()> {
    getrandom::fill(bytes).map_err(|error| fault(format!("the system has no random numbers to give: {error}")))
}

fn arc4random(vm: &mut Vm) -> Result<u32> {
    let entropy = &mut vm.state::<Generators>().entropy;
    loop {
        if let Some(&word) = entropy.last_chunk() {
            entropy.truncate(entropy.len() - word.len());
            return Ok(u32::from_le_bytes(word));
        }
        entropy.resize(ENTROPY_BYTES, 0);
        fill(entropy)?;
    }
}

fn arc4random_uniform(vm: &mut Vm, bound: u32) -> Result<u32> {
    // Taking the values below this too would favour small results.
    let Some(least) = bound.wrapping_neg().checked_rem(bound) else { return Ok(0) };
    loop {
        let value = arc4random(vm)?;
        if value >= least {
            return Ok(value % bound);
        }
    }
}
