// Each operand of an atomic built-in is evaluated once.
#include <stdio.h>

int main(void) {
    long cells[3] = {5, 5, 5}, *next = cells, expected = 9;
    printf("%ld ", __sync_fetch_and_add(next++, 2));
    printf("%ld ", __sync_sub_and_fetch(next++, 2));
    printf("%ld\n", __atomic_fetch_or(next, 2, 5));
    printf("%d ", __sync_bool_compare_and_swap(&cells[0], 7, 1));
    printf("%d ", __sync_bool_compare_and_swap(&cells[0], 7, 2));
    printf("%ld\n", __sync_val_compare_and_swap(&cells[1], 3, 4));
    printf("%d ", __atomic_compare_exchange_n(next, &expected, 0, 0, 5, 5));
    printf("%ld ", expected);
    printf("%ld\n", __sync_lock_test_and_set(next, 8));
    __sync_synchronize();
    __atomic_store_n(&expected, __atomic_load_n(next, 5), 5);
    __sync_lock_release(next);
    printf("%ld %ld %ld %ld\n", cells[0], cells[1], cells[2], expected);
}
