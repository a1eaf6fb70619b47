//! Drives source files and the library through the front end.
