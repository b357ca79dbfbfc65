//! Removes what editors and web pages add to a text.

use std::io::Read;

use anyhow::{ensure, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const DOS_END: &[u8] = b"\x1a";

/// UTF-16 with its mark becomes UTF-8. All other bytes stay, since a solution may read bytes.
pub fn decoded(source: &[u8], strip_mark: bool) -> Vec<u8> {
    let mut text = Vec::with_capacity(source.len());
    let mut decoder =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(strip_mark).build(source);
    decoder.read_to_end(&mut text).expect("a slice can be read, and bad UTF-16 becomes U+FFFD");
    text
}

pub fn clean_input(source: &[u8]) -> Vec<u8> {
    tidy(decoded(source, true))
}

pub fn clean_answer(source: &[u8]) -> Result<String> {
    let answer = clean_input(source);
    ensure!(!answer.contains(&0), "it has a zero byte");
    Ok(String::from_utf8(answer)?)
}

/// The text with no marks at its ends, an LF for each line break, and no no-break space.
pub fn tidy(mut text: Vec<u8>) -> Vec<u8> {
    while text.starts_with(BYTE_ORDER_MARK) {
        text.drain(..BYTE_ORDER_MARK.len());
    }
    while text.ends_with(DOS_END) {
        text.pop();
    }
    if text.contains(&b'\r') {
        use_line_feeds(&mut text);
    }
    match String::from_utf8(text) {
        Ok(text) if text.contains('\u{a0}') => text.replace('\u{a0}', " ").into_bytes(),
        Ok(text) => text.into_bytes(),
        Err(not_utf_8) => not_utf_8.into_bytes(),
    }
}

/// Each CR becomes an LF, and an LF that followed one is dropped.
fn use_line_feeds(text: &mut Vec<u8>) {
    let mut after_cr = false;
    text.retain_mut(|byte| {
        let ends_crlf = after_cr && *byte == b'\n';
        after_cr = *byte == b'\r';
        if after_cr {
            *byte = b'\n';
        }
        !ends_crlf
    });
}
