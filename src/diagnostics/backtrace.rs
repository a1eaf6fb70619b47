//! Backtraces, with recursion folded.

use super::{Frame, SourceMap};

/// The longest cycle of calls that is recognised as recursion.
const LONGEST_CYCLE: usize = 16;
/// Fewer repeats than this are easier to read in full.
const FEWEST_REPEATS: usize = 4;
/// How many lines are kept at each end of a backtrace that is still long after folding.
const KEPT_AT_EACH_END: usize = 25;

enum Line<'a> {
    Frame(&'a Frame),
    /// The `length` frames above occur `times` more times.
    Repeat {
        length: usize,
        times: usize,
    },
    Omitted(usize),
}

impl Line<'_> {
    fn frame_count(&self) -> usize {
        match *self {
            Line::Frame(_) => 1,
            Line::Repeat { length, times } => length * times,
            Line::Omitted(count) => count,
        }
    }
}

pub(super) fn render(sources: &SourceMap, frames: &[Frame]) -> String {
    let frames = without_library_internals(frames);
    let mut lines = fold(&frames);
    if lines.len() > 3 * KEPT_AT_EACH_END {
        let middle = KEPT_AT_EACH_END..lines.len() - KEPT_AT_EACH_END;
        let count = lines[middle.clone()].iter().map(Line::frame_count).sum();
        lines.splice(middle, [Line::Omitted(count)]);
    }
    let text = lines.iter().map(|line| match *line {
        Line::Frame(frame) => format!("    {}\n", describe(sources, frame)),
        Line::Repeat { length: 1, times } => format!("    ... the same call {times} more times\n"),
        Line::Repeat { length, times } => format!("    ... the same {length} calls {times} more times\n"),
        Line::Omitted(count) => format!("    ... {count} more calls\n"),
    });
    std::iter::once("Backtrace, innermost call first:\n".to_owned()).chain(text).collect()
}

/// Of each run of built-ins, only the one that the program called means anything to its author.
fn without_library_internals(frames: &[Frame]) -> Vec<Frame> {
    let is_own = |frame: &Frame| !frame.span.is_library();
    if !frames.iter().any(is_own) {
        return frames.to_vec();
    }
    let is_shown = |&(index, frame): &(usize, &Frame)| is_own(frame) || frames.get(index + 1).is_some_and(is_own);
    frames.iter().enumerate().filter(is_shown).map(|(_, frame)| frame.clone()).collect()
}

fn describe(sources: &SourceMap, frame: &Frame) -> String {
    match Some(frame.span).filter(|span| !span.is_library()).and_then(|span| sources.file(span)) {
        Some(file) => format!("{} at {}:{}", frame.function, file.name, file.line_number(frame.span.start)),
        None => format!("{} (built in)", frame.function),
    }
}

fn fold(mut frames: &[Frame]) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    while !frames.is_empty() {
        let repeats = |length: usize| frames.chunks_exact(length).take_while(|run| *run == &frames[..length]).count();
        let cycle = (1..=LONGEST_CYCLE).map(|length| (length, repeats(length))).find(|cycle| cycle.1 >= FEWEST_REPEATS);
        let (length, count) = cycle.unwrap_or((1, 1));
        lines.extend(frames[..length].iter().map(Line::Frame));
        if count > 1 {
            lines.push(Line::Repeat { length, times: count - 1 });
        }
        frames = &frames[length * count..];
    }
    lines
}
