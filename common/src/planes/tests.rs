use super::to_planes;

#[test]
fn every_byte_in_every_place_agrees_with_the_plain_loop() {
    for (place, byte) in (0..64).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
        let mut values = Vec::from_iter((0..64_u8).map(|at| at.wrapping_mul(byte) ^ 0x5A));
        values[place] = byte;
        let plane = |bit: u8| (0..64).map(|at| u64::from(values[at] >> bit & 1) << at).sum::<u64>();
        assert_eq!(to_planes(&values), [0, 1, 2, 3].map(plane));
    }
}
