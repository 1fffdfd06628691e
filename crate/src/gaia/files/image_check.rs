//! Checks an image's format and size from its header, so that the browser never decodes one that is past the limit.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use imagesize::{ImageSize, ImageType};

use super::imagelist::ImageFault;

const LONGEST_SIDE: u32 = 4096;
/// The largest uncompressed image that is within the limit, with its header.
const LARGEST_FILE: u64 = 4 * (LONGEST_SIDE as u64).pow(2) + 4096;
/// The `imagesize` crate needs this many bytes to tell a format.
const SIGNATURE_BYTES: usize = 12;
const OLDEST_BMP_HEADER_BYTES: u32 = 12;

/// `head` is the file's beginning in Base64. If that ends inside the header, the fault is `Broken`.
pub(crate) fn fault_of(head: &str, file_bytes: u64) -> Option<ImageFault> {
    if file_bytes > LARGEST_FILE {
        return Some(ImageFault::TooLarge);
    }
    match BASE64_STANDARD.decode(head).map_err(|_| ImageFault::Broken).and_then(|head| longest_side(&head)) {
        Ok(side) => (side > LONGEST_SIDE).then_some(ImageFault::TooLarge),
        Err(fault) => Some(fault),
    }
}

fn longest_side(head: &[u8]) -> Result<u32, ImageFault> {
    if head.len() < 2 {
        return Err(ImageFault::Broken);
    }
    let mut signature = head[..head.len().min(SIGNATURE_BYTES)].to_vec();
    signature.resize(SIGNATURE_BYTES, 0);
    let format = imagesize::image_type(&signature).map_err(|_| ImageFault::OtherFormat)?;
    let size = match format {
        ImageType::Jpeg => imagesize::blob_size(&without_jpeg_padding(head)),
        _ => imagesize::blob_size(head),
    };
    let ImageSize { width, height } = size.map_err(|_| ImageFault::Broken)?;
    let [width, height] = [width, height].map(|side| side as u32);
    // The crate reads every BMP as having two unsigned 32-bit sides.
    Ok(match format {
        // The oldest header has 16-bit sides, which are then both in the width.
        ImageType::Bmp if head[14..].starts_with(&OLDEST_BMP_HEADER_BYTES.to_le_bytes()) => {
            (width >> 16).max(width & 0xffff)
        }
        // A negative height means that the rows run from the top down.
        ImageType::Bmp => width.cast_signed().unsigned_abs().max(height.cast_signed().unsigned_abs()),
        _ => width.max(height),
    })
}

/// Browsers skip stray bytes between a JPEG's segments, but the `imagesize` crate refuses them.
fn without_jpeg_padding(jpeg: &[u8]) -> Vec<u8> {
    let (start_marker, mut rest) = jpeg.split_at(2);
    let mut segments = start_marker.to_vec();
    while let Some(start) = rest.windows(4).position(|bytes| bytes[0] == 0xff && bytes[1] != 0xff) {
        let length = 2 + usize::from(u16::from_be_bytes([rest[start + 2], rest[start + 3]]));
        let end = rest.len().min(start + length);
        segments.extend(&rest[start..end]);
        rest = &rest[end..];
    }
    segments
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(file: &[u8]) -> Option<ImageFault> {
        fault_of(&BASE64_STANDARD.encode(file), file.len() as u64)
    }

    fn bmp(header_bytes: u32, sides: &[u8]) -> Vec<u8> {
        [b"BM", &[0; 12][..], &header_bytes.to_le_bytes(), sides, &[1, 0, 24, 0]].concat()
    }

    /// Each format and variant, with one side of this length.
    fn headers(side: u16) -> [Vec<u8>; 6] {
        let jpeg = |padding: &[u8]| {
            [b"\xff\xd8\xff\xe0\0\x04JF", padding, b"\xff\xc0\0\x11\x08\0\x01", &side.to_be_bytes()].concat()
        };
        [
            [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0"[..], &side.to_be_bytes()].concat(),
            [&b"GIF89a\x01\0"[..], &side.to_le_bytes()].concat(),
            bmp(40, &[1, -i32::from(side)].map(i32::to_le_bytes).concat()),
            bmp(12, &[1, side].map(u16::to_le_bytes).concat()),
            jpeg(b""),
            jpeg(b"\0\0\xff\xff"),
        ]
    }

    #[test]
    fn each_format_is_taken_up_to_the_limit_and_is_broken_if_its_header_is_cut_short() {
        for (within, beyond) in headers(4096).into_iter().zip(headers(4097)) {
            let beyond = [beyond, vec![0; 2]].concat();
            let within = [within, vec![0; 2]].concat();
            assert_eq!(fault(&within), None, "{within:?}");
            assert_eq!(fault(&beyond), Some(ImageFault::TooLarge), "{beyond:?}");
            assert_eq!(fault(&within[..9]), Some(ImageFault::Broken), "{within:?}");
        }
    }

    #[test]
    fn other_files_are_refused_with_the_cause() {
        assert_eq!(fault(b"Dear diary"), Some(ImageFault::OtherFormat));
        assert_eq!(fault(b""), Some(ImageFault::Broken));
        assert_eq!(fault_of("", LARGEST_FILE + 1), Some(ImageFault::TooLarge));
    }
}
