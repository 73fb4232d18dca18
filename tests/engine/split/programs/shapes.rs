//! Stops among enums, generics and closures. The padding makes the module big enough to be split.
use std::hint::black_box;

macro_rules! pad {
    ($($name:ident)*) => {$(
        #[no_mangle]
        pub fn $name(mut y: u32) -> u32 {
            pad!(@ y [1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20]);
            y
        }
    )*};
    (@ $y:ident [$($n:literal)*]) => {$($y = black_box(black_box($y ^ $n) ^ black_box($y >> 3));)*};
}

pub enum Shape {
    Round { radius: u8 },
    Square(Corner, i64),
}
pub struct Corner {
    across: i32,
    down: Option<u16>,
}

impl Shape {
    #[inline(never)]
    fn area(&self) -> i64 {
        match self {
            Shape::Round { radius } => *radius as i64,
            Shape::Square(corner, side) => side * side + corner.across as i64,
        }
    }
}

pad!(a b c d e f g h i j k l m);

#[inline(never)]
fn measure(shapes: &[Shape], scale: Option<i64>) -> i64 {
    shapes.iter().map(|shape| shape.area()).sum::<i64>() * scale.unwrap_or(1)
}

pad!(n o p q r s t u v w x y z);

#[no_mangle]
pub extern "C" fn main() -> i32 {
    let shapes = [Shape::Square(Corner { across: 3, down: Some(4) }, 5), Shape::Round { radius: 2 }];
    (measure(black_box(&shapes), black_box(Some(2))) - 60) as i32
}
