fn main() {
    println!("{}", stats::mean(&numbers::squares(100)));
}
