//! Collections, checked arithmetic and panics that are caught, with output to compare.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::panic::{catch_unwind, set_hook, AssertUnwindSafe};

#[derive(Clone, Copy, Debug)]
struct Point {
    x: f32,
    y: f32,
    z: f32,
}

#[inline(never)]
fn cross(a: &Point, b: &Point, out: &mut Point) {
    out.x = a.y * b.z - a.z * b.y;
    out.y = a.z * b.x - a.x * b.z;
    out.z = a.x * b.y - a.y * b.x;
}

#[inline(never)]
fn scale(values: &mut [u32], table: &[u32], pick: usize, divisor: u32) {
    for value in values {
        *value = *value * table[pick] / divisor;
    }
}

#[inline(never)]
fn word(bytes: &[u8; 4]) -> u32 {
    bytes[0] as u32 | (bytes[1] as u32) << 8 | (bytes[2] as u32) << 16 | (bytes[3] as u32) << 24
}

#[no_mangle]
pub extern "C" fn report() {
    set_hook(Box::new(|_| {}));
    let mut counts = BTreeMap::new();
    let mut state = 7u32;
    for _ in 0..5000 {
        state = word(&state.wrapping_mul(2654435761).wrapping_add(1).to_be_bytes());
        *counts.entry(state % 23).or_insert(0u32) += 1;
    }
    let mut table: Vec<u32> = counts.into_values().collect();
    table.sort_unstable();
    println!("{table:?}");

    for (length, pick, divisor) in [(9, 3, 7), (0, 99, 0), (9, 99, 7), (9, 3, 0), (30, 22, 1)] {
        let mut values: Vec<u32> = (0..length).map(|power| 1 << power).collect();
        let work = || scale(&mut values, &table, black_box(pick), black_box(divisor));
        let verdict = catch_unwind(AssertUnwindSafe(work)).map_or("panicked after", |_| "gave");
        println!("{verdict} {values:?}");
    }

    let mut point = Point { x: 1.5, y: -2.0, z: 0.25 };
    for _ in 0..4 {
        cross(&point.clone(), black_box(&Point { x: 0.5, y: 3.0, z: -1.0 }), &mut point);
    }
    println!("{point:?}");
}

#[cfg(not(library))]
fn main() {
    report()
}
