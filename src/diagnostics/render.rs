//! Turns reports into text.

use ariadne::{Color, Config, Label, Report, ReportKind};

use super::excerpt::Excerpt;
use super::pages::Pages;
use super::{Diagnostic, Failure, Severity, SourceMap, backtrace};

pub fn render_diagnostic(sources: &SourceMap, diagnostic: &Diagnostic, colour: bool) -> String {
    render(sources, diagnostic, &[], colour)
}

/// Points at the innermost frame that is in the user's own code.
pub fn render_failure(sources: &SourceMap, failure: &Failure, colour: bool) -> String {
    let frame = failure.backtrace.iter().find(|frame| !frame.span.is_library());
    let labels = frame.map(|frame| (frame.span, format!("in {}", frame.function))).into_iter().collect();
    let diagnostic = Diagnostic { severity: Severity::Error, headline: failure.headline.clone(), labels, help: None };
    let mut text = render(sources, &diagnostic, &failure.notes, colour);
    if !failure.backtrace.is_empty() {
        text += &backtrace::render(sources, &failure.backtrace);
    }
    text
}

fn render(sources: &SourceMap, diagnostic: &Diagnostic, notes: &[String], colour: bool) -> String {
    let (kind, tint) = match diagnostic.severity {
        Severity::Error => (ReportKind::Error, Color::Red),
        Severity::Warning => (ReportKind::Warning, Color::Yellow),
    };
    let shown = shown_labels(sources, diagnostic);
    let mut pages = Pages::new(shown.iter().map(|label| &label.0));
    let place = shown.first().map(|label| pages.place(&label.0));
    let labels = shown.iter().enumerate().map(|(rank, (excerpt, message))| {
        // Ariadne starts a new section whenever a label is on an earlier line than the one before it.
        let position = |excerpt: &Excerpt| (pages.place(excerpt).0, excerpt.line);
        let earlier = shown.iter().filter(|other| position(&other.0) < position(excerpt)).count();
        let label = Label::new(pages.place(excerpt)).with_order(earlier as i32);
        let label = label.with_message(if message.is_empty() { "here" } else { message });
        label.with_color(if rank == 0 { tint } else { Color::Blue })
    });

    let mut report = Report::build(kind, place.clone().unwrap_or((0, 0..0)))
        .with_config(Config::default().with_color(colour))
        .with_message(&diagnostic.headline)
        .with_labels(labels);
    report.with_notes(notes);
    report.with_helps(&diagnostic.help);
    let mut bytes = Vec::new();
    report.finish().write(&mut pages, &mut bytes).expect("writing to memory succeeds");
    let drawn = String::from_utf8_lossy(&bytes);
    let (headline, frame) =
        drawn.split_at(drawn.split_inclusive('\n').take(diagnostic.headline.split('\n').count()).map(str::len).sum());
    let mut text = headline.to_owned() + &pages.renumber(frame);
    if place.is_none() {
        // Without a source line ariadne prints the headline alone.
        text.extend(notes.iter().map(|note| format!("Note: {note}\n")));
        text.extend(diagnostic.help.iter().map(|help| format!("Help: {help}\n")));
    }
    text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn shown_labels<'a>(sources: &'a SourceMap, diagnostic: &'a Diagnostic) -> Vec<(Excerpt<'a>, &'a str)> {
    let mut shown: Vec<(Excerpt, &str)> = Vec::new();
    for (rank, (span, message)) in diagnostic.labels.iter().enumerate() {
        // The library's lines help only when the mistake itself is there.
        let excerpt = Excerpt::around(sources, *span).filter(|_| rank == 0 || !span.is_library());
        let excerpt = excerpt.filter(|excerpt| shown.iter().all(|earlier| earlier.0.goes_with(excerpt)));
        shown.extend(excerpt.map(|excerpt| (excerpt, &**message)));
    }
    shown
}
