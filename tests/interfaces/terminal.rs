//! The REPL through a real pseudo-terminal.

use rexpect::session::{PtySession, spawn_command};

use crate::workplace::Workplace;

const PATIENCE_MILLISECONDS: u64 = 60_000;
const UP: &str = "\x1b[A";

struct Repl(PtySession);

impl Repl {
    fn start(place: &Workplace) -> Self {
        let mut command = place.command(&[]);
        command.env("MOBJC_HISTORY", place.path("history")).env("TERM", "xterm").env("NO_COLOR", "1");
        let mut repl = Self(spawn_command(command, Some(PATIENCE_MILLISECONDS)).unwrap());
        repl.sees("mobjc> ");
        repl
    }

    #[track_caller]
    fn sees(&mut self, text: &str) {
        self.0.exp_string(text).unwrap();
    }

    #[track_caller]
    fn types(&mut self, keys: &str, answers: &[&str]) {
        self.0.send(keys).and_then(|_| self.0.flush()).unwrap();
        answers.iter().for_each(|answer| self.sees(answer));
    }

    fn leave(mut self) {
        self.0.send_control('d').and_then(|()| self.0.exp_eof()).unwrap();
    }
}

#[test]
fn continues_through_to_the_end_and_completes_for_the_receiver() {
    let mut repl = Repl::start(&Workplace::with(&[]));
    repl.types("@interface Dog : NSObject\r", &["...> "]);
    repl.types("@property int bones; @end @implementation Dog @end\r", &["\n", "mobjc> "]);
    repl.types("Dog *rover = [Dog new];\r", &["\n", "mobjc> "]);
    repl.types("[rov\t setBo\t111 * 3];\r", &["\n", "mobjc> "]);
    repl.types("rover.bo\t\r", &["333", "mobjc> "]);
    repl.types(":insp\t rover\r", &["_bones", "mobjc> "]);
    repl.leave();
}

#[test]
fn lines_that_arrive_together_are_all_read() {
    let mut repl = Repl::start(&Workplace::with(&[]));
    repl.types("int first = 111;\rint second = 4;\rfirst * second\r", &["444", "mobjc> "]);
    repl.leave();
}

#[test]
fn history_lasts_across_runs() {
    let place = Workplace::with(&[]);
    let mut first = Repl::start(&place);
    first.types("111 * 111\r", &["12321", "mobjc> "]);
    first.leave();
    let mut second = Repl::start(&place);
    second.types(&format!("{UP}\r"), &["12321", "mobjc> "]);
    second.leave();
}

#[test]
fn control_c_stops_a_loop_or_drops_an_entry_and_keeps_the_state() {
    let mut repl = Repl::start(&Workplace::with(&[]));
    repl.types("int kept = 111;\r", &["\n", "mobjc> "]);
    repl.types("printf(\"%d\\n\", kept * 2); for (;;) {}\r", &["222"]);
    repl.types("\x03", &["interrupted", "mobjc> "]);
    repl.types("if (kept) {\r", &["...> "]);
    repl.types("\x03", &["mobjc> "]);
    repl.types("kept * 4\r", &["444", "mobjc> "]);
    repl.leave();
}

#[test]
fn completes_from_the_earlier_lines_of_an_entry() {
    let mut repl = Repl::start(&Workplace::with(&[]));
    repl.types("@interface Dog : NSObject @property int bones; @end\r", &["\n", "mobjc> "]);
    repl.types("@implementation Dog - (long)eat:(NSString *)biscuit {\r", &["...> "]);
    repl.types("return self.bon\t + 111 * bisc\t.leng\t; } @end\r", &["\n", "mobjc> "]);
    repl.types("[[Dog new] eat:@\"abc\"]\r", &["333", "mobjc> "]);
    repl.leave();
}

#[test]
fn a_timer_that_falls_due_at_the_prompt_fires_at_the_next_enter() {
    let mut repl = Repl::start(&Workplace::with(&[]));
    let timer = "[NSTimer scheduledTimerWithTimeInterval:0.2 repeats:NO block:^(id t) { NSLog(@\"%d\", 111 * 5); }];\r";
    repl.types(timer, &["\n", "mobjc> "]);
    std::thread::sleep(std::time::Duration::from_millis(500));
    repl.types("\r", &["555", "mobjc> "]);
    repl.leave();
}

#[test]
fn an_if_waits_for_a_line_that_may_hold_its_else() {
    let mut repl = Repl::start(&Workplace::with(&[]));
    repl.types("if (0) printf(\"%d\\n\", 111 * 2);\r", &["...> "]);
    repl.types("else printf(\"%d\\n\", 111 * 3);\r", &["333", "mobjc> "]);
    repl.types("if (1) printf(\"%d\\n\", 111 * 4);\r", &["...> "]);
    repl.types("111 * 5\r", &["444", "555", "mobjc> "]);
    repl.leave();
}

#[test]
fn control_c_stops_a_wait_for_input() {
    let mut repl = Repl::start(&Workplace::with(&[]));
    repl.types("printf(\"%d\\n\", 111 * 2); getchar()\r", &["222"]);
    std::thread::sleep(std::time::Duration::from_millis(200));
    repl.types("\x03", &["interrupted", "mobjc> "]);
    repl.types("printf(\"%d\\n\", 111 * 3); getchar()\r", &["333"]);
    repl.types("A\r", &["65", "mobjc> "]);
    repl.leave();
}
