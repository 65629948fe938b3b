//! For the engine's hot loops, in place of `zip`, `copied`, `array::from_fn` and an array's `map`. Those of the standard library
//! stay calls unless the build optimises across its units, which would make it a third longer.

/// The items of two slices side by side, as far as the shorter goes.
#[inline(always)]
pub fn pairs<'a, 'b, A, B>(a: &'a [A], b: &'b [B]) -> impl DoubleEndedIterator<Item = (&'a A, &'b B)> {
    (0..a.len().min(b.len())).map(move |at| (&a[at], &b[at]))
}

/// The same, where the first are to be changed.
#[inline(always)]
pub fn update<A, B>(a: &mut [A], b: &[B], mut change: impl FnMut(&mut A, &B)) {
    for at in 0..a.len().min(b.len()) {
        change(&mut a[at], &b[at]);
    }
}

#[inline(always)]
#[allow(clippy::map_clone, reason = "`copied` is what this stands in for")]
pub fn copied<T: Copy>(items: &[T]) -> impl Iterator<Item = T> {
    items.iter().map(|&item| item)
}

/// An array with what `item` gives for each index in turn.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "`skip` would stay a call too")]
pub fn array_of<T: Copy, const LENGTH: usize>(mut item: impl FnMut(usize) -> T) -> [T; LENGTH] {
    let mut items = [item(0); LENGTH];
    for at in 1..LENGTH {
        items[at] = item(at);
    }
    items
}
