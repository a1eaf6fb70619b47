// exit: 65
#ifdef DEBUG
int main(void) {}
