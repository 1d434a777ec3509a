// Lines that a caged run adds to standard error, for the page.

/** An offset in the binary follows. */
export const FRAME = "finalist-frame ";
