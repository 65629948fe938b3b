//! An import's separator and encoding, which are those of the export.

use anyhow::Result;
use csv::{QuoteStyle, Terminator, WriterBuilder};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::class::Form;

pub struct Saving {
    pub separator: u8,
    pub encoding: &'static Encoding,
    pub has_bom: bool,
    pub has_crlf: bool,
    pub quotes_all: bool,
    pub has_decimal_comma: bool,
}

impl Default for Saving {
    fn default() -> Self {
        Self {
            separator: b',',
            encoding: UTF_8,
            has_bom: false,
            has_crlf: false,
            quotes_all: false,
            has_decimal_comma: false,
        }
    }
}

impl Saving {
    /// Every system takes CSV in UTF-8, so that serves for a workbook or a pasted table.
    pub fn of(form: Form) -> Self {
        match form {
            Form::Text { separator: Some(separator @ (b',' | b';' | b'\t')), encoding, has_bom, has_crlf } => {
                Self { separator, encoding, has_bom, has_crlf, ..Self::default() }
            }
            _ => Self::default(),
        }
    }

    pub fn save(&self, records: &[Vec<String>]) -> Result<Vec<u8>> {
        let mut writer = WriterBuilder::new()
            .delimiter(self.separator)
            .terminator(if self.has_crlf { Terminator::CRLF } else { Terminator::Any(b'\n') })
            .quote_style(if self.quotes_all { QuoteStyle::Always } else { QuoteStyle::Necessary })
            .from_writer(Vec::from(if self.has_bom { "\u{feff}" } else { "" }));
        records.iter().try_for_each(|record| writer.write_record(record))?;
        let text = String::from_utf8(writer.into_inner()?)?;
        // encoding_rs writes no UTF-16.
        Ok(match self.encoding {
            it if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            it if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            other => other.encode(&text).0.into_owned(),
        })
    }
}
