use rand_core::RngCore;
use rand_pcg::Pcg64Mcg;

/// A seeded random generator whose results are the same on every platform and in every release.
///
/// The bits come from PCG64 (MCG). The sampling is our own, because `rand` does not promise to
/// keep its methods' results. It is no use for secrets.
///
/// ```
/// use parlor_core::Rng;
///
/// let (mut first, mut second) = ([1, 2, 3, 4, 5], [1, 2, 3, 4, 5]);
/// Rng::new(42).shuffle(&mut first);
/// Rng::new(42).shuffle(&mut second);
/// assert_eq!(first, second);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg64Mcg);

impl Rng {
    /// The generator for `seed`: its stream 0.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of a seed's many independent generators. Giving each job its own makes a result
    /// independent of which thread does which job.
    pub fn stream(seed: u64, number: u64) -> Self {
        let high = scramble(scramble(seed) ^ number);
        let low = scramble(high ^ seed);
        Self(Pcg64Mcg::new(u128::from(high) << 64 | u128::from(low)))
    }

    /// 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, each equally likely; 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            // Lemire's method: reject the few products that would favour some results.
            let product = u128::from(self.next_u64()) * u128::from(bound);
            let fraction = product as u64;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// One of `items`, each equally likely, or `None` if there are none.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts `items` in a random order, each order equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.sample(items, items.len());
    }

    /// Moves `count` random items to the front and returns them (all, if there are fewer). They
    /// are the ones that a whole [`shuffle`](Self::shuffle) would have put first.
    pub fn sample<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        let count = count.min(items.len());
        for next in 0..count {
            items.swap(next, next + self.below(items.len() - next));
        }
        &items[..count]
    }
}

/// The SplitMix64 step, so that neighbouring seeds start far apart.
fn scramble(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn seeds_keep_their_results() {
        let draw = |mut rng: Rng| [(); 4].map(|()| rng.below(1000));
        assert_eq!(draw(Rng::new(0)), [651, 881, 670, 737]);
        assert_eq!(draw(Rng::new(1)), [910, 147, 524, 226]);
        assert_eq!(draw(Rng::stream(1, 1)), [726, 728, 882, 738]);
    }

    #[test]
    fn every_order_is_equally_likely_across_streams() {
        let mut counts = HashMap::new();
        for stream in 0..24_000 {
            let mut items = [0, 1, 2, 3];
            Rng::stream(5, stream).shuffle(&mut items);
            *counts.entry(items).or_insert(0.0_f64) += 1.0;
        }
        let chi_square: f64 = counts.values().map(|n| (n - 1000.0).powi(2) / 1000.0).sum();
        assert_eq!(counts.len(), 24);
        assert!(chi_square < 50.0, "{chi_square} is past the 99.9% point for 23 degrees");
    }

    #[test]
    fn a_sample_is_the_start_of_a_shuffle() {
        let mut whole: Vec<_> = (0..50).collect();
        let mut part = whole.clone();
        Rng::new(3).shuffle(&mut whole);
        assert_eq!(Rng::new(3).sample(&mut part, 10), &whole[..10]);
    }

    #[test]
    fn nothing_is_chosen_from_nothing() {
        assert_eq!(Rng::new(0).choose::<u8>(&[]), None);
        assert_eq!(Rng::new(0).sample(&mut [1], 5), [1]);
    }
}
