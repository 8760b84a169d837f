//! Makes the mistake that its argument names. The tests know these lines by their numbers.

fn main() {
    let mistake = std::env::args().nth(1).unwrap();
    let (rows, size) = (vec![1, 2], mistake.len());
    match mistake.as_str() {
        "index" => println!("{}", rows[size]),
        "parse" => println!("{}", mistake.parse::<u32>().unwrap()),
        "assert" => assert_eq!(size, 0),
        _ => panic!("it's 'odd', this"),
    }
}
