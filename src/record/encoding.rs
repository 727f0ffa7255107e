//! Bytes to text, however an editor or a mail program has saved them.

/// A byte-order mark decides. Without one it is UTF-16 if it looks so, UTF-8 if it is valid, and else Latin-1.
pub(super) fn decode(bytes: &[u8]) -> String {
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => decode_narrow(rest),
        [0xff, 0xfe, rest @ ..] | rest @ [1..=0x7f, 0, ..] => decode_wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..=0x7f, ..] => decode_wide(rest, u16::from_be_bytes),
        _ => decode_narrow(bytes),
    }
}

fn decode_narrow(bytes: &[u8]) -> String {
    match std::str::from_utf8(bytes) {
        // No length means that the file was cut in the middle of a letter, and is UTF-8 all the same.
        Err(error) if error.error_len().is_some() => bytes.iter().copied().map(char::from).collect(),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}

fn decode_wide(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
