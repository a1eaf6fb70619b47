//! Times mobjc beside its peers: `cargo bench`, or `cargo bench -- fib sends` for some workloads.
//!
//! A time is the least CPU time of interleaved runs, each checked against `NAME.out`.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use wait4::Wait4;

const SUITES: [&str; 2] = ["benches/workloads", "benches/applications"];
const RUNS: usize = 5;
const START_UP: (&str, usize) = ("hello", 30);
const PEERS: [&[&str]; 2] = [&["lua5.4"], &["luajit", "-joff"]];

#[derive(Clone, Copy)]
struct Cost {
    milliseconds: f64,
    mebibytes: f64,
}

fn run(command: &[&str], program: &Path) -> io::Result<Cost> {
    let mut child = Command::new(command[0]).args(&command[1..]).arg(program).stdout(Stdio::piped()).spawn()?;
    let mut output = Vec::new();
    child.stdout.take().map_or(Ok(0), |mut stream| stream.read_to_end(&mut output))?;
    let ended = child.wait4()?;
    if !ended.status.success() || output != fs::read(program.with_extension("out"))? {
        return Err(io::Error::other(format!("{} went wrong under {}", program.display(), command[0])));
    }
    let (time, bytes) = (ended.rusage.utime + ended.rusage.stime, ended.rusage.maxrss);
    Ok(Cost { milliseconds: time.as_secs_f64() * 1000.0, mebibytes: bytes as f64 / f64::from(1 << 20) })
}

/// The best cost under mobjc, and then under each peer if the workload has a Lua twin.
fn measure(workload: &Path, runs: usize) -> io::Result<Vec<Cost>> {
    let twin = workload.with_extension("lua");
    let mut engines = vec![(&[env!("CARGO_BIN_EXE_mobjc"), "run"][..], workload)];
    engines.extend(PEERS.iter().filter(|_| twin.exists()).map(|&peer| (peer, twin.as_path())));
    let round = || engines.iter().map(|(command, program)| run(command, program)).collect::<io::Result<Vec<_>>>();
    let mut best = round()?;
    for _ in 1..runs {
        for (best, cost) in best.iter_mut().zip(round()?) {
            best.milliseconds = best.milliseconds.min(cost.milliseconds);
        }
    }
    Ok(best)
}

fn print_table(suite: &str, wanted: &[String]) -> io::Result<()> {
    let files = fs::read_dir(suite)?.map(|entry| Ok(entry?.path()));
    let mut workloads = files.collect::<io::Result<Vec<PathBuf>>>()?;
    workloads.retain(|file| file.extension().is_some_and(|extension| extension == "m"));
    workloads.sort_by_key(|file| (!file.with_extension("lua").exists(), file.clone()));

    println!("\n{suite}\n\n| workload | ms | MiB | Lua 5.4 / mobjc | `luajit -joff` / mobjc |\n|---|--:|--:|--:|--:|");
    let mut general = Vec::new();
    for workload in workloads {
        let name = workload.file_stem().unwrap_or_default().display().to_string();
        if !wanted.is_empty() && !wanted.contains(&name) {
            continue;
        }
        let costs = measure(&workload, if name == START_UP.0 { START_UP.1 } else { RUNS })?;
        let Cost { milliseconds, mebibytes } = costs[0];
        let ratios: Vec<f64> = costs[1..].iter().map(|peer| peer.milliseconds / milliseconds).collect();
        let cells = [0, 1].map(|peer| ratios.get(peer).map(|ratio| format!("{ratio:.2}")).unwrap_or_default());
        println!("| {name} | {milliseconds:.1} | {mebibytes:.1} | {} |", cells.join(" | "));
        if name != START_UP.0 && !ratios.is_empty() {
            general.push(ratios);
        }
    }
    if !general.is_empty() {
        let mean = |peer: usize| general.iter().map(|row| row[peer]).product::<f64>().powf(1.0 / general.len() as f64);
        println!("| **geometric mean**, without {} | | | {:.2} | {:.2} |", START_UP.0, mean(0), mean(1));
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    SUITES.iter().try_for_each(|suite| print_table(suite, &wanted))
}
