use std::collections::BTreeSet;

use common::union_find::UnionFind;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

#[test]
fn agrees_with_plain_relabelling() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..50 {
        let (mut sets, mut labels) = (UnionFind::new(30), Vec::from_iter(0..30));
        for _ in 0..60 {
            let (a, b) = (rng.random_range(0..30), rng.random_range(0..30));
            let (kept, gone) = (labels[a], labels[b]);
            let (root, size) = sets.find(a);
            assert_eq!(labels[root], kept);
            assert_eq!(size as usize, labels.iter().filter(|&&label| label == kept).count());

            assert_eq!(sets.join(a, b), sets.find(a).0);
            labels.iter_mut().filter(|label| **label == gone).for_each(|label| *label = kept);
            assert_eq!(sets.count() as usize, BTreeSet::from_iter(&labels).len());
        }
    }
}

#[test]
fn the_larger_set_keeps_its_root() {
    let mut sets = UnionFind::new(4);
    let root = sets.join(0, 1);
    assert_eq!((sets.join(2, root), sets.join(root, 3)), (root, root));
}
