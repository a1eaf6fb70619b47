//! C and Objective-C types, their layout and their encodings.
