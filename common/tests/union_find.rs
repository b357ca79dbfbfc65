use common::union_find::UnionFind;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

#[test]
fn agrees_with_plain_relabelling() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..50 {
        let (mut sets, mut labels, mut sizes) =
            (UnionFind::new(30), Vec::from_iter(0..30), vec![1; 30]);
        for _ in 0..80 {
            let (a, b) = (rng.random_range(0..labels.len()), rng.random_range(0..labels.len()));
            let (root, size) = sets.find(a);
            assert_eq!((labels[root], size), (labels[a], sizes[labels[a]]));
            match rng.random_range(0..4) {
                0 => {
                    labels.push(sets.add());
                    sizes.push(1);
                }
                1 => {
                    sets.grow(root);
                    sizes[labels[a]] += 1;
                }
                _ => {
                    assert_eq!(sets.join(a, b), sets.find(a).0);
                    let (kept, gone) = (labels[a], labels[b]);
                    let moved = std::mem::take(&mut sizes[gone]);
                    sizes[kept] += moved;
                    labels
                        .iter_mut()
                        .filter(|label| **label == gone)
                        .for_each(|label| *label = kept);
                }
            }
            assert_eq!(sets.count() as usize, sizes.iter().filter(|&&size| size > 0).count());
            assert_eq!(Some(&sets.largest()), sizes.iter().max());
        }
    }
}

#[test]
fn the_larger_set_keeps_its_root() {
    let mut sets = UnionFind::new(4);
    let root = sets.join(0, 1);
    assert_eq!((sets.join(2, root), sets.join(root, 3)), (root, root));
}
