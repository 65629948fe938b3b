//! The names of files: how they are decoded, shown and ordered, and which are nobody's work.

use crate::text::{printable, without_marks};

/// The upper half of code page 850. It has all the Latin letters of code page 437, the zip standard's, in their places.
const CODE_PAGE_850: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
                             └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

/// A name in a zip. macOS writes UTF-8 without saying so, and Windows writes the console's code page.
pub fn decode_zipped(name: &[u8]) -> String {
    let legacy =
        |&byte: &u8| byte.checked_sub(128).map_or(Some(byte.into()), |at| CODE_PAGE_850.chars().nth(at.into()));
    str::from_utf8(name).map_or_else(|_| name.iter().filter_map(legacy).collect(), str::to_owned)
}

/// The printable path of `name` within `folder`, unless an operating system or a tool left the file there.
pub fn within(folder: &str, name: &str) -> Option<String> {
    let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect();
    let is_litter = |part: &&str| {
        (part.starts_with('.') && *part != "..") || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(part)
    };
    if parts.iter().any(is_litter) {
        return None;
    }
    let name = printable(&without_marks(&parts.join("/")));
    Some(if folder.is_empty() { name } else { format!("{folder}/{name}") })
}

/// `queens.h` for `queens-1.h` or `queens (1).h`, as a course system or a browser names a second file of one name.
pub fn without_copy_number(name: &str) -> String {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let bare = stem.trim_end_matches(|c: char| c.is_ascii_digit() || c == ')');
    format!("{}{extension}", bare.strip_suffix(['-', '(']).map_or(stem, str::trim_end))
}

/// A key that puts `out.txt` before `out-2.txt`, and that before `out-10.txt`.
pub fn natural_order(path: &str) -> Vec<(usize, &[u8])> {
    let stem = path.rsplit_once('.').filter(|(_, ending)| ending.len() <= 4 && ending.starts_with(char::is_alphabetic));
    let runs = stem.map_or(path, |(stem, _)| stem).as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| (run.len(), run)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_code_pages_give_their_letters() {
        assert_eq!(decode_zipped(b"S\x9bren \xb5vila Jo\xc6o M\x81\xe1ig\xff"), "Søren Ávila João Müßig\u{a0}");
        assert_eq!(decode_zipped("Zoë".as_bytes()), "Zoë");
    }

    #[test]
    fn parts_sort_as_people_number_them() {
        assert!(["out.txt", "out-2.txt", "out-10.txt", "table"].map(natural_order).is_sorted());
        assert!(["log.9", "log.10"].map(natural_order).is_sorted());
    }
}
