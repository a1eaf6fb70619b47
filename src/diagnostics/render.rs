//! Turns reports into text.

use std::fmt;

use ariadne::{Cache, Color, Config, Label, Report, ReportKind, Source};

use super::excerpt::Excerpt;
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
    let mut excerpts = Excerpts::default();
    let mut labels = Vec::new();
    let mut place = None;
    for (rank, (span, message)) in diagnostic.labels.iter().enumerate() {
        // The library's lines help only when the mistake itself is there.
        let shown = rank == 0 || !span.is_library();
        let Some((excerpt, covered)) = Excerpt::around(sources, *span).filter(|_| shown) else { continue };
        let marked = (excerpts.add(excerpt), covered);
        place.get_or_insert_with(|| marked.clone());
        let label = Label::new(marked.clone()).with_order(marked.0 as i32);
        let label = label.with_message(if message.is_empty() { "here" } else { message });
        labels.push(label.with_color(if rank == 0 { tint } else { Color::Blue }));
    }

    let mut report = Report::build(kind, place.clone().unwrap_or((0, 0..0)))
        .with_config(Config::default().with_color(colour))
        .with_message(&diagnostic.headline)
        .with_labels(labels);
    report.with_notes(notes);
    report.with_helps(&diagnostic.help);
    let mut bytes = Vec::new();
    report.finish().write(&mut excerpts, &mut bytes).expect("writing to memory succeeds");
    let mut text = String::from_utf8_lossy(&bytes).into_owned();

    if place.is_none() {
        // Without a source line ariadne prints the headline alone.
        text.extend(notes.iter().map(|note| format!("Note: {note}\n")));
        text.extend(diagnostic.help.iter().map(|help| format!("Help: {help}\n")));
    }
    let text = excerpts.0.iter().fold(text, |text, (excerpt, _)| restore_column(text, excerpt));
    text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Ariadne counts the column in `file:line:column` from the start of the excerpt, which is wrong for a cut line.
fn restore_column(text: String, excerpt: &Excerpt) -> String {
    let reference = format!(" {}:{}:", excerpt.file, excerpt.line);
    let restored = text.split_once(&reference).and_then(|(before, after)| {
        let (column, after) = after.split_once(' ')?;
        Some(format!("{before}{reference}{} {after}", column.parse::<usize>().ok()? + excerpt.columns_cut))
    });
    restored.unwrap_or(text)
}

/// The sources of one report, which ariadne knows by their index.
#[derive(Default)]
struct Excerpts<'a>(Vec<(Excerpt<'a>, Source)>);

impl<'a> Excerpts<'a> {
    fn add(&mut self, excerpt: Excerpt<'a>) -> usize {
        self.0.iter().position(|(known, _)| *known == excerpt).unwrap_or_else(|| {
            let source = Source::from(excerpt.text.clone()).with_display_line_offset(excerpt.line as usize - 1);
            self.0.push((excerpt, source));
            self.0.len() - 1
        })
    }
}

impl Cache<usize> for Excerpts<'_> {
    type Storage = String;

    fn fetch(&mut self, index: &usize) -> Result<&Source, impl fmt::Debug> {
        self.0.get(*index).map(|(_, source)| source).ok_or("no such excerpt")
    }

    fn display<'a>(&self, index: &'a usize) -> Option<impl fmt::Display + 'a> {
        self.0.get(*index).map(|(excerpt, _)| excerpt.file.to_owned())
    }
}
