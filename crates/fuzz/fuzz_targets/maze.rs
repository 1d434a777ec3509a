#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    finalist_testkit::read_checked(|source, mode| finalist_maze_parser::read(source, mode), bytes);
});
