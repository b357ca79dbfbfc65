//! Removes what only editors and web pages add to a text.

use std::io::Read;
use std::iter;

use anyhow::{ensure, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::memchr_iter;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const DOS_END: &[u8] = b"\x1a";

/// UTF-16 with its mark becomes UTF-8. All other bytes stay, since a solution may read bytes.
pub fn decoded(source: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(source.len());
    let mut decoder =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    decoder.read_to_end(&mut text).expect("a slice can be read, and bad UTF-16 becomes U+FFFD");
    text
}

/// The decoded text with no marks at its ends, no lone CR and no no-break space. Its CRLFs stay,
/// since real judges' files have them.
pub fn clean(source: &[u8]) -> Vec<u8> {
    let mut text = decoded(source);
    while text.starts_with(BYTE_ORDER_MARK) {
        text.drain(..BYTE_ORDER_MARK.len());
    }
    while text.ends_with(DOS_END) {
        text.pop();
    }
    if memchr_iter(b'\r', &text).any(|at| text.get(at + 1) != Some(&b'\n')) {
        text = without_lone_crs(&text);
    }
    match String::from_utf8(text) {
        Ok(text) if text.contains('\u{a0}') => text.replace('\u{a0}', " ").into_bytes(),
        Ok(text) => text.into_bytes(),
        Err(not_utf_8) => not_utf_8.into_bytes(),
    }
}

/// A clean text with an LF for each CRLF.
pub fn with_lf(mut clean: Vec<u8>) -> Vec<u8> {
    if clean.contains(&b'\r') {
        clean.retain(|&byte| byte != b'\r');
    }
    clean
}

pub fn clean_answer(source: &[u8]) -> Result<String> {
    let answer = with_lf(clean(source));
    ensure!(!answer.contains(&0), "it has a zero byte");
    Ok(String::from_utf8(answer)?)
}

/// Any CRs before an LF make one CRLF with it. Each other CR becomes an LF.
fn without_lone_crs(text: &[u8]) -> Vec<u8> {
    let mut kept = Vec::with_capacity(text.len());
    for run in text.chunk_by(|&one, &next| one == b'\r' && matches!(next, b'\r' | b'\n')) {
        match *run {
            [b'\r', .., b'\n'] => kept.extend(b"\r\n"),
            [b'\r', ..] => kept.extend(iter::repeat_n(b'\n', run.len())),
            _ => kept.push(run[0]),
        }
    }
    kept
}
