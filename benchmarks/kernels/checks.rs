//! Loops with Rust's bounds and division checks. The input is small positive numbers.
use std::slice::{from_raw_parts, from_raw_parts_mut};

macro_rules! kernel {
    ($name:ident, |$input:ident, $out:ident, $i:ident| $value:expr) => {
        #[no_mangle]
        pub unsafe extern "C" fn $name(input: *const u64, out: *mut u64, n: usize) {
            #[inline(always)]
            fn body($input: &[u64], $out: &mut [u64]) {
                for $i in 0..$out.len() {
                    $out[$i] = $value;
                }
            }
            body(from_raw_parts(input, n), from_raw_parts_mut(out, n))
        }
    };
}

kernel!(invariant_index, |input, out, i| input[input[0] as usize] ^ input[i]);
kernel!(invariant_division, |input, out, i| (input[0] / input[1]) ^ input[i]);
kernel!(invariant_index_after_gather, |input, out, i| {
    input[input[i] as usize] ^ input[input[0] as usize]
});
