// A switch in a loop over a global program: a stack machine sums squares.
#include <stdio.h>

enum Opcode { Push, Load, Store, Add, Multiply, Modulo, JumpIfLess, Halt };

static const struct { enum Opcode opcode; long operand; } program[] = {
    {Load, 0}, {Load, 0}, {Multiply}, {Load, 1}, {Add}, {Push, 1000003}, {Modulo}, {Store, 1},
    {Load, 0}, {Push, 1}, {Add}, {Store, 0}, {Load, 0}, {Push, 900000}, {JumpIfLess, 0}, {Halt},
};

int main(void) {
    long stack[8], variables[2] = {0};
    int top = 0, next = 0;
    for (;;) {
        long operand = program[next].operand;
        switch (program[next++].opcode) {
        case Push: stack[top++] = operand; break;
        case Load: stack[top++] = variables[operand]; break;
        case Store: variables[operand] = stack[--top]; break;
        case Add: top--; stack[top - 1] += stack[top]; break;
        case Multiply: top--; stack[top - 1] *= stack[top]; break;
        case Modulo: top--; stack[top - 1] %= stack[top]; break;
        case JumpIfLess:
            top -= 2;
            if (stack[top] < stack[top + 1]) next = (int)operand;
            break;
        case Halt: printf("sum %ld\n", variables[1]); return 0;
        }
    }
}
