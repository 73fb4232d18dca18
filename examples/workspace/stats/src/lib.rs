/// Rounded down.
pub fn mean(values: &[u64]) -> u64 {
    values.iter().sum::<u64>() / values.len() as u64
}
