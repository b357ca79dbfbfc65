//! Turns 64 small values into four words, so that one instruction can work on 64 cells.

/// Word `k` holds bit `k` of each value, with the first value in its lowest bit.
pub type Planes = [u64; 4];

/// The planes of the low four bits of 64 bytes, taken eight at a time.
pub fn to_planes(values: &[u8]) -> Planes {
    let mut planes = [0; 4];
    for eight in values[..64].chunks_exact(8).rev() {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(eight);
        for (bit, plane) in planes.iter_mut().enumerate() {
            *plane = *plane << 8 | low_bits(u64::from_le_bytes(bytes) >> bit);
        }
    }
    planes
}

/// Packs the lowest bit of each byte into one byte. The product moves bit `8k` to bit `56 + k`,
/// and no two of its terms share a place, so nothing carries.
fn low_bits(bytes: u64) -> u64 {
    (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

#[cfg(test)]
mod tests;
