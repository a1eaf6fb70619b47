// Asking for a line of input. There is no editing and no history.

/// The next line without its newline, for the caller to free. NULL at the end of the input.
char *readline(const char *prompt);
