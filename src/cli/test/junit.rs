//! The JUnit XML report, for CI systems.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::summary::{Finished, Status};

/// XML has no way at all to write most control characters.
fn legal(text: &str) -> String {
    let is_illegal = |character: char| {
        character.is_control() && !"\t\n\r".contains(character) || "\u{fffe}\u{ffff}".contains(character)
    };
    text.replace(is_illegal, "\u{fffd}")
}

fn totals(tests: &[Finished]) -> [(&'static str, String); 4] {
    let count =
        |is_counted: fn(&Status) -> bool| tests.iter().filter(|test| is_counted(&test.status)).count().to_string();
    [
        ("tests", tests.len().to_string()),
        ("failures", count(|status| matches!(status, Status::Failed(_)))),
        ("skipped", count(|status| matches!(status, Status::Skipped(_)))),
        ("time", format!("{:.3}", tests.iter().map(|test| test.time.as_secs_f64()).sum::<f64>())),
    ]
}

fn borrowed<'a>(attributes: &'a [(&'static str, String)]) -> impl Iterator<Item = (&'a str, &'a str)> {
    attributes.iter().map(|(name, value)| (*name, value.as_str()))
}

pub fn write(file: &Path, tests: &[Finished]) -> io::Result<()> {
    let mut xml = Writer::new_with_indent(BufWriter::new(std::fs::File::create(file)?), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").with_attributes(borrowed(&totals(tests))).write_inner_content(|xml| {
        for suite in tests.chunk_by(|a, b| a.suite == b.suite) {
            let element = xml.create_element("testsuite").with_attribute(("name", legal(&suite[0].suite).as_str()));
            element
                .with_attributes(borrowed(&totals(suite)))
                .write_inner_content(|xml| suite.iter().try_for_each(|test| write_case(xml, test)))?;
        }
        Ok(())
    })?;
    writeln!(xml.get_mut())?;
    xml.into_inner().flush()
}

fn write_case(xml: &mut Writer<impl Write>, test: &Finished) -> io::Result<()> {
    let method = test.name.strip_prefix(&format!("-[{} ", test.suite)).and_then(|rest| rest.strip_suffix(']'));
    let time = format!("{:.3}", test.time.as_secs_f64());
    let attributes = [("classname", legal(&test.suite)), ("name", legal(method.unwrap_or(&test.name))), ("time", time)];
    let element = xml.create_element("testcase").with_attributes(borrowed(&attributes));
    let (tag, text) = match &test.status {
        Status::Failed(why) => ("failure", legal(why)),
        Status::Skipped(reason) => ("skipped", legal(reason)),
        Status::Passed | Status::Updated => return element.write_empty().map(drop),
    };
    let message = ("message", text.lines().next().unwrap_or_default());
    element.write_inner_content(|xml| {
        xml.create_element(tag).with_attribute(message).write_text_content(BytesText::new(&text)).map(drop)
    })?;
    Ok(())
}
