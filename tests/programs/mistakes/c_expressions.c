// Mistakes in C's expressions and statements.
// exit: 65
struct point { int x, y; };
void log_it(int level) { return level; }
int answer(void) { return; }

int main(void) {
    struct point point = {1, 2}, *pointer = &point;
    const int fixed = 1;
    char name[8];
    double ratio = 5.5 % 2;
    fixed = 2;
    name = "Ada";
    3 = ratio;
    pointer.x = 1;
    point->y = 2;
    point.z = 3;
    if (point == *pointer) {}
    if (point) {}
    int result = log_it(1);
    log_it();
    ratio(1);
    *ratio = 0;
    char letter = "a";
    switch (fixed) {
    case 1:
    case 1:
    case result:
        continue;
    }
    break;
    goto finsh;
finish:
    return point;
}
