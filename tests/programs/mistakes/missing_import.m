// A name from a header that is not imported says which to import.
// exit: 65
int main(void) {
    NSString *text = @"hello";
    NSLog(@"%@", text);
    return strlen("forgiven, with a warning");
}
