//! The module's three exports. One buffer holds the request, and then the reply.

#![allow(unsafe_code, reason = "`no_mangle` is how a function is exported")]

use std::cell::RefCell;

use crate::Playground;

thread_local! {
    static PLAYGROUND: RefCell<Playground> = RefCell::default();
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

// SAFETY: nothing else in the module has any of these three names.

/// Makes the buffer this long.
#[unsafe(no_mangle)]
extern "C" fn buffer_resize(len: usize) {
    BUFFER.set(vec![0; len]);
}

#[unsafe(no_mangle)]
extern "C" fn buffer_address() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// Replaces the request in the buffer by its reply, and returns the reply's length.
#[unsafe(no_mangle)]
extern "C" fn answer() -> usize {
    let reply = PLAYGROUND.with_borrow_mut(|playground| playground.answer(&BUFFER.take()));
    let len = reply.len();
    BUFFER.set(reply.into_bytes());
    len
}
