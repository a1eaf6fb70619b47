// Giving up the rest of a turn.

int sched_yield(void);
