//! Disjoint sets, with union by size and path splitting: near-constant amortised time per call.

/// Items numbered from 0, in sets. There must be fewer than 2^31, and every method panics on an
/// item out of range.
///
/// ```
/// let mut sets = common::union_find::UnionFind::new(3);
/// let root = sets.join(0, 2);
/// assert_eq!((sets.find(2), sets.count()), ((root, 2), 2));
/// ```
pub struct UnionFind {
    /// An item's parent or, for the root of a set, minus the set's size.
    links: Vec<i32>,
}

impl UnionFind {
    /// Puts each of `count` items in a set of its own.
    pub fn new(count: usize) -> UnionFind {
        UnionFind { links: vec![-1; count] }
    }

    /// The root and the size of the set that holds `item`.
    pub fn find(&mut self, mut item: usize) -> (usize, i32) {
        let mut link = self.links[item];
        while link >= 0 {
            let parent = link as usize;
            link = self.links[parent];
            if link >= 0 {
                self.links[item] = link;
            }
            item = parent;
        }
        (item, -link)
    }

    /// Merges the sets that hold two items, and returns the root of the result.
    pub fn join(&mut self, one: usize, other: usize) -> usize {
        let ((one, one_size), (other, other_size)) = (self.find(one), self.find(other));
        let (larger, smaller) = if one_size < other_size { (other, one) } else { (one, other) };
        if larger != smaller {
            self.links[larger] = -(one_size + other_size);
            self.links[smaller] = larger as i32;
        }
        larger
    }

    /// The number of sets, in linear time.
    pub fn count(&self) -> i32 {
        self.links.iter().map(|&link| i32::from(link < 0)).sum()
    }
}
