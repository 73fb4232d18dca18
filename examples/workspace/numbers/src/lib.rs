/// The first `count` squares, from zero.
pub fn squares(count: u64) -> Vec<u64> {
    (0..count).map(|n| n * n).collect()
}
