//! The XML parts of office files, as a stream of tags and text.

use std::io::{BufRead, BufReader, Cursor};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;
use zip::result::ZipError;

/// A step through a part. Names are without their prefix.
pub enum Node<'a> {
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

/// The attributes of a tag.
#[derive(Clone, Copy)]
pub struct Attributes<'a>(&'a BytesStart<'a>);

/// Why a part could not be read to its end.
#[derive(Debug, thiserror::Error)]
pub enum XmlError {
    #[error(transparent)]
    Zip(#[from] ZipError),
    #[error(transparent)]
    Xml(#[from] quick_xml::Error),
}

impl Attributes<'_> {
    /// The value of the one with this name, whatever its prefix.
    pub fn get(self, name: &str) -> Option<String> {
        let attribute = self.0.attributes().flatten().find(|it| it.key.local_name().as_ref() == name)?;
        Some(html_escape::decode_html_entities(&attribute.value).into_owned())
    }

    /// How many times the element stands for, as OpenDocument counts spaces, cells and rows.
    pub fn count(self, name: &str) -> usize {
        self.get(name).and_then(|count| count.parse().ok()).unwrap_or(1)
    }
}

/// Visits a part of a zip, but for the elements in `skipped` and all that they hold.
pub fn walk(file: &[u8], part: &str, skipped: &[&str], visit: &mut dyn FnMut(Node)) -> Result<(), XmlError> {
    let mut zip = ZipArchive::new(Cursor::new(file))?;
    let mut part = BufReader::new(zip.by_name(part)?);
    let mut reader = Reader::from_reader(&mut part as &mut dyn BufRead);
    reader.config_mut().expand_empty_elements = true;
    let (mut buffer, mut hidden) = (Vec::new(), 0_usize);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) if hidden > 0 || skipped.contains(&tag.local_name().as_ref()) => hidden += 1,
            Event::End(_) if hidden > 0 => hidden -= 1,
            _ if hidden > 0 => {}
            Event::Start(tag) => visit(Node::Open(tag.local_name().as_ref(), Attributes(&tag))),
            Event::End(tag) => visit(Node::Close(tag.local_name().as_ref())),
            Event::Text(text) => visit(Node::Text(&text)),
            Event::CData(text) => visit(Node::Text(&text)),
            Event::GeneralRef(name) => visit(Node::Text(&html_escape::decode_html_entities(&format!("&{};", &*name)))),
            _ => {}
        }
    }
}
