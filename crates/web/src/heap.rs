//! C's `malloc` and its kin for tree-sitter, on Rust's heap.
//!
//! Those that tree-sitter brings for WebAssembly hand out memory from address 0 upwards, which is
//! Rust's stack and then its data. The linker leaves them out if all five names are defined here.

#![allow(unsafe_code, reason = "C calls these by name, with raw pointers")]
#![cfg_attr(test, expect(dead_code, reason = "only C calls some"))]

use std::alloc::{self, Layout};
use std::ptr::null_mut;

/// Each block begins with its size, in as many bytes as C may need a block to be aligned to.
const HEAD: usize = 16;

fn layout(size: usize) -> Layout {
    Layout::from_size_align(size.saturating_add(HEAD), HEAD).expect("the block fits in memory")
}

/// The optimiser knows C's names, and would turn one that called another into a call of itself.
/// So they all call this.
///
/// # Safety
///
/// `block` is null, or came from this module and has not been freed.
unsafe fn resize(block: *mut u8, size: usize) -> *mut u8 {
    // SAFETY: no layout is empty, and the head of an old block has the size that it was made with.
    unsafe {
        let head = if block.is_null() {
            alloc::alloc(layout(size))
        } else {
            let head = block.sub(HEAD);
            alloc::realloc(head, layout(head.cast::<usize>().read()), layout(size).size())
        };
        if head.is_null() {
            std::process::abort();
        }
        head.cast::<usize>().write(size);
        head.add(HEAD)
    }
}

// SAFETY: on this target nothing else in the module has any of these five names.

#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
extern "C" fn malloc(size: usize) -> *mut u8 {
    // SAFETY: a null pointer is always allowed.
    unsafe { resize(null_mut(), size) }
}

#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
extern "C" fn calloc(count: usize, each: usize) -> *mut u8 {
    let size = count.saturating_mul(each);
    // SAFETY: the block is made with this size, and is never null.
    unsafe {
        let block = resize(null_mut(), size);
        block.write_bytes(0, size);
        block
    }
}

/// # Safety
///
/// As for [`resize`].
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
unsafe extern "C" fn realloc(block: *mut u8, size: usize) -> *mut u8 {
    // SAFETY: the caller promises the same.
    unsafe { resize(block, size) }
}

/// # Safety
///
/// As for [`resize`].
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
unsafe extern "C" fn free(block: *mut u8) {
    if !block.is_null() {
        // SAFETY: the head has the size that the block was made with.
        unsafe {
            let head = block.sub(HEAD);
            alloc::dealloc(head, layout(head.cast::<usize>().read()));
        }
    }
}

#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
extern "C" fn abort() -> ! {
    std::process::abort()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_begins_empty_and_keeps_its_bytes_as_it_grows() {
        let block = calloc(2, 2);
        // SAFETY: the block is this module's, and only its first four bytes are touched.
        let kept = unsafe {
            block.write(7);
            let block = realloc(block, 1 << 20);
            let kept = block.cast::<[u8; 4]>().read();
            free(block);
            kept
        };
        assert_eq!(kept, [7, 0, 0, 0]);
    }
}
