// exit: 65
int main(void) { __asm__ volatile("nop"); }
