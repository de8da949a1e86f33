//! CSV files that a spreadsheet opens as they are meant.

use parlor_core::text::printable;

/// Excel reads a file as UTF-8 only if the file begins with this mark.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The text of a CSV file. Pass any cell that a user has written through [`as_plain_text`].
///
/// # Panics
/// A row has more or fewer cells than there are `headings`.
pub fn csv_file(headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(headings).expect("writing to memory cannot fail");
    for row in rows {
        writer.write_record(row).expect("every row has a cell for each heading");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

/// A name that a spreadsheet will not run as a formula, or turn into a number or a date. Only a
/// name that begins with a letter is safe as it is, so any other gets an apostrophe. Where Excel
/// splits lines at semicolons, the text after a semicolon begins a cell too.
pub fn as_plain_text(name: &str) -> String {
    let defused = |part: &str| match part.chars().next() {
        Some(first) if !first.is_alphabetic() => format!("'{part}"),
        _ => part.to_owned(),
    };
    printable(name).split(';').map(defused).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text_in_a_spreadsheet() {
        for (name, cell) in [
            ("Ada", "Ada"),
            ("测试", "测试"),
            ("", ""),
            ("=1+1", "'=1+1"),
            (" @SUM(A1)", "' @SUM(A1)"),
            ("-2", "'-2"),
            ("007", "'007"),
            ("a;+b", "a;'+b"),
        ] {
            assert_eq!(as_plain_text(name), cell);
        }
        assert!(!as_plain_text("a\r\n\t=1").contains(['\r', '\n', '\t']));
    }
}
