//! Recognises a picture, which is how most people post a position. We cannot read one.

/// How PNG, JPEG, GIF, TIFF, JPEG XL and QOI files begin.
const MAGIC_NUMBERS: [&[u8]; 9] = [
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"GIF87a",
    b"GIF89a",
    b"II*\0",
    b"MM\0*",
    b"\xff\x0a",
    b"\0\0\0\x0cJXL ",
    b"qoif\0",
];
/// What WebP, HEIF and AVIF files have after the eight bytes that begin their container.
const BRANDS: [&[u8]; 5] = [b"WEBP", b"heic", b"heix", b"mif1", b"avif"];
const EXTENSIONS: [&str; 10] = [
    "png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "heic", "avif",
];

pub fn is_picture(bytes: &[u8]) -> bool {
    let has_magic = MAGIC_NUMBERS.iter().any(|magic| bytes.starts_with(magic));
    let has_brand = bytes
        .get(8..12)
        .is_some_and(|brand| BRANDS.contains(&brand));
    // A BMP file has its length after the name, and then four bytes that are not used.
    let is_bitmap = bytes.starts_with(b"BM") && bytes.get(6..10) == Some(&[0; 4]);
    has_magic || has_brand || is_bitmap
}

/// Whether a text is the path or the address of a picture, as when one is dropped on a terminal.
pub fn is_named_by(text: &str) -> bool {
    let name = text.trim().trim_matches(['\'', '"']);
    let Some((_, extension)) = name.rsplit_once('.') else {
        return name.starts_with("data:image/");
    };
    let is_known = |known: &&str| extension.eq_ignore_ascii_case(known);
    !name.contains(['\n', '\r']) && EXTENSIONS.iter().any(is_known)
}
