//! Runs `fancy-regex` in such a way that `--timeout` and Ctrl-C can end a search.
//!
//! The crate cannot be interrupted, but it can be told how often it may backtrack. So a search first
//! gets a small allowance. One that needs more is done again on a host thread, while this one watches.

use std::cell::OnceCell;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use fancy_regex::{Error, Regex, RegexInput, RegexOptionsBuilder, RuntimeError};

use crate::native::strings::Indices;
use crate::vm::{Result, Vm, fault};

/// A few milliseconds' worth.
const BRIEF_BACKTRACKS: usize = 100_000;
/// A search that backtracks more often than this finds nothing, as when ICU runs out of stack.
/// That also ends the thread of a search that has been given up.
const MAX_BACKTRACKS: usize = 100_000_000;
/// Unicode's `\w` is large, and `\w{1,64}` holds as many copies of it.
const MAX_COMPILED_BYTES: usize = 64 << 20;
const WATCH_INTERVAL: Duration = Duration::from_millis(10);

/// What the whole match and each group cover.
pub(super) type Groups = Vec<Option<Indices>>;

/// One search for the next match. All places are in bytes.
#[derive(Clone)]
pub(super) struct Search {
    pub text: Arc<str>,
    /// The part of `text` that anchors and look-around see. The other places, and the result, count from its start.
    pub visible: Indices,
    /// Where a match may lie.
    pub sought: Indices,
    pub position: usize,
    pub is_anchored: bool,
}

impl Search {
    pub fn visible_text(&self) -> &str {
        &self.text[self.visible.clone()]
    }

    fn run(&self, regex: &Regex) -> fancy_regex::Result<Option<Groups>> {
        let input = RegexInput::new(self.visible_text()).range(self.sought.clone());
        let input = input.from_pos(self.position).anchored(self.is_anchored);
        if regex.captures_len() == 1 {
            return Ok(regex.find_input(input)?.map(|whole| vec![Some(whole.range())]));
        }
        Ok(regex.captures_input(input)?.map(|groups| groups.iter().map(|group| Some(group?.range())).collect()))
    }
}

pub(super) struct Engine {
    /// It has the small allowance.
    pub brief: Regex,
    patient: OnceCell<Option<Arc<Regex>>>,
    /// What makes the patient form.
    builder: RegexOptionsBuilder,
}

impl Engine {
    /// `None` if `spelling` is malformed.
    pub fn new(spelling: String, mut builder: RegexOptionsBuilder) -> Option<Self> {
        builder.delegate_size_limit(MAX_COMPILED_BYTES);
        let brief = builder.backtrack_limit(BRIEF_BACKTRACKS).build(spelling).ok()?;
        builder.backtrack_limit(MAX_BACKTRACKS);
        Some(Self { brief, patient: OnceCell::new(), builder })
    }

    pub fn find(&self, vm: &mut Vm, search: &Search) -> Result<Option<Groups>> {
        vm.check_for_stop()?;
        match search.run(&self.brief) {
            Err(Error::RuntimeError(RuntimeError::BacktrackLimitExceeded)) => self.find_patiently(vm, search.clone()),
            outcome => Ok(outcome.unwrap_or(None)),
        }
    }

    #[cold]
    fn find_patiently(&self, vm: &mut Vm, search: Search) -> Result<Option<Groups>> {
        let build = || self.builder.build(self.brief.as_str().to_owned()).ok().map(Arc::new);
        let Some(regex) = self.patient.get_or_init(build).clone() else { return Ok(None) };
        let (sender, receiver) = mpsc::channel();
        std::thread::Builder::new()
            .spawn(move || sender.send(search.run(&regex).unwrap_or(None)))
            .map_err(|error| fault(format!("out of memory: a long search needs a thread: {error}")))?;
        loop {
            match receiver.recv_timeout(WATCH_INTERVAL) {
                Err(mpsc::RecvTimeoutError::Timeout) => vm.check_for_stop()?,
                outcome => return Ok(outcome.unwrap_or(None)),
            }
        }
    }
}
