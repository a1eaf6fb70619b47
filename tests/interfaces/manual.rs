//! Runs the samples in the README and in `docs/`.
//!
//! An `objc` block is a script, named `main.mobjc`, and the `text` block after it is all that it prints.
//! A `console` block that begins with the REPL's prompt is a transcript.

use std::path::{Path, PathBuf};

use mobjc::snapshot::number_addresses;

use crate::workplace::Workplace;

const PROMPTS: [&str; 2] = ["mobjc> ", "  ...> "];

fn pages() -> Vec<PathBuf> {
    let docs = std::fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|file| file.extension().is_some_and(|extension| extension == "md"))
        .chain(["README.md".into()])
        .collect()
}

/// Each fenced block's language and text.
fn blocks(page: &str) -> Vec<(&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')).collect()
}

#[track_caller]
fn assert_shows(page: &Path, shown: &str, actual: &str) {
    let normal = |text: &str| -> Vec<String> {
        let numbered = number_addresses(text.as_bytes());
        String::from_utf8_lossy(&numbered).trim_end().lines().map(|line| line.trim_end().to_owned()).collect()
    };
    assert!(normal(shown) == normal(actual), "{} shows\n{shown}\nbut mobjc prints\n{actual}", page.display());
}

#[test]
fn samples_print_what_the_pages_show() {
    let mut samples = 0;
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let blocks = blocks(&text);
        for (index, &(language, code)) in blocks.iter().enumerate() {
            let place = Workplace::with(&[("main.mobjc", code)]);
            if language == "objc" {
                let flags =
                    code.lines().filter_map(|line| line.strip_prefix("// flags: ")).flat_map(str::split_whitespace);
                let shown = blocks.get(index + 1).filter(|next| next.0 == "text").map_or("", |next| next.1);
                assert_shows(&page, shown, &place.run(&flags.chain(["main.mobjc"]).collect::<Vec<_>>()).text);
            } else if code.starts_with(PROMPTS[0]) {
                let typed =
                    |line: &'_ str| PROMPTS.iter().find_map(|prompt| line.strip_prefix(prompt)).map(str::to_owned);
                let input: String = code.split_inclusive('\n').filter_map(typed).collect();
                let shown: String = code.split_inclusive('\n').filter(|line| typed(line).is_none()).collect();
                assert_shows(&page, &shown, &place.run_with_input(&[], &input).text);
            } else {
                continue;
            }
            samples += 1;
        }
    }
    assert!(samples >= 10, "only {samples} samples were found");
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let prose = text.split('`').step_by(2).collect::<String>();
        for link in prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(
                link.contains("://") || page.with_file_name(link).exists() || link.is_empty(),
                "{}: {link}",
                page.display()
            );
        }
    }
}
