//! Stable sorts that share one copy of the standard library's. That one is compiled anew for each closure, which for
//! our sixty sorts would be a twentieth of the build.

use std::cmp::Ordering;

pub trait Sort<T> {
    /// As `sort_by`.
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// As `sort_by_key`.
    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    /// As `sort_by_cached_key`.
    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        for (a, b) in swaps_to_sort(self.len(), &mut |a, b| compare(&self[a], &self[b])) {
            self.swap(a, b);
        }
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        for (a, b) in swaps_to_sort(self.len(), &mut |a, b| keys[a].cmp(&keys[b])) {
            self.swap(a, b);
        }
    }
}

#[inline(never)]
fn swaps_to_sort(length: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    if (1..length).all(|at| compare(at - 1, at).is_le()) {
        return Vec::new();
    }
    // For each place, the item that belongs there.
    let mut wanted = Vec::from_iter(0..length);
    wanted.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    for start in 0..length {
        // Each swap fills one place of a cycle, and carries the cycle's first item on.
        let mut place = start;
        while wanted[place] != start {
            let next = std::mem::replace(&mut wanted[place], place);
            swaps.push((place, next));
            place = next;
        }
        wanted[place] = place;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_sorts_as_the_standard_library_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..200 {
            let mut ours = Vec::from_iter((0..length).map(|at| (random.u8(..20), at)));
            let (mut cached, mut theirs) = (ours.clone(), ours.clone());
            ours.order_by_key(|item| item.0);
            cached.order_by_cached_key(|item| item.0);
            theirs.sort_by_key(|item| item.0);
            assert_eq!((&ours, &cached), (&theirs, &theirs));
        }
    }
}
