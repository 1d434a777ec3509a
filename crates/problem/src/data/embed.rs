//! Text files that are built into the program.

/// Like `include_str!`, but lines end in LF even if a checkout on Windows made them CRLF.
#[macro_export]
macro_rules! embed {
    ($path:literal) => {
        $crate::replace!(include_str!($path), "\r\n", "\n")
    };
}

#[cfg(test)]
mod tests {
    #[test]
    fn crlf_becomes_lf() {
        assert!(include_str!("embed-crlf.txt").contains('\r'));
        assert_eq!(embed!("embed-crlf.txt"), "one\n二\n");
    }
}
