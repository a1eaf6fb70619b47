// exit: 65
int main(void) { return 0; }
int total = 1 +
