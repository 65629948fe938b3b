//! What kind of file some bytes are, by how they start. Names and extensions are never trusted.

/// A kind of file that is not plain text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signature {
    /// Also a docx, odt, xlsx or ods file.
    Zip,
    Gzip,
    Tar,
    /// An archive that nqueens does not open, with the name of its method.
    OtherArchive(&'static str),
    Pdf,
    PostScript,
    Rtf,
    /// A doc or xls file.
    OldOffice,
    /// With the name of its format.
    Picture(&'static str),
    /// The container of HEIC photos and MP4 videos.
    PictureOrVideo,
    Executable,
    PrecompiledHeader,
}

/// Where each signature stands, and its bytes. A tar starts with a file's name, which could pass for a later one.
const SIGNATURES: &[(usize, &[u8], Signature)] = {
    use Signature::*;
    &[
        (0, b"PK\x03\x04", Zip),
        (0, b"PK\x05\x06", Zip),
        (0, b"PK\x07\x08", Zip),
        (0, b"\x1f\x8b", Gzip),
        (0, b"7z\xbc\xaf", OtherArchive("7z")),
        (0, b"Rar!\x1a", OtherArchive("rar")),
        (0, b"\xfd7zXZ", OtherArchive("xz")),
        (0, b"\x28\xb5\x2f\xfd", OtherArchive("zstd")),
        (257, b"ustar\0", Tar),
        (257, b"ustar ", Tar),
        (0, b"%!PS", PostScript),
        (0, b"{\\rtf", Rtf),
        (0, b"\xd0\xcf\x11\xe0", OldOffice),
        (0, b"\x89PNG", Picture("PNG")),
        (0, b"\xff\xd8\xff", Picture("JPEG")),
        (0, b"GIF8", Picture("GIF")),
        (0, b"II*\0", Picture("TIFF")),
        (0, b"MM\0*", Picture("TIFF")),
        (8, b"WEBP", Picture("WebP")),
        (6, b"\0\0\0\0\x36\0\0\0", Picture("BMP")),
        (4, b"ftyp", PictureOrVideo),
        (0, b"\x7fELF", Executable),
        (0, b"MZ\x90", Executable),
        (0, b"MZx\0", Executable),
        (0, b"\xcf\xfa\xed\xfe", Executable),
        (0, b"\xca\xfe\xba\xbe", Executable),
        (0, b"gpch", PrecompiledHeader),
    ]
};

impl Signature {
    /// Enough of a file's start to tell.
    pub const HEAD: u64 = 512;

    pub fn of(bytes: &[u8]) -> Option<Self> {
        for &(offset, mark, signature) in SIGNATURES {
            if bytes.get(offset..).is_some_and(|rest| rest.starts_with(mark)) {
                return Some(signature);
            }
        }
        match bytes {
            [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => Some(Self::OtherArchive("bzip2")),
            [b'P', b'1'..=b'7', b'\n' | b'\r' | b' ', b'#' | b'\n' | b'0'..=b'9', ..] => Some(Self::Picture("Netpbm")),
            _ if bytes.trim_ascii_start().starts_with(b"%PDF-") => Some(Self::Pdf),
            _ => None,
        }
    }

    pub fn is_archive(self) -> bool {
        matches!(self, Self::Zip | Self::Gzip | Self::Tar | Self::OtherArchive(_))
    }
}
